// Draws a scene: the piles, the cards and the arrows.

const GLIDE_MILLISECONDS = 300;

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A gentle curve with two barbs. */
function arrowPath([x1, y1], [x2, y2]) {
  const sag = x2 >= x1 ? 0.12 : -0.12;
  const [bendX, bendY] = [(x1 + x2) / 2 - (y2 - y1) * sag, (y1 + y2) / 2 + (x2 - x1) * sag];
  const heading = Math.atan2(y2 - bendY, x2 - bendX);
  const barb = (turn) => [x2 - 15 * Math.cos(heading + turn), y2 - 15 * Math.sin(heading + turn)];
  return `M${x1} ${y1}Q${bendX} ${bendY} ${x2} ${y2}M${barb(-0.5)}L${x2} ${y2}L${barb(0.5)}`;
}

function setNumbers(element, numbers) {
  for (const [name, value] of Object.entries(numbers)) {
    element.style.setProperty(`--${name}`, value);
  }
}

export class Table {
  constructor(root, stage, words) {
    Object.assign(this, { stage, words });
    this.element = root.querySelector(".table");
    this.list = root.querySelector(".piles");
    const [[width, height], [cardWidth, cardHeight]] = [stage.size, stage.cardSize];
    setNumbers(this.element, { width, height, cardWidth, cardHeight });

    this.piles = stage.piles.flatMap((pile, index) => {
      if (!pile) return [];
      const [kind, name, x, y] = pile;
      const label = make("span", { ariaHidden: true }, kind === "column" ? index + 1 : name);
      const element = make("button", { className: `pile ${kind}`, tabIndex: -1 }, label);
      setNumbers(element, { x, y });
      const takesCards = kind === "column" || kind === "cell";
      return { index, kind, name, x, y, element, takesCards };
    });
    const art = (numbers) => numbers.map((number) => stage.fragments[number]).join("");
    this.cards = stage.pieces.map((face, piece) => {
      const [name, front = []] = stage.faces[face] ?? [];
      const innerHTML = art(stage.back) + art(front);
      const element = make("button", { className: "card", tabIndex: -1, innerHTML });
      for (const picture of element.children) picture.ariaHidden = true;
      return { piece, name, element };
    });
    this.arrows = make("div", { className: "arrows", ariaHidden: true });
    this.element.append(...[...this.piles, ...this.cards].map((each) => each.element), this.arrows);
  }

  show(scene, arrowsTo) {
    for (const pile of this.piles) pile.cards = [];
    for (const card of this.cards) {
      const [before, spot] = [card.spot, scene.spots[card.piece]];
      const pile = this.pile(spot.pile);
      Object.assign(card, { spot, pile });
      pile.cards[spot.level] = card;
      // Cards on their way to another pile pass over the rest.
      const above = spot.level + 300;
      if (before && before.pile !== spot.pile) {
        card.element.animate({ zIndex: [above, above] }, GLIDE_MILLISECONDS);
      }
      setNumbers(card.element, { x: spot.x, y: spot.y, level: spot.level });
      card.element.classList.toggle("down", spot.down);
      card.element.disabled = spot.down ? pile.takesCards : pile.kind === "removed";
      card.element.ariaHidden = card.element.disabled;
      card.element.ariaLabel = spot.down ? this.words.deal : `${card.name}, ${pile.name}`;
    }
    for (const pile of this.piles) {
      pile.element.hidden = !pile.takesCards && !pile.cards.length;
      pile.element.ariaLabel = this.describe(pile);
    }
    const shown = this.piles.filter((pile) => !pile.element.hidden);
    this.list.replaceChildren(...shown.map((pile) => make("li", {}, this.describe(pile))));
    this.drawArrows(arrowsTo);
  }

  pile(index) {
    return this.piles.find((pile) => pile.index === index);
  }

  describe({ name, cards }) {
    const names = cards.filter((card) => !card.spot.down).map((card) => card.name);
    const hidden = cards.length - names.length;
    if (hidden) names.unshift(`${hidden} ${this.words.faceDown}`);
    return `${name}: ${names.join(", ") || this.words.empty}`;
  }

  drawArrows(scenes) {
    const [width, height] = this.stage.cardSize;
    const drawn = scenes.map((scene, order) => {
      const paths = scene.arrows.map(([piece, to]) => {
        const [from, pile] = [this.cards[piece].spot, this.pile(to)];
        const top = pile.cards.at(-1)?.spot ?? pile;
        const start = [from.x + width / 2, from.y + (from.down ? height - 10 : 13)];
        return arrowPath(start, [top.x + width / 2, top.y + height / 2 + 6]);
      });
      const path = `<path d="${paths.join("")}"/>`;
      return `<g class="${order ? "other" : "main"}">${path}${path}</g>`;
    });
    this.arrows.innerHTML = `<svg viewBox="0 0 ${this.stage.size}">${drawn.reverse().join("")}</svg>`;
  }
}
