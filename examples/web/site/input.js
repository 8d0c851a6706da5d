// Turns drags, taps and keys into moves. What may move where comes from the library.
import * as board from "./board.js";
import { change, enqueue, tapCard } from "./game.js";
import { $, all } from "./page.js";

const DRAG_AFTER = 7; // pixels
const DOUBLE_CLICK = 450; // milliseconds
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const BUTTONS = { u: "undo", r: "redo", h: "hint", o: "odds-button", n: "new" };
let press = null; // a pointer that is down on a sprite
let held = null; // the sprite that is lifted
let lastTap = null;

const play = (move) => enqueue(() => change("play", { move }));
const stack = () => held?.box.stack.map((card) => board.sprites.get(card)) ?? [];
const apart = (one, other) => Math.hypot(one.pageX - other.pageX, one.pageY - other.pageY);

function lift(sprite) {
  held = sprite?.box.card ? sprite : null;
  const lanes = held ? [...held.box.targets, ...(held.box.to_cell ? ["cell"] : [])] : [];
  board.mark("lifted", stack());
  board.mark("target", lanes.map((lane) => board.topOf(lane)));
}

function drop(lane) {
  const { card, lane: from } = held.box;
  lift(null);
  if (!lane || [from, "reserve", "removed"].includes(lane)) board.settle();
  else play(`${card}>${board.isCell(lane) ? "cell" : Number(lane) + 1}`);
}

function tap({ box }) {
  if (box.card) enqueue(() => tapCard(box.card));
  else if (box.lane === "reserve") play("reserve");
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
addEventListener("click", ({ detail, target }) => detail === 0 && target.box && tap(target));

function step(across, down) {
  const from = document.activeElement;
  if (!from.box) return board.topOf(0).focus();
  const lanes = board.lanes();
  const lane = lanes.at((lanes.indexOf(from.box.lane) + across) % lanes.length);
  const cards = board.inLane(lane).filter(({ box }) => box.card);
  (across ? board.topOf(lane) : cards[cards.indexOf(from) + down])?.focus();
}

addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, shiftKey } = event;
  if (all("dialog[open], select:focus").length || event.altKey || !board.topOf(0)) return;
  const chords = { z: shiftKey ? "redo" : "undo", y: "redo" };
  const button = $((ctrlKey || metaKey ? chords : BUTTONS)[key.toLowerCase()]);
  if (button) button.click();
  else if (ctrlKey || metaKey) return;
  else if (key.toLowerCase() === "d") play("reserve");
  else if (key in ARROWS) step(...ARROWS[key]);
  else if (key === "Escape" && held) drop(null);
  else if (!target.box || (key !== " " && key !== "Enter")) return;
  else if (held) drop(target.box.lane);
  else if (key === " " && target.box.card) lift(target);
  else tap(target);
  event.preventDefault();
});
addEventListener("table", () => lift(null));
