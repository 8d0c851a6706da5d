// Draws a scene: the piles, the cards and the arrows.

const GLIDE_MILLISECONDS = 300;
const OUT_OF_PLAY = ["foundation", "removed"];

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// For a page whose content policy asks for trusted types. No author's or reader's text comes here.
const policy = globalThis.trustedTypes?.createPolicy("scorpion", { createHTML: (text) => text });
const trusted = (markup) => policy?.createHTML(markup) ?? markup;

const noted = (...words) => words.filter(Boolean).join(", ");

function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, value);
  }
}

class Table {
  constructor(root, stage, words) {
    Object.assign(this, { stage, words });
    this.element = root.querySelector(".table");
    this.list = root.querySelector(".piles");
    const [[width, height], [cardWidth, cardHeight]] = [stage.size, stage.cardSize];
    setVariables(this.element, { width, height, cardWidth, cardHeight });

    const view = `0 0 ${cardWidth + 2} ${cardHeight + 2}`;
    const picture = (art) => (art ? `<svg viewBox="${view}" aria-hidden="true">${art}</svg>` : "");
    this.piles = stage.piles.map(([kind, name, target, sign, x, y], index) => {
      const label = make("span", { ariaHidden: true }, kind === "column" ? target : "");
      const innerHTML = trusted(picture(kind === "column" ? stage.noEntry : sign));
      const element = make("button", { className: `pile ${kind}`, tabIndex: -1, innerHTML }, label);
      element.ariaLabel = name;
      setVariables(element, { x, y });
      return { index, kind, name, target, x, y, element, label, takesCards: Boolean(target) };
    });
    this.cards = stage.pieces.map((face, piece) => {
      const [text, name, front] = face ?? [];
      const innerHTML = trusted(picture(stage.back) + picture(front) + picture(stage.padlock));
      const element = make("button", { className: "card", tabIndex: -1, innerHTML });
      return { piece, text, name, element };
    });
    this.arrows = make("div", { className: "arrows", ariaHidden: true });
    this.element.append(...[...this.piles, ...this.cards].map((each) => each.element), this.arrows);
  }

  show(scene, spots, arrows) {
    for (const pile of this.piles) pile.cards = [];
    for (const card of this.cards) {
      const [before, spot] = [card.spot, spots[card.piece]];
      const pile = this.piles[spot.pile];
      Object.assign(card, { spot, pile });
      pile.cards[spot.level] = card;
      // Cards on their way to another pile pass over the rest.
      const above = spot.level + 300;
      if (before && before.pile !== spot.pile) {
        card.element.animate({ zIndex: [above, above] }, GLIDE_MILLISECONDS);
      }
      setVariables(card.element, { x: spot.x, y: spot.y, level: spot.level });
      card.element.classList.toggle("down", spot.down);
      card.element.classList.toggle("lit", Boolean(scene.litPieces?.includes(card.piece)));
      card.locked = Boolean(scene.locked?.includes(card.piece));
      card.element.classList.toggle("locked", card.locked);
      card.element.disabled = spot.down ? pile.takesCards : OUT_OF_PLAY.includes(pile.kind);
      card.element.ariaHidden = card.element.disabled;
      card.element.ariaLabel = spot.down ? this.words.deal : card.name;
      card.element.ariaDescription = noted(pile.name, card.locked && this.words.locked);
    }
    for (const [pile, caption] of Object.entries(scene.captions ?? scene.parent?.captions ?? {})) {
      this.piles[pile].label.textContent = caption;
    }
    for (const pile of this.piles) {
      pile.element.hidden = !pile.takesCards && !pile.cards.length;
      pile.element.classList.toggle("lit", Boolean(scene.litPiles?.includes(pile.index)));
      pile.closed = Boolean(scene.closed?.includes(pile.index));
      pile.element.classList.toggle("closed", pile.closed);
      setVariables(pile.element, { last: pile.cards.at(-1)?.spot.y ?? pile.y });
      const empty = !pile.cards.length && this.stage.empty;
      pile.element.ariaDescription = noted(empty, pile.closed && this.words.closed) || null;
    }
    const shown = this.piles.filter((pile) => !pile.element.hidden);
    this.list.replaceChildren(...shown.map((pile) => this.listed(pile)));
    const path = arrows && `<path d="${arrows}"/>`;
    this.arrows.innerHTML = trusted(`<svg viewBox="0 0 ${this.stage.size}">${path}${path}</svg>`);
  }

  /** A pile for a screen reader: its name, over a list of its cards. */
  listed({ name, cards, closed }) {
    const shown = cards.filter((card) => !card.spot.down);
    const names = shown.map((card) => noted(card.name, card.locked && this.words.locked));
    const hidden = cards.length - names.length;
    if (hidden) names.unshift(this.stage.hidden[hidden - 1]);
    if (!cards.length) names.push(this.stage.empty);
    const list = make("ul", {}, ...names.map((each) => make("li", {}, each)));
    return make("li", {}, noted(name, closed && this.words.closed), list);
  }
}
