// Draws a view, and then changes it only by running the library's events, forwards or back.
const RATIO = 98 / 68;
const SHELF_SCALE = 0.7;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const pause = (ms) => new Promise((done) => setTimeout(done, calm.matches ? 0 : ms));
const faceOf = (card) => card.split("#")[0];

export class Board {
  columns = [];
  slots = [];
  reserve = [];
  removed = [];

  constructor(element) {
    this.element = element;
    new ResizeObserver(() => this.layout()).observe(element.parentElement);
  }

  show(view, art, words) {
    Object.assign(this, { art, words });
    this.element.replaceChildren();
    const pile = (hidden, cards) =>
      [...Array(hidden).fill(null), ...cards].map((card) => this.#paint(this.#add("card"), card));
    this.slots = view.columns.map((_, index) => {
      const slot = this.#add("slot");
      slot.dataset.column = index;
      slot.dataset.number = index + 1;
      slot.ariaLabel = `${words.column} ${index + 1}`;
      return slot;
    });
    this.columns = view.columns.map((column) => pile(column.face_down, column.face_up));
    this.reserve = pile(view.reserve_count - view.reserve.length, view.reserve);
    this.removed = view.removed.map((run) => pile(0, run));
    this.layout();
  }

  async animate(events, { backwards = false, speed = 1 } = {}) {
    for (const event of backwards ? events.toReversed() : events) {
      const duration = this.#run(event, backwards);
      this.layout();
      await pause(duration / speed);
    }
  }

  // Returns how long to wait before the next event.
  #run(event, backwards) {
    const pile = (place) => (place.column === null ? this.reserve : this.columns[place.column]);
    const fly = (sprites) => {
      for (const sprite of sprites) this.flash(sprite, "flying");
      return sprites;
    };
    switch (event.kind) {
      case "cards-moved": {
        const [from, to] = backwards ? [event.target, event.source] : [event.source, event.target];
        pile(to).splice(to.index, 0, ...fly(pile(from).splice(from.index, event.cards.length)));
        return 170;
      }
      case "reserve-dealt":
        if (backwards) {
          for (const place of event.targets.toReversed()) this.reserve.unshift(pile(place).pop());
          for (const sprite of fly(this.reserve)) this.#paint(sprite, null);
        } else {
          fly(this.reserve.splice(0)).forEach((sprite, index) =>
            pile(event.targets[index]).push(this.#paint(sprite, event.cards[index])),
          );
        }
        return 200;
      case "card-turned": {
        const sprite = pile(event.place)[event.place.index];
        this.flash(this.#paint(sprite, backwards ? null : event.card), "turning");
        return 90;
      }
      case "run-completed":
        for (const card of backwards ? [] : event.cards) this.flash(this.sprite(card), "shining");
        return backwards ? 0 : 250;
      case "run-removed":
        if (backwards) pile(event.source).push(...fly(this.removed.splice(event.slot, 1)[0]));
        else this.removed.splice(event.slot, 0, fly(pile(event.source).splice(event.source.index)));
        return 250;
      default:
        return 0; // the list of events may grow
    }
  }

  layout() {
    if (!this.columns.length) return;
    const { clientWidth, clientHeight } = this.element.parentElement;
    const pitch = Math.min((clientWidth - 4) / this.columns.length, Math.max(62, clientHeight / 7));
    const width = pitch * (clientWidth < 600 ? 0.95 : 0.88);
    const height = width * RATIO;
    const left = (clientWidth - pitch * this.columns.length + pitch - width) / 2;
    // On a wide screen the reserve and the removed runs lie beside the columns, not above.
    const beside = left > pitch * 1.6;
    const top = beside ? 24 : height * SHELF_SCALE + 30;
    const put = (element, x, y, depth, scale = 1) => {
      Object.assign(element.style, { translate: `${x}px ${y}px`, scale });
      element.style.setProperty("--depth", depth);
    };
    Object.assign(this, { pitch, width, left });
    this.element.style.setProperty("--card", `${width}px`);

    // Small cards are spread out for a finger, and long columns are squeezed before they scroll.
    const strip = Math.max(0.42 * width, Math.min(0.8 * width, 27));
    const room = clientHeight - top - height - 8;
    let bottom = 0;
    this.columns.forEach((column, index) => {
      const steps = column.map((sprite) => (sprite.dataset.card ? strip : 0.17 * width));
      const wanted = steps.slice(0, -1).reduce((sum, step) => sum + step, 0);
      const squeeze = Math.max((0.3 * width) / strip, Math.min(1, room / (wanted || 1)));
      let y = top;
      put(this.slots[index], left + index * pitch, y, 0);
      column.forEach((sprite, depth) => {
        put(sprite, left + index * pitch, y, depth + 1);
        this.#label(sprite, index, `${this.words.column} ${index + 1}`);
        bottom = Math.max(bottom, y + height + 6);
        y += steps[depth] * squeeze;
      });
    });
    const right = left + (this.columns.length - 1) * pitch;
    this.reserve.forEach((sprite, index) => {
      const fan = index * (sprite.dataset.card ? 0.75 : 0.16);
      if (beside) put(sprite, left - 1.4 * pitch, top + fan * height, index + 1);
      else put(sprite, left + fan * width, 6, index + 1, SHELF_SCALE);
      this.#label(sprite, "reserve", this.words.reserve);
    });
    this.removed.forEach((run, slot) =>
      run.forEach((sprite, depth) => {
        const z = slot * run.length + run.length - depth;
        if (beside) put(sprite, right + 1.4 * pitch, top + slot * 0.44 * width, z);
        else put(sprite, right + (0.3 - slot * 0.75) * width, 6, z, SHELF_SCALE);
        this.#label(sprite, "removed", this.words.removed);
      }),
    );
    this.element.style.height = `${bottom}px`;
  }

  sprite(card) {
    return this.element.querySelector(`[data-card="${card}"]`);
  }

  // The column under a point of the page, or null.
  columnAt(x) {
    const offset = x - this.element.getBoundingClientRect().left - this.left - this.width / 2;
    const index = Math.round(offset / this.pitch);
    return index >= 0 && index < this.columns.length ? index : null;
  }

  // A column's top card, or its outline when it is empty.
  top(column) {
    return this.columns[column].at(-1) ?? this.slots[column];
  }

  mark(name, elements) {
    for (const old of this.element.querySelectorAll(`.${name}`)) old.classList.remove(name);
    for (const element of elements) element.classList.add(name);
  }

  flash(element, name) {
    element.classList.add(name);
    setTimeout(() => element.classList.remove(name), name === "shining" ? 700 : 260);
  }

  #add(className) {
    const button = Object.assign(document.createElement("button"), { className, tabIndex: -1 });
    return this.element.appendChild(button);
  }

  #paint(sprite, card) {
    sprite.innerHTML = card ? this.art.faces[faceOf(card)] : this.art.back;
    sprite.querySelector("title").remove(); // the button is labelled, and needs no tooltip
    card ? (sprite.dataset.card = card) : delete sprite.dataset.card;
    return sprite;
  }

  #label(sprite, column, where) {
    const { card } = sprite.dataset;
    sprite.dataset.column = column;
    sprite.ariaLabel = `${card ? this.art.names[faceOf(card)] : this.words.faceDown}, ${where}`;
  }
}
