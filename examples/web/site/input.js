// Turns drags, taps and keys into requests. What may move where comes from the library.
import { isCell, isColumn } from "./board.js";

const DRAG_AFTER = 7; // pixels
const DOUBLE_CLICK = 450; // milliseconds
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function listen(board, request) {
  let press = null; // a pointer that is down on a sprite
  let held = null; // the sprite that is lifted
  let lastTap = null;

  const stack = () => held?.box.stack.map((card) => board.sprite(card)) ?? [];
  const apart = (one, other) => Math.hypot(one.pageX - other.pageX, one.pageY - other.pageY);

  function lift(sprite) {
    held = sprite?.box.card ? sprite : null;
    const lanes = held ? [...held.box.targets, ...(held.box.to_cell ? ["cell"] : [])] : [];
    board.mark("lifted", stack());
    board.mark("target", lanes.map((lane) => board.top(lane)));
  }

  function drop(lane) {
    const { box } = held;
    lift(null);
    if (lane && lane !== box.lane && (isColumn(lane) || isCell(lane))) request("drop", box.card, lane);
    else board.settle();
  }

  function tap({ box }) {
    if (box.card) request("tap", box.card);
    else if (box.lane === "reserve") request("play", "reserve");
  }

  board.element.onpointerdown = (down) => {
    const sprite = down.target.closest("button");
    if (!sprite || down.button || press) return;
    lift(null);
    press = { sprite, down, dragging: false };
    board.element.setPointerCapture(down.pointerId);
  };

  board.element.onpointermove = (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    if (!press.dragging && apart(event, press.down) > DRAG_AFTER) {
      press.dragging = true;
      lift(press.sprite);
      board.mark("dragged", stack());
    }
    board.settle(stack(), event.pageX - press.down.pageX, event.pageY - press.down.pageY);
  };

  board.element.onpointerup = board.element.onpointercancel = (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    const { sprite, dragging } = press;
    const [card, table] = [sprite, board.element].map((each) => each.getBoundingClientRect());
    const released = event.type === "pointerup";
    press = null;
    board.mark("dragged", []);
    if (held) {
      drop(released && board.laneAt(card.x + card.width / 2 - table.x, event.clientY - table.y));
    } else if (released && !dragging) {
      // The second half of a double click would land on whatever the first one uncovered.
      const soon = event.timeStamp - lastTap?.timeStamp < DOUBLE_CLICK;
      if (soon && apart(event, lastTap) <= DRAG_AFTER) return;
      lastTap = event;
      tap(sprite);
    }
  };

  // A screen reader clicks without a pointer.
  board.element.onclick = ({ detail, target }) => {
    if (detail === 0 && target.box) tap(target);
  };

  function step(across, down) {
    const from = document.activeElement;
    if (!from.box) return board.top(0).focus();
    const lanes = board.lanes().filter((lane) => lane !== "removed");
    const lane = lanes.at((lanes.indexOf(from.box.lane) + across) % lanes.length);
    const cards = board.lane(lane).filter(({ box }) => box.card);
    (across ? board.top(lane) : cards[cards.indexOf(from) + down])?.focus();
  }

  function release() {
    lift(null);
    board.settle();
  }

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (document.querySelector("dialog[open]") || event.altKey || !board.top(0)) return;
    if (key in ARROWS) step(...ARROWS[key]);
    else if (key === "Escape") release();
    else if (!target.box || (key !== " " && key !== "Enter")) return;
    else if (held) drop(target.box.lane);
    else if (key === " " && target.box.card) lift(target);
    else tap(target);
    event.preventDefault();
  });

  return { release: () => lift(null) };
}
