// What each button and shortcut of a table does.

const KEYS = { u: "undo", r: "redo", h: "hint", o: "odds", n: "new", d: "deal" };

function act(table, name) {
  const { session, screen, client, coach, review, menu } = table;
  const inTurn = {
    undo: () => session.scene.can_undo_turn && session.undo(),
    redo: () => session.scene.can_redo && session.redo(),
    deal: () => session.play("reserve"),
    hint: () => coach.hint(),
    finish: () => coach.playToTheEnd(),
    review: async () => {
      if (!isBegun(session.scene)) return;
      coach.odds.toggle(false); // a phone has no room for both
      await review.begin();
    },
    rewind: async () => {
      if (screen.$("rewind").hidden) return; // a move came first
      review.close();
      await review.ending.rewind();
      coach.hint();
    },
    new: () => menu.open(),
  }[name];
  const atOnce = {
    odds: () => coach.odds.toggle(),
    stop: () => client.stop("searching", "reviewing"),
    close: () => (review.current ? review : review.ending).close(),
    share: () => table.share(),
    today: () => menu.openToday(),
    restart: () => menu.restart(),
    again: () => menu.restartAsChosen(),
    back: () => menu.resume(session.left),
  }[name];
  if (name === "help") screen.openDialog("help-dialog");
  // Before there is a game, and after a failed download, any button starts one.
  else if (name && !session.scene) session.queued || session.enqueue(() => table.start());
  else if (inTurn) session.enqueue(inTurn);
  else atOnce?.();
}
