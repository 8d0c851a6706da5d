// The viewer: which scene is shown, what is said about it, and how to get to another.
// It is joined to the other scripts of this folder, and given `MARKUP` and `STYLE`.

const KEYS = {
  Home: "first",
  ArrowLeft: "back",
  ArrowRight: "forward",
  End: "last",
  ArrowDown: "enter",
  ArrowUp: "leave",
};
const MIRRORED_KEYS = { ...KEYS, ArrowLeft: "forward", ArrowRight: "back" };
const DOUBLE_TAP_MILLISECONDS = 500;

function bringIntoSight(element) {
  const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
  element.scrollIntoView({ block: "nearest", behavior });
}

class Viewer {
  constructor(root, data) {
    Object.assign(this, { root, data, words: data.words, mistakes: 0, helped: false });
    this.element = this.part(".viewer");
    this.list = this.part(".moves");
    this.buttons = root.querySelectorAll("[name]");
    this.scenes = readScenes(data);
    [this.start] = this.scenes;
    this.table = new Table(root, data.stage, data.words);
    this.hand = new Hand(this.table, { onTry: (card, pile) => this.answer(card, pile) });
    setVariables(this.element, data.colours);
    this.label();
    this.listMoves();
    // In an exercise the reply matters more than the buttons, so it comes first.
    if (this.start.question) this.part(".talk").after(this.part(".steps"));

    for (const button of this.buttons) {
      button.addEventListener("click", () => this.follow(button.name));
    }
    this.element.addEventListener("keydown", (event) => {
      const keys = getComputedStyle(this.element).direction === "rtl" ? MIRRORED_KEYS : KEYS;
      if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation(); // some themes turn the page on an arrow key
      this.follow(keys[event.key]);
    });
    this.begin();
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  label() {
    const { words } = this;
    this.element.ariaLabel = this.data.name;
    this.table.element.ariaLabel = this.table.list.ariaLabel = words.table;
    this.list.ariaLabel = words.moves;
    this.part(".others").ariaLabel = words.others;
    this.part("#keys").textContent = words.keys;
    this.part("#table-keys").textContent = words.tableKeys;
    for (const button of this.buttons) {
      button.type = "button";
      if (button.firstChild) button.title = button.ariaLabel = words[button.name];
      else button.textContent = words[button.name];
    }
  }

  moveButton(scene) {
    const onclick = () => this.go(scene);
    return make("button", { type: "button", dir: "ltr", title: scene.told, onclick }, scene.label);
  }

  /** Each variation gets a block of its own, inside that of the line that it leaves. */
  listMoves() {
    this.start.line = this.list;
    for (const scene of this.scenes.filter((each) => each.written && each.parent)) {
      scene.line = scene.parent.line;
      if (scene.variation === scene) scene.line = scene.line.appendChild(make("span"));
      scene.button = scene.line.appendChild(this.moveButton(scene));
      scene.button.classList.toggle("commented", Boolean(scene.comment));
    }
  }

  /** An exercise keeps back the main line from `secret` on, until the reader finds it or asks. */
  begin() {
    this.secret = this.start.question && this.start.branches[0];
    this.shown = false;
    this.go(this.start);
  }

  send(name, detail) {
    const options = {
      bubbles: true,
      composed: true,
      detail: { title: this.data.title, ...detail },
    };
    this.root.host.dispatchEvent(new CustomEvent(`scorpion-${name}`, options));
  }

  /** The scene that each button and key leads to, where there is one. */
  destinations() {
    const { scene, secret } = this;
    const onward = (from) => (from.branches[0] === secret ? undefined : from.branches[0]);
    let last = scene;
    while (onward(last)) last = onward(last);
    let fork = scene;
    while (fork.variation) fork = fork.variation.parent;
    const trying = scene.variation && (secret || !scene.written);
    const siblings = scene.variation === scene ? scene.parent.branches : [];
    return {
      first: scene.parent && this.start,
      back: scene.parent,
      forward: onward(scene),
      last: onward(scene) && last,
      enter: !secret && (scene.branches[1] ?? siblings[siblings.indexOf(scene) + 1]),
      leave: !trying && scene.variation?.parent,
      retry: trying && fork,
      restart: !trying && this.start.question && secret !== this.start.branches[0] && this.start,
      show: secret?.parent === fork && secret,
    };
  }

  follow(name) {
    const scene = this.destinations()[name];
    // "Start again" takes the place of "Try again", and must not get the second tap of two.
    if (!scene || (name === "restart" && Date.now() - this.retried < DOUBLE_TAP_MILLISECONDS))
      return;
    if (name === "show") {
      this.shown = this.helped = true;
      this.reach(scene, "");
      bringIntoSight(this.part(".talk"));
      return;
    }
    if (name === "retry") this.retried = Date.now();
    if (name === "restart") this.begin();
    else this.go(scene);
    if (name === "retry" || name === "restart") bringIntoSight(this.table.element);
  }

  answer(card, pile) {
    const { scene, secret } = this;
    const { move, after, refusal } = replyTo(this.data, scene, card, pile);
    const result = refusal ? "refused" : after === scene.branches[0] ? "right" : "wrong";
    if (result !== "right") this.mistakes += 1;
    this.send("try", { step: scene.index, move, result });
    if (refusal) this.go(scene, refusal);
    else if (after === secret) this.reach(after, this.words.right);
    else this.go(after, result === "right" ? this.words.right : "");
    // The reader knows what the move was, so only a screen reader tells of it.
    this.part(".played")?.parentElement.classList.add("unseen");
    if (after?.went && card.pile !== pile) {
      this.part(".note").append(make("p", { dir: "auto" }, after.went));
    }
    bringIntoSight(this.part(".talk"));
  }

  reach(scene, praise) {
    [this.secret] = scene.branches;
    this.go(scene, praise, this.secret ? "" : this.words[this.shown ? "shown" : "solved"]);
    const { mistakes, helped } = this;
    if (!this.secret && !this.shown) this.send("solved", { mistakes, helped });
  }

  go(scene, opening = "", closing = "") {
    const [before, focused] = [this.scene, this.root.activeElement];
    const arrows = ((scene.drawn || !this.secret) && scene.arrows) || "";
    this.scene = scene;
    this.table.show(scene, spotsOf(this.data, scene), arrows);
    this.hand.reset(Boolean(scene.question));
    this.tell(opening, closing, arrows && !scene.drawn);
    this.offerDestinations();
    this.markList();
    if (focused) this.keepFocus(focused);
    if (before && before !== scene && scene.written) {
      this.send("step", { step: scene.index, move: scene.move || null });
    }
  }

  tell(opening, closing, explainArrows) {
    const { scene, words } = this;
    const asking = this.secret?.parent === scene && (scene.parent ? words.next : words.ask);
    const refused = opening && opening !== words.right;
    const lines = [
      [opening, "strong"],
      [!refused && !scene.comment && scene.mark],
      [scene.comment],
      [scene.remark],
      [closing, "strong"],
      [!refused && scene.told, "span", "played"],
      [asking || (explainArrows && words.arrows), "span", "asking"],
    ];
    const paragraphs = lines
      .filter(([text]) => text)
      .map(([text, tag = "span", className = ""]) =>
        make("p", { dir: "auto" }, make(tag, { className }, text)),
      );
    this.part(".note").replaceChildren(...paragraphs);
    // The same refusal twice must still look like a reply.
    if (refused) paragraphs[0].animate({ opacity: [0, 1] }, 300);
  }

  offerDestinations() {
    const [{ scene, secret }, destinations] = [this, this.destinations()];
    for (const button of this.buttons) button.ariaDisabled = !destinations[button.name];
    for (const name of ["retry", "restart", "leave"])
      this.part(`[name=${name}]`).hidden = !destinations[name];
    this.part("[name=show]").hidden = !secret;
    const needsNoSteps =
      secret?.parent === scene || (scene.variation === scene && !destinations.forward);
    this.part(".steps").hidden = this.part("#keys").hidden = Boolean(secret && needsNoSteps);
    this.part("#table-keys").hidden = secret?.parent !== scene;
    const others = (secret ? [] : scene.branches.slice(1)).map((other) => this.moveButton(other));
    const heading = make("bdi", { ariaHidden: true }, this.words.others);
    this.part(".others").replaceChildren(heading, ...others);
    this.part(".others").hidden = !others.length;
  }

  markList() {
    this.list.classList.toggle("secret", Boolean(this.secret));
    for (const scene of this.scenes.filter((each) => each.button)) {
      const current = scene === this.scene;
      scene.button.hidden = scene.depth >= this.secret?.depth;
      scene.button.ariaCurrent = current ? "step" : null;
      scene.button.tabIndex = current ? 0 : -1;
    }
    // Not scrollIntoView, which would scroll the page too.
    const top = this.scene.button?.offsetTop ?? 0;
    const { scrollTop, clientHeight } = this.list;
    if (top < scrollTop || top > scrollTop + clientHeight - 30) {
      this.list.scrollTop = top - clientHeight / 2;
    }
  }

  /** What had the focus may be gone from the new scene, and the keys must go on working. */
  keepFocus(focused) {
    const onTable = this.table.element.contains(focused);
    const retry = this.part("[name=retry]");
    const restarted = focused.name === "retry" || focused.name === "restart";
    let next = focused;
    if (this.scene.question && (onTable || restarted)) next = this.hand.at.element;
    else if (onTable && this.destinations().retry) next = retry;
    else if (onTable || !focused.offsetParent) next = this.element;
    else if (this.list.contains(focused)) next = this.scene.button ?? focused;
    next.focus({ preventScroll: true });
  }
}

class ViewerElement extends HTMLElement {
  async connectedCallback() {
    if (this.shadowRoot) return;
    // A sheet made by a script is allowed where a content policy forbids a <style>.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    const packed = Uint8Array.from(atob(this.dataset.lesson), (byte) => byte.charCodeAt(0));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    const data = await new Response(stream).json();
    root.innerHTML = trusted(MARKUP);
    this.viewer = new Viewer(root, data);
  }
}

// Lessons of several releases may share a page, so other data needs another name.
if (!customElements.get("scorpion-lesson")) {
  customElements.define("scorpion-lesson", ViewerElement);
  // Paper cannot be clicked, so it gets the solutions.
  window.addEventListener("beforeprint", () => {
    for (const solution of document.querySelectorAll("scorpion-lesson details"))
      solution.open = true;
  });
}
