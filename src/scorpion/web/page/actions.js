// What each button and shortcut of a table does.

const KEYS = { u: "undo", r: "redo", h: "hint", o: "odds", n: "new", d: "deal" };

function act(table, name) {
  const { session, screen, client, coach, review, menu } = table;
  const restart = () => session.replace("restart", { game: session.scene.game, autoplay: true });
  const inTurn = {
    undo: () => session.scene.can_undo && session.undo(),
    redo: () => session.scene.can_redo && session.change("redo"),
    deal: () => session.change("play", { move: "reserve" }),
    hint: () => coach.hint(),
    finish: () => coach.playToTheEnd(),
    review: () => session.scene.can_undo && review.begin(),
    rewind: async () => screen.$("rewind").hidden || coach.rescue(await review.rewind()),
    new: () => menu.open(),
  }[name];
  const atOnce = {
    odds: () => coach.toggleOdds(),
    stop: () => client.stop("searching", "reviewing"),
    close: () => review.close(),
    share: () => table.share(),
    today: () => menu.openToday(),
    restart: () => menu.choose(restart),
    back: () => menu.resume(session.left),
  }[name];
  if (name === "help") screen.openDialog("help-dialog");
  // Before there is a game, and after a failed download, any button starts one.
  else if (name && !session.scene) session.queued || session.enqueue(() => table.start());
  else if (inTurn) session.enqueue(inTurn);
  else atOnce?.();
}
