// Turns drags, taps and keys into moves. What may move where comes from the library, in `about`.
const DRAG_AFTER = 7; // pixels

export function listen(board, { about, play, stuck }) {
  let press = null; // a pointer that is down on a card
  let held = null; // the card that is lifted

  function lift(card) {
    held = card && about(card) ? card : null;
    board.mark("lifted", held ? about(held).stack.map((each) => board.sprite(each)) : []);
    board.mark("target", held ? about(held).targets.map((column) => board.top(column)) : []);
  }

  function drop(column) {
    const card = held;
    lift(null);
    const stays = column === null || String(column) === board.sprite(card).dataset.column;
    if (stays) return board.layout();
    // With the deck number, the text can mean no other copy.
    play(`${card.includes("#") ? card : `${card}#1`}>${column + 1}`);
  }

  function tap(element) {
    const { card, column } = element.dataset;
    if (!card && column === "reserve") play("reserve");
    else if (about(card)?.tap) play(about(card).tap);
    else if (about(card)) stuck(element);
  }

  board.element.onpointerdown = (event) => {
    const element = event.target.closest("button");
    if (!element || event.button || press) return;
    lift(null);
    press = { element, id: event.pointerId, x: event.clientX, y: event.clientY, starts: null };
    board.element.setPointerCapture(event.pointerId);
  };

  board.element.onpointermove = (event) => {
    if (press?.id !== event.pointerId) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.starts && Math.hypot(dx, dy) > DRAG_AFTER) {
      lift(press.element.dataset.card);
      const sprites = [...board.element.querySelectorAll(".lifted")];
      press.starts = sprites.map((each) => [each, each.style.translate.split(" ").map(parseFloat)]);
      board.mark("dragged", sprites);
    }
    for (const [sprite, [x, y = 0]] of press.starts ?? []) {
      sprite.style.translate = `${x + dx}px ${y + dy}px`;
    }
  };

  board.element.onpointerup = board.element.onpointercancel = (event) => {
    if (press?.id !== event.pointerId) return;
    const { element, starts } = press;
    const { x, width } = element.getBoundingClientRect();
    const released = event.type === "pointerup";
    press = null;
    board.mark("dragged", []);
    if (held) drop(released ? board.columnAt(x + width / 2) : null);
    else if (starts?.length) board.layout(); // the drag was called off
    else if (released) tap(element);
  };

  // A screen reader clicks without a pointer.
  board.element.onclick = (event) => {
    if (event.detail === 0 && event.target.closest("button")) tap(event.target.closest("button"));
  };

  function step(across, down) {
    const lanes = board.columns.map((column, index) =>
      column.length ? column.filter((sprite) => sprite.dataset.card) : [board.slots[index]],
    );
    if (board.reserve.length) lanes.unshift(board.reserve);
    const lane = lanes.findIndex((each) => each.includes(document.activeElement));
    if (lane < 0) return board.top(0).focus();
    const next = lanes.at((lane + across) % lanes.length);
    const depth = across ? next.length - 1 : next.indexOf(document.activeElement) + down;
    next[Math.max(0, Math.min(next.length - 1, depth))].focus();
  }

  const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.altKey || !board.columns.length) return;
    const element = event.target.closest?.("#board button");
    const column = Number(element?.dataset.column);
    if (event.key in arrows) step(...arrows[event.key]);
    else if (event.key === "Escape") lift(null);
    else if (!element || (event.key !== " " && event.key !== "Enter")) return;
    else if (held) drop(Number.isNaN(column) ? null : column);
    else if (event.key === " " && element.dataset.card) lift(element.dataset.card);
    else tap(element);
    event.preventDefault();
  });

  return { release: () => lift(null) };
}
