// The game on the table. The table holds its code, and stores that after every change.
// A scene is the protocol's state, with what `describe`, `layout` and `save` say of its game.

const READABLE = 0.35; // the strip of a card that holds its rank, as a share of its width
const FINGER_PIXELS = 24;

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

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
    });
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

  drop(card, pile) {
    const to = pile.kind === "column" ? pile.number + 1 : pile.kind;
    return this.enqueue(async () => {
      card.droppedOn = pile.cards.length ? null : pile;
      const move = card.spot.down ? "reserve" : `${card.name}>${to}`;
      await this.change("play", { move }).finally(() => delete card.droppedOn);
    });
  }

  // A card that is lit goes where it was shown to go.
  tap(card) {
    const { pointed } = this.board;
    const move = pointed?.startsWith(`${card.name}>`) ? pointed : this.scene.cards[card.name]?.tap;
    if (move) return this.change("play", { move });
    this.refuse(this.screen.word("stuck"));
    this.board.flash(card, "refused");
  }

  refuse(reason) {
    this.screen.say(this.isOver() ? `${this.scene.verdict}.` : reason);
  }

  // Plays, undoes or redoes, along with the moves that are safe.
  async change(method, params) {
    const { game, save } = this.scene;
    const call = this.client.call(method, { game, autoplay: true, ...params });
    const state = await call.catch(on(REFUSED, ({ message }) => this.refuse(`${message}.`)));
    if (state) this.become(await this.sceneOf(state, save), game);
  }

  // Where only safe moves were made, as a bot may have done, they go back one by one.
  undo() {
    return this.change("undo").catch(on(BAD_INPUT, () => this.change("undo", { autoplay: false })));
  }

  // Every other way to another table comes through here, and keeps the game that it leaves.
  async replace(method, params) {
    const state = await this.client.call(method, params);
    const [next, left] = [await this.sceneOf({ ...state, events: [], summary: "" }), this.scene];
    const atStake = left?.game && (left.can_undo || left.can_redo);
    const kept = atStake && ![next.game, this.visited].includes(left.game);
    if (kept || method === "state") this.store.shelve(kept ? left : null, next.game);
    if (kept) this.left = left.game;
    this.visited = method === "seek" ? next.game : null; // a place in a game that is kept already
    this.become(next);
    if (kept && left.view.status === "playing") this.screen.tell("kept", "back");
  }

  // A table among other things has no game to come back to, so it keeps each with the earlier ones.
  become(scene, former) {
    this.show(scene);
    if (this.wholePage) {
      this.stored = scene.game;
      this.store.keep("game", scene.game);
    } else if ((scene.can_undo || scene.can_redo) && scene.game !== this.visited) {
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
    $("undo").ariaDisabled = $("review-button").ariaDisabled = !scene.can_undo;
    $("redo").ariaDisabled = !scene.can_redo;
    $("frame").dataset.status = view.status;
    screen.say("");
    if (scene.must_deal) screen.tell("mustDeal");
    board.show(scene);
    board.point(scene.must_deal ? "reserve" : "");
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
