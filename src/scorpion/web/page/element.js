// <scorpion-table>: how a table starts, and how it lives in its page.

const OPENING_ATTRIBUTES = ["game", "variant", "deal", "position"];
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;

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
    const client = new Client(
      (request) => (host.call ? host.call(request) : call(request, host)),
      screen,
    );
    const session = new Session(screen, client, wholePage);
    const review = new Review(session);
    const [coach, menu] = [new Coach(session, review), new Menu(session)];
    Object.assign(this, { host, wholePage, screen, client, session, review, coach, menu });
    this.page = wholePage ? location.href : page;
    screen.$("share").hidden = !this.page;
    // Set from here, since a content policy may forbid a style attribute.
    if (wholePage) Object.assign(document.body.style, { margin: 0, background: "#134a32" });
    this.offerSettings();
    this.listen(root);
  }

  offerSettings() {
    const [{ host, screen, wholePage }, { $ }, { store }] = [this, this.screen, this.session];
    for (const code of Object.keys(screen.words)) {
      const text = new Intl.DisplayNames(code, { type: "language" }).of(code.split("-x-")[0]);
      $("language").append(make("option", { text, value: code, lang: code }));
    }
    $("languages").hidden = $("language").length < 2;
    // The player's choice stands until the page is given another language than it had then.
    const isChoiceLatest = !host.lang || store.recall("languageOfPage") === host.lang;
    const chosen = wholePage && isChoiceLatest && store.recall("language");
    const around = !wholePage && host.closest("[lang]")?.lang;
    this.translate(chosen, host.lang, around, ...navigator.languages);
    let isByKeys = false;
    for (const type of ["keydown", "pointerdown"]) {
      $("language").addEventListener(type, () => {
        isByKeys = type === "keydown";
      });
    }
    $("language").onchange = ({ target }) => {
      this.translate(target.value);
      if (wholePage) store.keep("language", target.value);
      if (wholePage) store.keep("languageOfPage", host.lang);
      // Each arrow key is a change, so a player who uses them must stay in the list.
      if (!isByKeys) $("frame").focus({ preventScroll: true });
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
    if (!this.wholePage && !this.session.scene) this.nameTheGame();
    this.nameThePage();
  }

  // Before Play there is no Python to ask which game a code or a position holds.
  nameTheGame() {
    const [{ game, variant, position }, { $, language }] = [this.attributes(), this.screen];
    const name = game || (position && !variant) ? "" : (variant ?? "scorpion");
    const titles = new Map(Object.entries(TITLES[language] ?? {}));
    $("title").textContent = titles.get(name.toLowerCase()) ?? name;
  }

  attributes() {
    const entries = OPENING_ATTRIBUTES.map((name) => [name, this.host.getAttribute(name)]);
    return Object.fromEntries(entries);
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
    session.addEventListener("scene", () => {
      this.nameThePage();
      if (this.isStyleStale()) this.restyle(); // Python did not answer when it was chosen
    });
    session.addEventListener("change", () => {
      this.given = null;
      const options = { bubbles: true, detail: { game: session.scene.game } };
      host.dispatchEvent(new CustomEvent("scorpion-change", options));
    });
    if (wholePage) {
      const follow = () => session.scene && this.menu.choose(() => this.followLink());
      addEventListener("hashchange", follow);
    } else {
      const onSight = (entries) => entries.at(-1).isIntersecting || this.giveKeysBack();
      new IntersectionObserver(onSight).observe(host);
    }
    // A button that goes out of sight hands the focus to the table.
    new MutationObserver(() => {
      if (root.activeElement?.closest("[hidden]")) screen.$("frame").focus({ preventScroll: true });
    }).observe(root, { subtree: true, attributeFilter: ["hidden"] });
  }

  chosenStyle() {
    const { language, $ } = this.screen;
    return { language, four_colours: $("four-colours").checked };
  }

  isStyleStale() {
    return JSON.stringify(this.style) !== JSON.stringify(this.chosenStyle());
  }

  async fetchArt() {
    const style = this.chosenStyle();
    const { four_colours } = style;
    this.session.board.restyle(await this.client.call("sprites", { four_colours }));
    this.style = style;
  }

  restyle() {
    const { session } = this;
    session.enqueue(async () => {
      if (!session.scene || !this.isStyleStale()) return;
      const { language } = this.style;
      await this.fetchArt();
      if (language === this.style.language) return;
      const { game, save } = session.scene;
      const state = await this.client.call("state", { game });
      session.show(await session.sceneOf(state, save));
    });
  }

  async start() {
    const { session, screen } = this;
    if (session.scene) return;
    if (!this.wholePage)
      session.store.place = JSON.stringify([location.pathname, this.attributes()]);
    screen.$("cover").hidden = true;
    screen.tell("loading");
    await this.fetchArt();
    await session.catchUp();
    if (this.wholePage) await this.followLink();
    const notice = screen.$("message").dataset.word;
    if (!session.scene) await session.replace(...this.opening());
    if (["noSave", "badLink"].includes(notice)) screen.tell(notice);
    else if (!screen.$("message").textContent && !session.isOver()) screen.tell("welcome");
    if (!this.wholePage) this.offerGameLeftHere();
  }

  offerGameLeftHere() {
    const [{ session, screen }, { store, scene }] = [this, this.session];
    const left = store
      .earlier()
      .find(({ place, game }) => place === store.place && game !== scene.game);
    if (!left) return;
    session.left = left.game;
    screen.tell("leftBefore", "back");
  }

  // Shows a game that the host has set. Each takes the place of the last among the earlier games,
  // so that a bot cannot crowd out the player's own.
  showGiven(scene, art) {
    const [{ session, screen }, { store, board }] = [this, this.session];
    screen.$("cover").hidden = true;
    board.art ??= art;
    this.style ??= { language: screen.language, four_colours: false };
    const isOpening = scene.revision === 1 && !scene.played && !scene.can_redo;
    if (scene.game && !isOpening && !store.earlier().some(({ game }) => game === scene.game)) {
      store.shelve(scene, this.given);
      this.given = scene.game;
    }
    session.show(scene);
  }

  tellOfWait(word, slots) {
    const [{ screen }, { textContent }] = [this, this.screen.$("message")];
    if (word) screen.say(screen.word(word, slots));
    else if (textContent === this.waitNotice) screen.say("");
    this.waitNotice = word && screen.word(word, slots);
  }

  // The call for the first game, from the element's attributes.
  opening() {
    const { host } = this;
    const { game, variant, deal: number, position } = this.attributes();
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
    const link = new URL(`#${this.session.scene.game}`, this.page);
    const words = ["shareText", ...(LOOPBACK.test(link.hostname) ? ["localLink"] : [])];
    const text = words.map((word) => screen.word(word)).join(" ");
    try {
      await navigator.clipboard.writeText(link.href);
      screen.say(`${screen.word("copied")} ${text}`);
    } catch {
      prompt(text, link.href); // the player can still copy it by hand
    }
  }

  key(event) {
    const [{ screen, session }, { key, ctrlKey, metaKey }] = [this, event];
    if (screen.$("game").inert) {
      if (key === "Escape") screen.closeDialog();
      return event.stopPropagation(); // what is typed in a dialog is no shortcut of the host's
    }
    if (key === "Escape" && !this.wholePage) return this.giveKeysBack();
    if (!session.scene || event.altKey) return;
    const chords = { z: event.shiftKey ? "redo" : "undo", y: "redo" };
    const action = (ctrlKey || metaKey ? chords : KEYS)[key.toLowerCase()];
    const isPlain = !ctrlKey && !metaKey && screen.root.activeElement?.id !== "language";
    if (action) act(this, action);
    else if (key.startsWith("Arrow") && isPlain) session.board.hand.at.element.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  // The focus goes to what holds the table, such as a notebook's cell, or else to the page.
  giveKeysBack() {
    const focused = this.screen.root.activeElement;
    if (!focused) return;
    focused.blur();
    this.host.parentElement?.closest("[tabindex]")?.focus({ preventScroll: true });
  }
}

// The connection's `call` serves each table that is given no `call` of its own.
function defineTable(connection) {
  class TableElement extends HTMLElement {
    #table;

    connectedCallback() {
      if (this.#table) return;
      this.#table = new Table(this, connection);
      if (this.call || this.#table.wholePage) act(this.#table, "start");
    }

    // The code of the game on the table.
    get game() {
      return this.#table?.session.scene?.game;
    }

    // Draws a scene with no call, as a notebook must while its kernel is busy.
    show(scene, art) {
      this.#table ??= new Table(this, connection);
      this.#table.showGiven(scene, art);
    }

    // Says why a call is not answered yet. With no word, it takes that back.
    tellOfWait(word, slots) {
      this.#table?.tellOfWait(word, slots);
    }
  }
  if (!customElements.get("scorpion-table")) customElements.define("scorpion-table", TableElement);
}
