// The game on the table. The table holds its code, and stores that after every change.
// A scene is the protocol's state, with what `describe`, `layout` and `save` say of its game.

const READABLE = 0.35; // the strip of a card that holds its rank, as a share of its width
const FINGER_PIXELS = 24;

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

// Whether the player has made a move, even if it is undone now.
const isBegun = (scene) => scene.can_undo_turn || scene.can_redo;

// It sends "scene" when it shows one, and "change" when the game is another by the player's hand.
class Session extends EventTarget {
  constructor(screen, client, wholePage) {
    super();
    Object.assign(this, { screen, client, wholePage, queue: Promise.resolve(), queued: 0 });
    this.minStep = FINGER_PIXELS;
    this.store = new Store(() => queueMicrotask(() => screen.tell("noStorage")));
    this.board = new Board(screen, {
      onTry: (card, pile) => this.drop(card, pile),
      onTap: (card) => this.enqueue(() => this.tap(card)),
      onHold: (card) => this.hold(card),
    });
    this.supermoves = new Supermoves(this);
    new ResizeObserver(() => this.refit()).observe(screen.$("room"));
    if (wholePage) addEventListener("storage", () => this.enqueue(() => {}));
  }

  isOver() {
    return this.scene.view.status !== "playing";
  }

  // Changes run one at a time, so quick taps wait for the one before.
  async enqueue(task) {
    this.board.element.ariaBusy = ++this.queued > 0;
    this.queue = this.queue
      .then(() => this.scene && this.catchUp())
      .then(task)
      .catch((error) => this.screen.complain(error, this.scene ? null : "retry"));
    await this.queue;
    this.board.element.ariaBusy = --this.queued > 0;
  }

  // Every tab follows the stored game, so none can write an older one over it.
  async catchUp() {
    const game = this.wholePage && this.store.recall("game");
    if (!game || game === this.stored) return;
    const setAside = () => {
      this.store.keep("unreadable", game);
      this.screen.tell("noSave");
    };
    const opening = this.client.call("state", { game }).then((state) => this.sceneOf(state));
    await opening.then((scene) => this.show(scene), on(BAD_INPUT, setAside));
    this.stored = game;
  }

  hold(card) {
    const { board, client, supermoves } = this;
    client.stop("routes");
    board.lightTargets(card);
    if (!card || !supermoves.mayHead(card)) return;
    client.search("routes", async (ask) => {
      const columns = (await supermoves.routesOf(card, ask)).map(({ pile }) => pile.number);
      board.lightTargets(card, columns);
    });
  }

  drop(card, pile) {
    const to = pile.kind === "column" ? pile.number + 1 : pile.kind;
    const move = card.spot.down ? "reserve" : `${card.name}>${to}`;
    return this.enqueue(async () => {
      const route = this.supermoves.mayHead(card) && (await this.supermoves.route(move));
      await (route.length ? this.supermoves.play(route) : this.play(move));
    });
  }

  // A card that is lit goes where it was shown to go.
  async tap(card) {
    const [{ pointed }, { supermoves }] = [this.board, this];
    const move = pointed?.startsWith(`${card.name}>`) ? pointed : this.scene.cards[card.name]?.tap;
    if (move) return this.play(move);
    const [best] = supermoves.mayHead(card) ? await supermoves.routesOf(card) : [];
    if (best) return supermoves.play(best.moves);
    this.refuse(this.screen.word(card.locked ? "locked" : "stuck"));
    this.board.flash(card, "refused");
  }

  refuse(reason) {
    this.screen.say(this.isOver() ? `${this.scene.verdict}.` : reason);
  }

  // The moves that are safe follow by themselves, and are undone and redone with the player's.
  play(move, autoplay = true) {
    return this.change("play", { move, autoplay });
  }

  undo() {
    return this.supermoves.undo() ?? this.change("undo", { autoplay: true });
  }

  redo() {
    return this.supermoves.redo() ?? this.change("redo", { autoplay: true });
  }

  async change(method, params) {
    const call = this.client.call(method, { game: this.scene.game, ...params });
    const state = await call.catch(on(REFUSED, ({ message }) => this.refuse(`${message}.`)));
    if (state) await this.advance(state);
  }

  // Shows a later or an earlier state of the game that is on the table.
  async advance(state) {
    const { game, save } = this.scene;
    this.become(await this.sceneOf(state, save), game);
  }

  // The state after several more moves, with the events of them all. The table does not change.
  async stateAfter(moves, ask = (...call) => this.client.call(...call)) {
    const { game, played } = this.scene;
    const save = await ask("save", { game });
    const longer = { ...save, moves: [...save.moves.slice(0, played), ...moves] };
    return ask("seek", { game: longer, played: longer.moves.length });
  }

  // Every other way to another table comes through here, and keeps the game that it leaves.
  async replace(method, params) {
    const state = await this.client.call(method, params);
    const [next, left] = [await this.sceneOf({ ...state, events: [], summary: "" }), this.scene];
    const atStake = left?.game && isBegun(left);
    const kept = atStake && ![next.game, this.visited].includes(left.game);
    if (kept || method === "state") this.store.shelve(kept ? left : null, next.game);
    if (kept) this.left = left.game;
    const isShelved = kept || left?.game === this.visited;
    this.visited = method === "seek" && isShelved ? next.game : null; // a place in a kept game
    this.become(next);
    if (kept && left.view.status === "playing") this.screen.tell("kept", "back");
  }

  // A table among other things has no game to come back to, so it keeps each with the earlier ones.
  become(scene, former) {
    this.show(scene);
    if (this.wholePage) {
      this.stored = scene.game;
      this.store.keep("game", scene.game);
    } else if (isBegun(scene) && scene.game !== this.visited) {
      this.store.shelve(scene, former);
    }
    this.dispatchEvent(new Event("change"));
  }

  async sceneOf(state, known) {
    const ask = (method) => this.client.call(method, { game: state.game });
    const asked = [this.layOut(state.game), ask("describe"), known ?? ask("save")];
    const [layout, about, save] = await Promise.all(asked);
    return { ...state, layout, about, save };
  }

  // A long column scrolls sooner than hide its ranks.
  async layOut(game) {
    const [size, step] = [this.board.room(), this.minStep];
    const layout = await this.client.call("layout", { game, size, min_step: step });
    const finger = matchMedia("(pointer: coarse)").matches ? FINGER_PIXELS : 0;
    this.minStep = Math.round(Math.max(READABLE * layout.boxes[0].width, finger));
    return this.minStep === step ? layout : this.layOut(game);
  }

  // The layout that there is, scaled, will do until the right one comes, or if none does.
  async refit() {
    const { scene, board } = this;
    if (!scene || !board.area.clientWidth) return;
    board.arrange();
    const layout = await this.layOut(scene.game).catch(() => null);
    if (!layout || scene !== this.scene) return;
    scene.layout = layout;
    board.arrange();
  }

  show(scene) {
    const [{ screen, board }, { about, view }, { $ }] = [this, scene, this.screen];
    if (scene.save?.start !== this.scene?.save?.start) board.area.scrollTop = 0;
    this.scene = scene;
    delete $("title").dataset.word;
    const texts = {
      title: about.title,
      rules: about.rules,
      "deal-number": this.nameOfDeal(),
      "table-in-words": about.table,
      spoken: scene.summary,
      score: view.score,
      moves: scene.played,
    };
    for (const [id, text] of Object.entries(texts)) $(id).textContent = text;
    $("deal-key").hidden = !scene.deals_left;
    $("undo").ariaDisabled = !scene.can_undo_turn;
    $("review-button").ariaDisabled = !isBegun(scene);
    $("redo").ariaDisabled = !scene.can_redo;
    $("frame").dataset.status = view.status;
    screen.say("");
    board.show(scene);
    board.point();
    if (scene.layout.width !== board.room()[0]) this.refit();
    this.dispatchEvent(new Event("scene"));
  }

  nameOfDeal() {
    const [{ save, edited }, { screen }] = [this.scene, this];
    const number = save?.deal_number;
    const isToday = save && this.store.recall("today")?.startsWith(today());
    if (isToday && this.store.recall("today").includes(save.start)) return screen.word("today");
    const words = [number && screen.word("deal", { number }), edited && screen.word("edited")];
    return words.filter(Boolean).join(", ");
  }
}
