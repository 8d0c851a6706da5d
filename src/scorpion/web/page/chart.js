// The chance of winning over a whole game. A slider lies on it, by which the player jumps about.

// A smaller fall in the chance is not marked.
const LEAST_MARKED_FALL = 0.05;

class Chart {
  constructor(screen, onChoice) {
    const slider = screen.$("position");
    Object.assign(this, { screen, slider });
    slider.oninput = onChoice;
    // The table would take these keys for its cards.
    slider.onkeydown = (event) => {
      if (event.key.startsWith("Arrow")) event.stopPropagation();
    };
  }

  // A move has two steps: the player's own, and then that of the card which it shows.
  draw(remarks, count) {
    const [{ $ }, known] = [this.screen, remarks.filter((each) => each.chance_after !== null)];
    const [x, y] = [(index) => `${(100 * index) / count}%`, (chance) => `${100 - 100 * chance}%`];
    const points = known.flatMap(({ index, chance_before, chance_played, chance_after }) => [
      [x(index), y(chance_before)],
      [x(index + 1), y(chance_played)],
      [x(index + 1), y(chance_after)],
    ]);
    const fall = (className, index, from, to) => {
      if (from - to < LEAST_MARKED_FALL) return [];
      const bar = make("i", { className });
      Object.assign(bar.style, { left: x(index), top: y(from), bottom: `${100 * to}%` });
      return bar;
    };
    const falls = known.flatMap(({ index, chance_before, chance_played, chance_after }) => [
      fall("by-move", index + 0.5, chance_before, chance_played),
      fall("by-card", index + 1, chance_played, chance_after),
    ]);
    this.slider.max = count;
    $("plot").dataset.half = this.screen.percent(0.5);
    $("chart").hidden = !known.length;
    $("falls").replaceChildren(...falls.flat());
    if (!known.length) return;
    const outline = [[points[0][0], y(0)], ...points, [points.at(-1)[0], y(0)]];
    $("curve").style.clipPath = `polygon(${outline.map((point) => point.join(" "))})`;
  }

  chosen() {
    return this.slider.valueAsNumber;
  }

  pointAt(played) {
    this.slider.value = played;
  }
}
