// Turns taps, drags and keys on a table into tries: a card, and the pile that it should go to.
// The lesson viewer and the game both use it. It knows no rule.
//
// A table has an `element`, `piles` of { element, kind, takesCards, cards }, and `cards` of
// { element, pile, spot: { down, level } }. A card whose button is disabled cannot be picked.
// `onTry(card, pile)` gets each try, and dragged cards wait where they are until its promise
// settles. `onHold(card)` is told what is lifted, or null. A tap lifts a card, unless there is an
// `onTap(card)` to take it: then only a drag or the space bar does.

const DRAG_PIXELS = 6;
// A finger that ends this near to where it began has tapped, though it wavered.
const TAP_PIXELS = 12;
const LONG_PRESS_MILLISECONDS = 300;
const DOUBLE_CLICK_MILLISECONDS = 450;

class Hand {
  constructor(table, { onTry, onTap, onHold }) {
    Object.assign(this, { table, onTry, onTap, onHold, held: [] });
    const listen = (...how) => table.element.addEventListener(...how);
    listen("click", (event) => this.click(event));
    listen("pointerdown", (event) => this.press(event));
    listen("keydown", (event) => this.key(event));
    // Where a swipe would scroll, a finger that has rested on a card must not.
    const keepStill = (event) => this.rested && event.cancelable && event.preventDefault();
    listen("touchmove", keepStill, { passive: false });
  }

  // Start afresh on what the table shows.
  reset(active) {
    this.hold(null);
    this.table.element.inert = !active;
    if (active) this.point(this.stops().includes(this.at) ? this.at : this.stops()[0]);
  }

  hold(card) {
    this.putBack(this.held);
    this.held = card ? card.pile.cards.slice(card.spot.level) : [];
    if (card?.pile.kind === "reserve") this.held = [card];
    for (const { element } of this.held) element.classList.add("held");
    if (card) card.element.ariaPressed = true;
    this.onHold?.(card ?? null);
  }

  putBack(cards) {
    for (const { element } of cards) {
      element.classList.remove("held", "dragged");
      element.ariaPressed = element.style.translate = null;
    }
  }

  // The pile that an event is in, and the card if it is on one.
  aimOf({ target }) {
    const hit = ({ element }) => element.contains(target);
    const card = this.table.cards.find(hit);
    return [card?.pile ?? this.table.piles.find(hit), card ?? null];
  }

  click(event) {
    const [[pile, card], last] = [this.aimOf(event), this.lastClick];
    // The click that ends a drag is no tap. A screen reader's click has no count.
    if (!pile || (this.dragged && event.detail)) return;
    if (event.shiftKey && !event.detail) return; // a browser makes a click of Shift+Enter
    // The second half of a double click would play whatever the first one uncovered.
    const soon = event.detail && event.timeStamp - last?.timeStamp < DOUBLE_CLICK_MILLISECONDS;
    if (this.onTap && soon && Math.hypot(event.x - last.x, event.y - last.y) < DRAG_PIXELS) return;
    this.lastClick = event;
    this.tap(pile, card);
  }

  tap(pile, card, lifts = !this.onTap) {
    const [lifted] = this.held;
    if (card?.spot.down) this.drop(card, pile);
    else if (lifted && pile !== lifted.pile && pile.takesCards) this.drop(lifted, pile);
    else if (card && !lifted && !lifts) this.onTap(card);
    else this.hold(card === lifted ? null : card);
  }

  async drop(card, pile) {
    const dropped = this.held.splice(0);
    this.hold(null);
    if (!card.spot.down) this.at = card;
    await this.onTry(card, pile);
    this.putBack(dropped.filter((each) => !this.held.includes(each)));
  }

  press(start) {
    if (start.button || !start.isPrimary) return;
    this.dragged = this.rested = false;
    const [[, card], [lifted]] = [this.aimOf(start), this.held];
    if (!card || card.spot.down) return;
    const lift = () => {
      if (!this.dragged) this.hold(card);
      this.dragged = true;
    };
    const rest = () => {
      this.rested = true;
      lift();
    };
    const longPress = start.pointerType === "touch" && setTimeout(rest, LONG_PRESS_MILLISECONDS);
    const listening = new AbortController();
    const listen = (type, listener) => {
      const ours = (event) => {
        if (event.pointerId !== start.pointerId) return;
        listener(event, event.pageX - start.pageX, event.pageY - start.pageY);
      };
      window.addEventListener(type, ours, { signal: listening.signal, capture: true });
    };
    listen("pointermove", (_, x, y) => {
      if (!this.dragged && Math.hypot(x, y) < DRAG_PIXELS) return;
      lift();
      for (const { element } of this.held) {
        element.classList.add("dragged");
        element.style.translate = `${x}px ${y}px`;
      }
    });
    const release = (event, x, y) => {
      listening.abort();
      clearTimeout(longPress);
      if (!this.dragged) return;
      const letGo = event.type === "pointerup" && this.held.length;
      const pile = letGo && this.pileUnder(card, event);
      if (letGo && Math.hypot(x, y) < TAP_PIXELS) {
        this.hold(lifted);
        this.tap(card.pile, card);
      } else if (pile && pile !== card.pile) this.drop(card, pile);
      else this.hold(null);
    };
    listen("pointerup", release);
    listen("pointercancel", release);
  }

  // A player aims with the middle of the card, wherever it is held.
  pileUnder({ element }, { clientY }) {
    const { x, width } = element.getBoundingClientRect();
    const under = element.getRootNode().elementsFromPoint(x + width / 2, clientY);
    const piles = under.map((each) => this.table.piles.find((pile) => pile.element === each));
    return piles.find((pile) => pile?.takesCards);
  }

  // Where the keys can go in a pile: to each card that can be picked, or else to the pile.
  stopsIn(pile) {
    const cards = pile.cards.filter((card) => !card.element.disabled);
    if (!pile.takesCards) return cards.at(-1)?.spot.down ? cards.slice(-1) : cards;
    return cards.length ? cards : [pile];
  }

  stops() {
    return this.table.piles.flatMap((pile) => this.stopsIn(pile));
  }

  point(stop) {
    for (const { element } of [...this.table.piles, ...this.table.cards]) element.tabIndex = -1;
    this.at = stop;
    stop.element.tabIndex = 0;
  }

  key(event) {
    const piles = this.table.piles.map((pile) => this.stopsIn(pile)).filter((each) => each.length);
    const isFocused = (stop) => stop.element === event.target;
    const focused = piles.find((stops) => stops.some(isFocused)) ?? piles[0];
    const [across, down] = [piles.indexOf(focused), focused.findIndex(isFocused)];
    const stop = {
      ArrowLeft: piles.at(across - 1).at(-1),
      ArrowRight: piles[(across + 1) % piles.length].at(-1),
      ArrowUp: focused[Math.max(0, down - 1)],
      ArrowDown: focused[down + 1] ?? focused[down],
      Escape: this.held[0],
      Enter: focused[down],
      " ": focused[down],
    }[event.key];
    // With a modifier the key is the host's, as Shift+Enter is in a notebook.
    if (!stop || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.point(stop);
    stop.element.focus();
    if (event.key === "Escape") this.hold(null);
    else if (event.key === "Enter") this.tap(...this.aimOf(event));
    else if (event.key === " ") this.tap(...this.aimOf(event), true);
  }
}
