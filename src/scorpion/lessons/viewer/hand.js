// Turns taps, drags and keys on the table into tries: a card, and the pile that it should go to.

const DRAG_PIXELS = 6;
// A finger that ends this near to where it began has tapped, though it wavered.
const TAP_PIXELS = 12;

class Hand {
  constructor(table, onTry) {
    Object.assign(this, { table, onTry, held: [] });
    // The click that ends a drag is no tap. A key's click has no count.
    const onClick = (pile, card, event) => (this.dragged && event.detail) || this.tap(pile, card);
    for (const card of table.cards) {
      card.element.addEventListener("click", (event) => onClick(card.pile, card, event));
      card.element.addEventListener("pointerdown", (event) => this.press(card, event));
    }
    for (const pile of table.piles) {
      pile.element.addEventListener("click", (event) => onClick(pile, null, event));
    }
    const begin = (event) => event.isPrimary && Object.assign(this, { dragged: false });
    table.element.addEventListener("pointerdown", begin, { capture: true });
    table.element.addEventListener("keydown", (event) => this.key(event));
  }

  /** Start afresh on the scene that the table shows. */
  reset(active) {
    this.hold(null);
    this.table.element.inert = !active;
    if (active) this.point(this.stops().includes(this.at) ? this.at : this.stops()[0]);
  }

  hold(card) {
    for (const { element } of this.held) {
      element.classList.remove("held", "dragged");
      element.ariaPressed = element.style.translate = null;
    }
    this.held = card ? card.pile.cards.slice(card.spot.level) : [];
    if (card?.pile.kind === "reserve") this.held = [card];
    for (const { element } of this.held) element.classList.add("held");
    if (card) card.element.ariaPressed = true;
  }

  tap(pile, card) {
    const [lifted] = this.held;
    if (card?.spot.down) this.drop(card, pile);
    else if (lifted && card !== lifted && pile.takesCards) this.drop(lifted, pile);
    else this.hold(card === lifted ? null : card);
  }

  drop(card, pile) {
    this.hold(null);
    if (!card.spot.down) this.at = card;
    this.onTry(card, pile);
  }

  press(card, start) {
    if (card.spot.down || start.button || !start.isPrimary) return;
    const [lifted] = this.held;
    const listening = new AbortController();
    const listen = (type, listener) => {
      const ours = (event) => {
        if (event.pointerId !== start.pointerId) return;
        listener(event, event.pageX - start.pageX, event.pageY - start.pageY);
      };
      window.addEventListener(type, ours, listening);
    };
    listen("pointermove", (_, x, y) => {
      if (!this.dragged && Math.hypot(x, y) < DRAG_PIXELS) return;
      if (!this.dragged) this.hold(card);
      this.dragged = true;
      for (const { element } of this.held) {
        element.classList.add("dragged");
        element.style.translate = `${x}px ${y}px`;
      }
    });
    const release = (event, x, y) => {
      listening.abort();
      if (!this.dragged) return;
      const letGo = event.type === "pointerup" && this.held.length;
      const pile = letGo && this.pileUnder(event);
      if (letGo && Math.hypot(x, y) < TAP_PIXELS) {
        this.hold(lifted);
        this.tap(card.pile, card);
      } else if (pile) this.drop(card, pile);
      else this.hold(null);
    };
    listen("pointerup", release);
    listen("pointercancel", release);
  }

  pileUnder({ clientX, clientY }) {
    const under = this.table.element.getRootNode().elementsFromPoint(clientX, clientY);
    return this.table.piles.find((pile) => pile.takesCards && under.includes(pile.element));
  }

  /** Where the keys can go in a pile: to each card that can be picked, or else to the pile. */
  stopsIn(pile) {
    const cards = pile.cards.filter((card) => !card.element.disabled);
    if (!pile.takesCards) return cards.at(-1)?.spot.down ? cards.slice(-1) : cards;
    return cards.length ? cards : [pile];
  }

  stops() {
    return this.table.piles.flatMap((pile) => this.stopsIn(pile));
  }

  point(stop) {
    if (this.at) this.at.element.tabIndex = -1;
    for (const card of this.table.cards) card.element.tabIndex = -1;
    this.at = stop;
    stop.element.tabIndex = 0;
  }

  key(event) {
    const piles = this.table.piles.map((pile) => this.stopsIn(pile)).filter((each) => each.length);
    const isFocused = (stop) => stop.element === event.target;
    const across = Math.max(
      0,
      piles.findIndex((stops) => stops.some(isFocused)),
    );
    const down = piles[across].findIndex(isFocused);
    const stop = {
      ArrowLeft: piles.at(across - 1).at(-1),
      ArrowRight: piles[(across + 1) % piles.length].at(-1),
      ArrowUp: piles[across][Math.max(0, down - 1)],
      ArrowDown: piles[across][down + 1] ?? piles[across][down],
      Escape: this.held[0],
    }[event.key];
    if (!stop || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") this.hold(null);
    this.point(stop);
    stop.element.focus();
  }
}
