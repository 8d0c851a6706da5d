// Puts a button on each box of the library's layout. A card keeps its button, so it glides.

const GLIDE_MILLISECONDS = 200;
// Cards shrink to this width, in pixels, before a long column makes the table scroll.
const LEAST_SHRUNK_WIDTH = 68;
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const IN_PILE = { column: "inColumn", cell: "inCell", foundation: "onFoundation" };

const clamp = (least, value, most) => Math.min(Math.max(least, value), most);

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
    this.hand = new Hand(this, { ...listeners, onHold: (card) => this.lightTargets(card) });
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

  // Where each cell is shown. The rules take the first empty one, but a card stays where it is put.
  orderOfCells(names) {
    const kept = names.map((name) => {
      const card = name && this.card(name);
      const pile = card?.droppedOn ?? card?.pile;
      return pile?.kind === "cell" && pile.shownAs < names.length ? pile.shownAs : null;
    });
    const free = [...names.keys()].filter((each) => !kept.includes(each));
    return kept.map((each) => each ?? free.shift());
  }

  // The layout's boxes, scaled to the room, with one for each card of a removed run.
  boxes() {
    const [{ layout, view }, [width, height]] = [this.scene, this.room()];
    const shrunk = Math.max(height / layout.height, LEAST_SHRUNK_WIDTH / layout.boxes[0].width);
    const scale = Math.min(width / layout.width, shrunk);
    const cells = layout.boxes.filter(({ place }) => pileAt(place)[0] === "cell");
    const order = this.orderOfCells(view.cells ?? []);
    return layout.boxes.flatMap((box) => {
      const [kind, number] = pileAt(box.place);
      const shownAs = kind === "cell" ? order[number] : number;
      const corner = kind === "cell" ? cells[shownAs] : box;
      const [x, y] = [width / 2 + (corner.x - layout.width / 2) * scale, corner.y * scale];
      const size = { width: box.width * scale, height: box.height * scale };
      const run = view.removed.find(([highest]) => highest === box.card)?.toReversed();
      const placed = { ...box, kind, number, shownAs, x, y, ...size };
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
      const key = `${box.kind}${box.shownAs}`;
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
    const inOrder = (a, b) => (a.kind === "cell" && b.kind === "cell" ? a.shownAs - b.shownAs : 0);
    this.piles = [...piles.values()].sort(inOrder);
    for (const pile of this.piles) this.label(pile);
    const kept = new Set([...this.piles, ...this.cards]);
    for (const each of old.values()) if (!kept.has(each)) each.element.remove();
    const [{ width, height }, lowest] = [boxes[0], Math.max(...boxes.map(({ y }) => y))];
    this.cardHeight = height;
    setVariables(this.element, { card: `${width}px`, depth: `${lowest + height + 4}px` });
    this.markWhatGoesOn();
  }

  placePile(pile, { kind, number, shownAs, x, y }) {
    pile.element ??= this.element.appendChild(make("button", { className: `pile ${kind}` }));
    pile.element.dataset.pile = pile.key;
    pile.element.ariaHidden = pile.element.disabled = !(kind in IN_PILE);
    setVariables(pile.element, { x: `${x}px`, y: `${y}px` });
    return Object.assign(pile, {
      kind,
      number,
      shownAs,
      y,
      cards: [],
      takesCards: kind in IN_PILE,
    });
  }

  label({ element, kind, number, shownAs, cards }) {
    const [{ screen }, { about, deals_left: count }] = [this, this.scene];
    const text = {
      column: number + 1,
      cell: shownAs === 0 && screen.word("cells"),
      reserve: about.deals > 1 ? screen.word("dealsLeft", { count }) : screen.word("reserve"),
    }[kind];
    element.replaceChildren(make("span", { ariaHidden: true }, text || ""));
    const suit = kind === "foundation" ? SUIT_SIGNS[about.foundation_suits[number]] : "";
    if (suit) element.dataset.suit = `${suit}\ufe0e`;
    const top = cards.at(-1)?.name;
    const name = top ? this.face(top).name : screen.word("empty");
    element.ariaLabel = this.nameIn({ kind, number }, `${name}${suit && !top ? ` ${suit}` : ""}`);
    if (kind === "reserve" && count) cards.at(-1).element.ariaDescription = text;
  }

  nameIn({ kind, number }, card) {
    return this.screen.word(IN_PILE[kind] ?? "inReserve", { card, number: number + 1 });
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
    setVariables(element, { x: `${x}px`, y: `${y}px`, level: depth, wait: `${wait}ms` });
    element.dataset.pile = pile.key;
    element.disabled = down ? pile.takesCards : ["removed", "foundation"].includes(pile.kind);
    element.ariaHidden = element.disabled;
    element.ariaLabel = this.nameIn(
      pile,
      name ? this.face(name).name : this.screen.word("faceDown"),
    );
    Object.assign(card, { pile, y, spot: { down, level: pile.cards.length } });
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
    const piles = this.ofKind(to).toSorted((a, b) => a.number - b.number);
    if (to === "cell") return piles.find(({ cards }) => !cards.length);
    return this.foundationsOf(name)[0];
  }

  foundationsOf(name) {
    const suits = this.scene.about.foundation_suits;
    return this.ofKind("foundation").filter(({ number }) => suits[number] === name[1]);
  }

  lightTargets(card) {
    const { targets = [], to_cell, to_foundation } = this.scene?.cards[card?.name] ?? {};
    const piles = targets.map((column) => this.pileFor(column + 1));
    if (to_cell) piles.push(...this.ofKind("cell").filter(({ cards }) => !cards.length));
    if (to_foundation) piles.push(...this.foundationsOf(card.name));
    this.mark("target", piles);
    this.mark(
      "takes",
      piles.map((pile) => pile.cards.at(-1)),
    );
  }

  // Lights both ends of a move, such as "5S>7" or "reserve", and brings them in sight.
  point(move = "") {
    const [name, to] = move.split(">");
    const pile = to && this.pileFor(to, name);
    const ends = [pile && (pile.cards.at(-1) ?? pile), this.card(name)].filter(Boolean);
    if (move === "reserve") ends.push(...this.ofKind("reserve").map(({ cards }) => cards.at(-1)));
    const [{ area }, height] = [this, this.cardHeight];
    for (const { y } of ends) {
      area.scrollTop = clamp(y + height - area.clientHeight, area.scrollTop, y - height / 3);
    }
    this.pointed = move;
    this.mark("hinted", ends);
    this.mark("aim", [pile]);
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
