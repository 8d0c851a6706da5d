// <scorpion-table>: how a table starts, and how it lives in its page.

class Table {
  // `page` is the address that opens a shared game, if there is one.
  constructor(host, { call, page }) {
    const root = host.attachShadow({ mode: "open" });
    // A sheet made by a script is allowed where a content policy forbids a <style>.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
    root.innerHTML = MARKUP;
    const wholePage = host.hasAttribute("whole-page");
    const screen = new Screen(root, host.words ?? WORDS);
    const client = new Client((request) => (host.call ?? call)(request), screen);
    const session = new Session(screen, client, wholePage);
    const review = new Review(session);
    const [coach, menu] = [new Coach(session, review), new Menu(session)];
    Object.assign(this, { host, wholePage, screen, client, session, review, coach, menu });
    this.page = wholePage ? location.href : page;
    screen.$("share").hidden = !this.page;
    this.offerSettings();
    this.listen(root);
  }

  offerSettings() {
    const [{ host, screen, wholePage }, { $ }, { store }] = [this, this.screen, this.session];
    for (const code of Object.keys(screen.words)) {
      const text = new Intl.DisplayNames(code, { type: "language" }).of(code);
      $("language").append(make("option", { text, value: code, lang: code }));
    }
    $("languages").hidden = $("language").length < 2;
    const usual = wholePage ? store.recall("language") : host.closest("[lang]")?.lang;
    this.translate(host.lang, usual, ...navigator.languages);
    $("language").onchange = ({ target }) => {
      this.translate(target.value);
      if (wholePage) store.keep("language", target.value);
      this.restyle();
    };
    $("four-colours").checked = store.recall("fourColours") === "true";
    $("four-colours").onchange = ({ target }) => {
      store.keep("fourColours", String(target.checked));
      this.restyle();
    };
  }

  translate(...wanted) {
    this.screen.translate(...wanted);
    this.client.showSearches();
    this.nameThePage();
  }

  nameThePage() {
    if (!this.wholePage) return;
    document.documentElement.lang = this.screen.language;
    document.title = this.screen.$("title").textContent;
  }

  listen(root) {
    const { host, session, screen, wholePage } = this;
    root.addEventListener("click", ({ target }) => {
      act(this, target.closest("[data-action]")?.dataset.action);
    });
    (wholePage ? document : root).addEventListener("keydown", (event) => this.key(event));
    session.addEventListener("scene", () => this.nameThePage());
    session.addEventListener("change", () => {
      const options = { bubbles: true, detail: { game: session.scene.game } };
      host.dispatchEvent(new CustomEvent("scorpion-change", options));
    });
    if (wholePage) {
      const follow = () => session.scene && this.menu.choose(() => this.followLink());
      addEventListener("hashchange", follow);
    }
    // A button that goes out of sight hands the focus to the table.
    new MutationObserver(() => {
      if (root.activeElement?.closest("[hidden]")) screen.$("frame").focus({ preventScroll: true });
    }).observe(root, { subtree: true, attributeFilter: ["hidden"] });
  }

  async fetchArt() {
    const four_colours = this.screen.$("four-colours").checked;
    this.session.board.restyle(await this.client.call("sprites", { four_colours }));
  }

  restyle() {
    const { session } = this;
    session.enqueue(async () => {
      if (!session.scene) return;
      await this.fetchArt();
      const { game, save } = session.scene;
      const state = await this.client.call("state", { game });
      session.show(await session.sceneOf({ ...state, can_undo: session.scene.can_undo }, save));
    });
  }

  async start() {
    const { session, screen } = this;
    if (session.scene) return;
    screen.$("cover").hidden = true;
    screen.tell("loading");
    await this.fetchArt();
    await session.catchUp();
    if (this.wholePage) await this.followLink();
    const notice = screen.$("message").dataset.word;
    if (!session.scene) await session.replace(...this.opening());
    if (["noSave", "badLink"].includes(notice)) screen.tell(notice);
    else if (!screen.$("message").textContent && !session.isOver()) screen.tell("welcome");
  }

  // The call for the first game, from the element's attributes.
  opening() {
    const { host } = this;
    const names = ["game", "variant", "deal", "position"];
    const [game, variant, number, position] = names.map((name) => host.getAttribute(name));
    if (game) return ["state", { game }];
    const search = { winnable: true, start: randomNumber(), ...SEARCH_LIMITS };
    const given = { number, position, partial: host.hasAttribute("partial") };
    return ["new", { variant, autoplay: true, ...(number || position ? given : search) }];
  }

  // A link holds a game's code after its #. The sentence around it may have added punctuation.
  async followLink() {
    const game = location.hash.replace(/%[\da-f]{2}|[^\w-]/gi, "");
    if (!game) return;
    const opening = this.session.replace("state", { game });
    await opening.catch(on(BAD_INPUT, () => this.screen.tell("badLink")));
    history.replaceState(null, "", location.pathname + location.search);
  }

  async share() {
    const { screen } = this;
    const link = new URL(`#${this.session.scene.game}`, this.page).href;
    try {
      await navigator.clipboard.writeText(link);
      screen.say(`${screen.word("copied")} ${screen.word("shareText")}`);
    } catch {
      prompt(screen.word("shareText"), link); // the player can still copy it by hand
    }
  }

  key(event) {
    const [{ screen, session }, { key, ctrlKey, metaKey }] = [this, event];
    if (screen.$("game").inert) {
      if (key === "Escape") screen.closeDialog();
      return event.stopPropagation(); // what is typed in a dialog is no shortcut of the host's
    }
    if (!session.scene || event.altKey || screen.root.activeElement?.id === "language") return;
    const chords = { z: event.shiftKey ? "redo" : "undo", y: "redo" };
    const action = (ctrlKey || metaKey ? chords : KEYS)[key.toLowerCase()];
    if (action) act(this, action);
    else if (key.startsWith("Arrow") && !ctrlKey && !metaKey) session.board.hand.at.element.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

// The connection's `call` serves each table that is given no `call` of its own.
function defineTable(connection) {
  class TableElement extends HTMLElement {
    #table;

    connectedCallback() {
      if (this.#table) return;
      this.#table = new Table(this, connection);
      this.dataset.lmSuppressShortcuts = true; // or Jupyter would take the keys
      if (this.call || this.#table.wholePage) act(this.#table, "start");
    }

    // The code of the game on the table.
    get game() {
      return this.#table?.session.scene?.game;
    }

    // Draws a scene with no call, as a notebook must while its kernel is busy.
    show(scene, art) {
      this.#table ??= new Table(this, connection);
      this.dataset.lmSuppressShortcuts = true;
      const { session, screen } = this.#table;
      screen.$("cover").hidden = true;
      session.board.art ??= art;
      session.show(scene);
    }
  }
  if (!customElements.get("scorpion-table")) customElements.define("scorpion-table", TableElement);
}
