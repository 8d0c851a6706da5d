// Puts a button on each box of the library's layout. A card keeps its button, so it glides.

const GLIDE_MILLISECONDS = 200;
// Cards shrink to this width, in pixels, before a long column makes the table scroll.
const LEAST_SHRUNK_WIDTH = 68;
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const IN_PILE = { column: "inColumn", cell: "inCell", foundation: "onFoundation" };

const clamp = (least, value, most) => Math.min(Math.max(least, value), most);

// A unit is a pixel on a screen. On paper it is whatever makes the whole table fit.
const units = (length) => `calc(${length} * var(--unit))`;

function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, value);
}

// The kind and the number of the pile that a place is in.
function pileAt(place) {
  if (!place) return ["removed", ""];
  const kind = Object.keys(IN_PILE).find((each) => Number.isInteger(place[each]));
  return kind ? [kind, place[kind]] : ["reserve", ""];
}

class Board {
  constructor(screen, listeners) {
    const [element, area] = [screen.$("board"), screen.$("area")];
    Object.assign(this, { screen, element, area, piles: [], cards: [] });
    this.hand = new Hand(this, listeners);
    area.onscroll = () => this.markWhatGoesOn();
    new ResizeObserver(() => this.markWhatGoesOn()).observe(area);
  }

  // The space for the cards. It does not change with the messages, so neither do they.
  room() {
    return [this.area.clientWidth || 1, this.screen.$("room").clientHeight || 1];
  }

  restyle(art) {
    this.art = art;
    for (const card of this.cards) this.paint(card);
  }

  face(name) {
    return this.art.faces[name.split("#")[0]];
  }

  paint({ element, name }) {
    element.innerHTML = name ? this.face(name).svg : this.art.back;
    element.querySelector("title")?.remove(); // the button is labelled, and needs no tooltip
  }

  card(name) {
    return this.cards.find((card) => card.name === name);
  }

  ofKind(kind) {
    return this.piles.filter((pile) => pile.kind === kind);
  }

  show(scene) {
    const { hand, screen } = this;
    const [focused, from] = [this.element.contains(screen.root.activeElement), hand.at?.pile];
    this.scene = scene;
    this.pointed = null;
    this.arrange(scene.events);
    if (from && !hand.stops().includes(hand.at)) hand.at = hand.stopsIn(from).at(-1);
    hand.reset(true);
    if (focused) hand.at.element.focus({ preventScroll: true });
  }

  // The layout's boxes, scaled to the room, with one for each card of a removed run.
  boxes() {
    const [{ layout, view }, [width, height]] = [this.scene, this.room()];
    const shrunk = Math.max(height / layout.height, LEAST_SHRUNK_WIDTH / layout.boxes[0].width);
    const scale = Math.min(width / layout.width, shrunk);
    return layout.boxes.flatMap((box) => {
      const [kind, number] = pileAt(box.place);
      const [x, y] = [width / 2 + (box.x - layout.width / 2) * scale, box.y * scale];
      const size = { width: box.width * scale, height: box.height * scale };
      const run = view.removed.find(([highest]) => highest === box.card)?.toReversed();
      const placed = { ...box, kind, number, x, y, ...size };
      return (run ?? [box.card]).map((card) => ({ ...placed, card }));
    });
  }

  arrange(events = []) {
    const boxes = this.boxes();
    const old = new Map([...this.piles, ...this.cards].map((each) => [each.key, each]));
    const [piles, reserve] = [new Map(), this.ofKind("reserve")[0]?.cards.at(-1)];
    const named = (event, { card }) => card && (event.cards ?? [event.card]).includes(card);
    this.cards = [];
    for (const [depth, box] of boxes.entries()) {
      const key = `${box.kind}${box.number}`;
      if (!piles.has(key)) piles.set(key, this.placePile(old.get(key) ?? { key }, box));
      if (!box.card && !box.face_down) continue;
      const pile = piles.get(key);
      const own = events.filter((event) => named(event, box));
      const moves = events.filter(({ kind }) => kind === "cards-moved");
      const wait = Math.max(
        0,
        moves.findLastIndex((event) => named(event, box)),
      );
      const card = old.get(box.card ?? `${key} ${box.place.index}`) ?? this.makeCard(box, key);
      if (!card.pile) this.bringIn(card, own[0], old, reserve);
      if (own.some(({ kind }) => kind === "run-completed")) this.flash(card, "shining");
      this.placeCard(card, box, pile, depth, Math.min(wait * 120, 1200));
    }
    this.piles = [...piles.values()];
    for (const pile of this.piles) this.label(pile);
    const kept = new Set([...this.piles, ...this.cards]);
    for (const each of old.values()) if (!kept.has(each)) each.element.remove();
    const [{ width, height }, lowest] = [boxes[0], Math.max(...boxes.map(({ y }) => y))];
    this.cardHeight = height;
    const [across, down] = [this.room()[0], lowest + height + 4];
    setVariables(this.element, { card: units(width), across, down });
    this.markWhatGoesOn();
  }

  placePile(pile, { kind, number, x, y }) {
    const closed = kind === "column" && this.scene.closed_columns.includes(number);
    pile.element ??= this.element.appendChild(make("button", { className: `pile ${kind}` }));
    pile.element.dataset.pile = pile.key;
    pile.element.ariaHidden = pile.element.disabled = !(kind in IN_PILE);
    pile.element.classList.toggle("closed", closed);
    setVariables(pile.element, { x: units(x), y: units(y) });
    return Object.assign(pile, { kind, number, y, closed, cards: [], takesCards: kind in IN_PILE });
  }

  label(pile) {
    const { element, kind, number, cards } = pile;
    const [{ screen }, { about, deals_left: count }] = [this, this.scene];
    const text = {
      column: number + 1,
      cell: number === 0 && screen.word("cells"),
      reserve: about.deals > 1 ? screen.word("dealsLeft", { count }) : screen.word("reserve"),
    }[kind];
    element.replaceChildren(make("span", { ariaHidden: true }, text || ""));
    const suit = kind === "foundation" ? SUIT_SIGNS[about.foundation_suits[number]] : "";
    if (suit) element.dataset.suit = `${suit}\ufe0e`;
    const top = cards.at(-1)?.name;
    const name = top ? this.face(top).name : screen.word("empty");
    element.ariaLabel = this.nameIn(pile, `${name}${suit && !top ? ` ${suit}` : ""}`);
    if (kind === "reserve" && count) cards.at(-1).element.ariaDescription = text;
  }

  // What a screen reader says of a card or an empty space, with the marks that the eye sees.
  nameIn({ kind, number, closed }, card, locked = false) {
    const word = (name) => this.screen.word(name, { card, number: number + 1 });
    const marks = [locked && word("locked"), closed && word("closed")].filter(Boolean).join(" ");
    return `${word(IN_PILE[kind] ?? "inReserve")}${marks && `. ${marks}`}`;
  }

  makeCard({ card: name, place }, pileKey) {
    const element = this.element.appendChild(make("button", { className: "card", tabIndex: -1 }));
    if (name) element.dataset.card = name;
    const card = { key: name ?? `${pileKey} ${place.index}`, name, element };
    this.paint(card);
    return card;
  }

  // A card that was hidden starts from where its back lay.
  bringIn(card, event, old, reserve) {
    if (event?.kind === "card-turned") this.flash(card, "turning");
    const back = event?.place && old.get(`${pileAt(event.place).join("")} ${event.place.index}`);
    const start = event?.kind === "reserve-dealt" ? reserve : back;
    if (!start) return;
    card.pile = start.pile;
    card.element.style.cssText = start.element.style.cssText;
    card.element.getBoundingClientRect(); // a glide starts from a place that has been laid out
  }

  placeCard(card, { x, y, face_down: down }, pile, depth, wait) {
    const { element, name } = card;
    if (card.pile && card.pile !== pile) {
      element.animate({ zIndex: [depth + 500, depth + 500] }, wait + GLIDE_MILLISECONDS);
    }
    setVariables(element, { x: units(x), y: units(y), level: depth, wait: `${wait}ms` });
    element.dataset.pile = pile.key;
    element.disabled = down ? pile.takesCards : ["removed", "foundation"].includes(pile.kind);
    element.ariaHidden = element.disabled;
    const locked = this.scene.locked_cards.includes(name);
    const spoken = name ? this.face(name).name : this.screen.word("faceDown");
    element.classList.toggle("locked", locked);
    element.ariaLabel = this.nameIn(pile, spoken, locked);
    Object.assign(card, { pile, y, locked, spot: { down, level: pile.cards.length } });
    pile.cards.push(card);
    this.cards.push(card);
  }

  // Marks each column that goes on below what is in sight.
  markWhatGoesOn() {
    const { scrollTop, scrollHeight, clientHeight } = this.area;
    this.element.classList.toggle("scrolls", scrollHeight > clientHeight);
    setVariables(this.element, { scrolled: `${scrollTop}px` });
    for (const { element, cards } of this.ofKind("column")) {
      const below = cards.at(-1)?.y + this.cardHeight / 3 > scrollTop + clientHeight;
      element.classList.toggle("goes-on", below);
    }
  }

  // Where a move's text sends a card: to a column from 1, to "cell" or to "foundation".
  pileFor(to, name) {
    if (Number(to)) return this.ofKind("column")[to - 1];
    if (to === "cell") return this.ofKind(to).find(({ cards }) => !cards.length);
    return this.foundationsOf(name)[0];
  }

  foundationsOf(name) {
    const suits = this.scene.about.foundation_suits;
    return this.ofKind("foundation").filter(({ number }) => suits[number] === name[1]);
  }

  // `routed` are the columns that the card can reach only by a supermove.
  lightTargets(card, routed = []) {
    const { targets = routed, to_cell, to_foundation } = this.scene?.cards[card?.name] ?? {};
    const piles = targets.map((column) => this.pileFor(column + 1));
    if (to_cell) piles.push(this.pileFor("cell"));
    if (to_foundation) piles.push(...this.foundationsOf(card.name));
    this.mark("target", piles);
    this.mark(
      "takes",
      piles.map((pile) => pile.cards.at(-1)),
    );
  }

  // The card or the space where a move such as "5S>7" or "reserve" ends, and the card that moves.
  endsOf(move) {
    if (move === "reserve") return this.ofKind("reserve").map(({ cards }) => cards.at(-1));
    const [name, to] = move.split(">");
    const pile = to && this.pileFor(to, name);
    return [pile && (pile.cards.at(-1) ?? pile), this.card(name)].filter(Boolean);
  }

  // Lights a move to make, and outlines one that was played here. Both are brought in sight.
  point(move = "", played = "") {
    const [{ area }, height, [name, to]] = [this, this.cardHeight, move.split(">")];
    for (const { y } of [...this.endsOf(played), ...this.endsOf(move)]) {
      area.scrollTop = clamp(y + height - area.clientHeight, area.scrollTop, y - height / 3);
    }
    this.pointed = move;
    this.mark("hinted", this.endsOf(move));
    this.mark("played", this.endsOf(played));
    this.mark("aim", [to && this.pileFor(to, name)]);
  }

  mark(name, marked) {
    for (const each of [...this.piles, ...this.cards]) {
      each.element.classList.toggle(name, marked.includes(each));
    }
  }

  flash({ element }, name) {
    element.classList.add(name);
    setTimeout(() => element.classList.remove(name), 700);
  }
}
