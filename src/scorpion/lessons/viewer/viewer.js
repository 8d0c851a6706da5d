// The viewer: which scene is shown, what is said about it, and the ways to another.
import { Hand } from "./hand.js";
import { readScenes, replyTo } from "./scenes.js";
import { make, Table } from "./table.js";

const KEYS = {
  Home: "first",
  ArrowLeft: "back",
  ArrowRight: "forward",
  End: "last",
  ArrowDown: "enter",
  ArrowUp: "leave",
};

/** Make a button of each move in the list, and take its comment out to show when it is played. */
function readMoves(list) {
  return [...list.querySelectorAll("b")].map((move) => {
    const comment = move.nextElementSibling?.matches("i") ? move.nextElementSibling : null;
    const [said, label] = [move.title, move.textContent];
    const button = make("button", { title: said, className: comment ? "commented" : "" }, label);
    button.ariaLabel = `${Number.parseInt(label, 10)}. ${said}`;
    move.replaceWith(button);
    comment?.remove();
    return { said, label, button, comment: comment?.textContent };
  });
}

class Viewer {
  constructor(root, data, still) {
    Object.assign(this, { root, data, words: data.words });
    this.list = root.querySelector(".moves");
    this.list.append(...still.querySelector(".scorpion-moves").childNodes);
    const introduction = { comment: still.querySelector("p").textContent };
    this.scenes = readScenes(data, [introduction, ...readMoves(this.list)]);
    [this.start] = this.scenes;
    // An exercise keeps back the main line from here on, until the reader finds it or asks.
    this.secret = this.start.question && this.start.branches[0];
    this.table = new Table(root, data.stage, data.words);
    this.hand = new Hand(this.table, (piece, pile) => this.answer(piece, pile));
    this.buttons = root.querySelectorAll("button[name]");

    for (const button of this.buttons) {
      button.title = button.ariaLabel ?? "";
      button.addEventListener("click", () => this.follow(button.name));
    }
    for (const scene of this.scenes) scene.button?.addEventListener("click", () => this.go(scene));
    root.addEventListener("keydown", (event) => {
      if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation(); // some themes turn the page on an arrow key
      this.follow(KEYS[event.key]);
    });
    this.go(this.start);
  }

  /** The scene that each button and key leads to, where there is one. */
  ways() {
    const { scene, secret } = this;
    const onward = (from) => (from.branches[0] === secret ? undefined : from.branches[0]);
    let last = scene;
    while (onward(last)) last = onward(last);
    let fork = scene;
    while (fork.variation) fork = fork.variation.parent;
    const trying = scene.variation && (secret || !scene.said);
    const siblings = scene.variation === scene ? scene.parent.branches : [];
    return {
      first: scene.parent && this.start,
      back: scene.parent,
      forward: onward(scene),
      last: onward(scene) && last,
      enter: !secret && (scene.branches[1] ?? siblings[siblings.indexOf(scene) + 1]),
      leave: !trying && scene.variation?.parent,
      retry: trying && fork,
      show: secret?.parent === fork && secret,
    };
  }

  follow(way) {
    const scene = this.ways()[way];
    if (!scene) return;
    if (way === "show") {
      this.helped = true;
      this.reach(scene, "");
    } else this.go(scene);
  }

  answer(piece, pile) {
    const reply = replyTo(this.data, this.scene, piece, pile);
    if (typeof reply === "string") this.go(this.scene, make("strong", {}, reply));
    else if (reply === this.secret) this.reach(reply, make("strong", {}, this.words.right));
    else this.go(reply);
  }

  reach(scene, praise) {
    [this.secret] = scene.branches;
    const done = this.secret
      ? ""
      : make("strong", {}, this.words[this.helped ? "shown" : "solved"]);
    this.go(scene, praise, done);
  }

  go(scene, opening = "", closing = "") {
    const focused = this.root.activeElement;
    this.scene = scene;
    this.table.show(scene, this.secret ? [] : scene.branches);
    this.hand.reset(Boolean(scene.question));
    this.tell(opening, closing);
    this.offerWays();
    this.markList();
    if (focused) this.keepFocus(focused);
  }

  tell(opening, closing) {
    const { scene, words } = this;
    const turned = this.table.cards
      .filter(({ piece, spot }) => scene.parent?.spots[piece].down && !spot.down)
      .map((card) => card.name);
    const asking = this.secret?.parent === scene;
    const unsaid = scene.said && !scene.comment?.startsWith(scene.said);
    const lines = [
      [opening],
      [unsaid && make("span", { className: "played" }, `${scene.said}.`)],
      [scene.comment],
      [scene.remark, closing],
      [asking && make("span", { className: "asking" }, scene.parent ? words.next : words.ask)],
    ].map((parts) => parts.filter(Boolean).flatMap((part) => [part, " "]));
    this.root
      .querySelector(".note")
      .replaceChildren(
        ...lines.filter((parts) => parts.length).map((parts) => make("p", {}, ...parts)),
        make(
          "p",
          { className: "unseen" },
          turned.length ? `${words.turned} ${turned.join(", ")}.` : "",
        ),
      );
  }

  offerWays() {
    const ways = this.ways();
    for (const button of this.buttons) button.ariaDisabled = !ways[button.name];
    const others = (this.secret ? [] : this.scene.branches.slice(1)).map((scene) => {
      const ariaLabel = `${this.words.instead} ${scene.said}`;
      return make("button", { ariaLabel, onclick: () => this.go(scene) }, scene.label);
    });
    const heading = others.length ? this.words.instead : "";
    this.root.querySelector(".others").replaceChildren(heading, ...others);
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
    const retry = this.root.querySelector("[name=retry]");
    let next = focused;
    if (this.scene.question && (onTable || focused === retry)) next = this.hand.at.element;
    else if (onTable && this.ways().retry) next = retry;
    else if (onTable || !focused.offsetParent) next = this.root.querySelector(".viewer");
    else if (this.list.contains(focused)) next = this.scene.button ?? focused;
    next.focus({ preventScroll: true });
  }
}

// The element stands last in its figure, so all that it reads has been parsed when it is met.
class LessonElement extends HTMLElement {
  connectedCallback() {
    const part = (selector) => this.parentElement.querySelector(selector);
    if (this.shadowRoot) return;
    const root = this.attachShadow({ mode: "open" });
    root.append(part("template").content.cloneNode(true));
    const still = part(".scorpion-still");
    const data = JSON.parse(part("script[type='application/json']").textContent);
    this.viewer = new Viewer(root, data, still.cloneNode(true));
    still.style.display = "none";
  }
}

if (!customElements.get("scorpion-lesson")) customElements.define("scorpion-lesson", LessonElement);
