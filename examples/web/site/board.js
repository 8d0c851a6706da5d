// Puts a sprite on each box of the library's layout. A card keeps its sprite, so it glides.
const faceOf = (card) => card.split("#")[0];
export const isColumn = (lane) => /^\d/.test(lane);
export const isCell = (lane) => lane.startsWith("cell");

export class Board {
  #sprites = new Map(); // in drawing order, each with its `box`

  constructor(element) {
    this.element = element;
  }

  // Starts afresh, so that nothing glides.
  reset(art, words) {
    Object.assign(this, { art, words });
    this.#sprites.clear();
    this.element.replaceChildren();
    this.element.parentElement.scrollTop = 0;
  }

  show(boxes, events = []) {
    const old = this.#sprites;
    const focused = document.activeElement?.box;
    const reserve = this.lane("reserve").at(-1)?.box;
    const cardsOf = (kind) => events.flatMap((e) => (e.kind === kind ? (e.cards ?? e.card) : []));
    this.#sprites = new Map();
    boxes.forEach((box, depth) => {
      const key = box.card ?? `${box.place} ${box.face_down}`;
      const dealt = cardsOf("reserve-dealt").includes(box.card);
      const sprite = old.get(key) ?? this.#make(box, dealt ? reserve : box);
      if (sprite.box.lane !== box.lane) this.flash(sprite, "flying");
      if (cardsOf("card-turned").includes(box.card)) this.flash(sprite, "turning");
      if (cardsOf("run-completed").includes(box.card)) this.flash(sprite, "shining", 700);
      sprite.box = box;
      sprite.dataset.lane = box.lane;
      sprite.ariaLabel = this.#label(box);
      sprite.style.setProperty("--depth", depth);
      this.#sprites.set(key, sprite);
    });
    for (const [key, sprite] of old) if (!this.#sprites.has(key)) sprite.remove();
    if (focused && !document.activeElement?.box) this.top(focused.lane)?.focus();
    this.settle();
    this.#numberColumns();
    const height = Math.max(...boxes.map((box) => box.y + box.height)) + 4;
    this.element.style.setProperty("--card", `${boxes[0].width}px`);
    this.element.style.height = `${height}px`;
    this.element.classList.toggle("scrolls", height > this.element.parentElement.clientHeight);
  }

  // Puts every sprite where it belongs, or the given ones that far from it.
  settle(sprites = this.#sprites.values(), dx = 0, dy = 0) {
    for (const { style, box } of sprites) style.translate = `${box.x + dx}px ${box.y + dy}px`;
  }

  sprite(card) {
    return this.#sprites.get(card);
  }

  lanes() {
    return [...new Set([...this.#sprites.values()].map(({ box }) => box.lane))];
  }

  lane(name) {
    return [...this.#sprites.values()].filter(({ box }) => box.lane === String(name));
  }

  // A lane's top card, or its outline when it is empty. "cell" is the first empty cell.
  top(name) {
    if (name !== "cell") return this.lane(name).at(-1);
    return [...this.#sprites.values()].find(({ box }) => isCell(box.lane) && !box.card);
  }

  // The lane under a point of the board. A column takes a drop at any height.
  laneAt(x, y) {
    const under = ({ box }) =>
      Math.abs(x - box.x - box.width / 2) <= 0.55 * box.width &&
      (isColumn(box.lane) || (y >= box.y && y <= box.y + box.height));
    return [...this.#sprites.values()].findLast(under)?.box.lane;
  }

  // Lights both ends of a move, such as "5S>7", "5S>cell" or "reserve".
  point(move) {
    const [card, to] = move.split(">");
    const ends = to ? [this.sprite(card), this.top(Number(to) ? to - 1 : to)] : this.lane(card);
    this.mark("hinted", ends);
    ends[0].scrollIntoView({ block: "nearest" });
  }

  mark(name, sprites) {
    for (const old of this.element.querySelectorAll(`.${name}`)) old.classList.remove(name);
    for (const sprite of sprites) sprite.classList.add(name);
  }

  flash(sprite, name, duration = 260) {
    sprite.classList.add(name);
    setTimeout(() => sprite.classList.remove(name), duration);
  }

  #make({ card, face_down }, start) {
    const sprite = Object.assign(document.createElement("button"), { tabIndex: -1, box: start });
    sprite.className = card || face_down ? "card" : "space";
    sprite.innerHTML = card ? this.art.faces[faceOf(card)] : face_down ? this.art.back : "";
    sprite.querySelector("title")?.remove(); // the button is labelled, and needs no tooltip
    if (card) sprite.dataset.card = card;
    this.settle([sprite]);
    this.element.append(sprite);
    if (start.card !== card) sprite.getBoundingClientRect(); // a glide starts from a laid-out place
    return sprite;
  }

  #label({ card, face_down, lane }) {
    const { words } = this;
    const what = card ? this.art.names[faceOf(card)] : face_down ? words.faceDown : words.empty;
    const number = Number(lane.replace("cell", "")) + 1;
    const where = number ? `${isCell(lane) ? words.cell : words.column} ${number}` : words[lane];
    return `${what}, ${where}`;
  }

  #numberColumns() {
    for (const old of this.element.querySelectorAll(".number")) old.remove();
    for (const lane of this.lanes().filter(isColumn)) {
      const { x, y } = this.lane(lane)[0].box;
      const label = Object.assign(document.createElement("span"), { className: "number" });
      Object.assign(label, { textContent: Number(lane) + 1, ariaHidden: true });
      label.style.translate = `${x}px calc(${y}px - 100%)`;
      this.element.append(label);
    }
  }
}
