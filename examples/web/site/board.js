// Puts a sprite on each box of the library's layout. A card keeps its sprite, so it glides.
import { $, all, make, word } from "./page.js";

export const element = $("board");
export const area = element.parentElement;
export let sprites = new Map(); // in drawing order, each with its `box`
export let art; // the library's pictures of the cards

// A lane is what the player picks from or drops on: "0", "cell0", "reserve" or "removed".
const isColumn = (lane) => /^\d/.test(lane);
export const isCell = (lane) => lane.startsWith("cell");
export const face = (card) => art.faces[card.split("#")[0]];
export const inLane = (name) => [...sprites.values()].filter(({ box }) => box.lane === `${name}`);
const clamp = (least, value, most) => Math.min(Math.max(least, value), most);

function laneOf(place) {
  if (!place) return "removed";
  return "cell" in place ? `cell${place.cell}` : String(place.column ?? "reserve");
}

// Starts afresh, so that nothing glides.
export function reset(newArt = art) {
  art = newArt;
  sprites.clear();
  element.replaceChildren();
  area.scrollTop = 0;
}

export function show({ boxes }, { view, cards }, events = []) {
  const old = sprites;
  const focused = document.activeElement?.box;
  const reserve = topOf("reserve")?.box;
  const cardsOf = (kind) => events.flatMap((e) => (e.kind === kind ? (e.cards ?? e.card) : []));
  const pile = ({ card }) => view.removed.find((run) => run[0] === card)?.toReversed() ?? [card];
  const handling = (card) => cards[card] ?? { stack: [card], targets: [] };
  const spread = (box) => pile(box).map((card) => ({ ...box, ...handling(card), card }));
  sprites = new Map();
  boxes.flatMap(spread).forEach((box, depth) => {
    box.lane = laneOf(box.place);
    const key = box.card ?? `${box.lane} ${box.place.index} ${box.face_down}`;
    const dealt = cardsOf("reserve-dealt").includes(box.card);
    const sprite = old.get(key) ?? makeSprite(box, (dealt && reserve) || box);
    if (sprite.box.lane !== box.lane) flash(sprite, "flying");
    if (cardsOf("card-turned").includes(box.card)) flash(sprite, "turning");
    if (cardsOf("run-completed").includes(box.card)) flash(sprite, "shining", 700);
    Object.assign(sprite, { box, ariaLabel: nameOf(box), inert: box.lane === "removed" });
    sprite.dataset.lane = box.lane;
    sprite.style.setProperty("--depth", depth);
    sprites.set(key, sprite);
  });
  for (const [key, sprite] of old) if (!sprites.has(key)) sprite.remove();
  if (focused && !document.activeElement?.box) (topOf(focused.lane) ?? topOf(0)).focus();
  element.style.setProperty("--card", `${boxes[0].width}px`);
  element.style.height = `${Math.max(...boxes.map((box) => box.y + box.height)) + 4}px`;
  settle();
  labelLanes();
}

// Puts sprites where they belong, or that far from it. A place to drop on stays in sight.
export function settle(some = sprites.values(), dx = 0, dy = 0) {
  const { scrollTop, clientHeight } = area;
  for (const sprite of some) {
    const { x, y, height } = sprite.box;
    const pinned = sprite.matches(".target, .aim:not(.lifted)");
    sprite.y = pinned ? clamp(scrollTop, y, scrollTop + clientHeight - height / 2) : y;
    sprite.style.translate = `${x + dx}px ${sprite.y + dy}px`;
  }
}

export function lanes() {
  const names = [...sprites.values()].map(({ box }) => box.lane);
  return [...new Set(names)].filter((lane) => lane !== "removed");
}

// A lane's top card, or its outline when it is empty. "cell" is the first empty cell.
export function topOf(name) {
  if (name !== "cell") return inLane(name).at(-1);
  return [...sprites.values()].find(({ box }) => isCell(box.lane) && !box.card);
}

// The lane under a point of the board. A column takes a drop at any height.
export function laneAt(x, y) {
  const under = ({ box, y: top }) =>
    Math.abs(x - box.x - box.width / 2) <= 0.55 * box.width &&
    (isColumn(box.lane) || (y >= top && y <= top + box.height));
  return [...sprites.values()].findLast(under)?.box.lane;
}

// Lights both ends of a move, such as "5S>7", "5S>cell" or "reserve", and brings them in sight.
export function point(move = "") {
  const [card, to] = move.split(">");
  const aim = to ? [topOf(Number(to) ? to - 1 : to)] : [];
  const ends = to ? [...aim, sprites.get(card)] : inLane(card);
  for (const { y, height } of ends.map(({ box }) => box)) {
    area.scrollTop = clamp(y + height - area.clientHeight, area.scrollTop, y - height / 4);
  }
  mark("hinted", ends);
  mark("aim", aim);
}

export function mark(name, marked) {
  const old = all(`.${name}`);
  for (const sprite of old) sprite.classList.remove(name);
  for (const sprite of marked) sprite.classList.add(name);
  if (name === "target" || name === "aim") settle([...old, ...marked]);
}

export function flash(sprite, name, duration = 260) {
  sprite.classList.add(name);
  setTimeout(() => sprite.classList.remove(name), duration);
}

function makeSprite({ card, face_down }, start) {
  const sprite = make("button", { tabIndex: -1, box: start });
  sprite.className = card || face_down ? "card" : "space";
  sprite.innerHTML = card ? face(card).svg : face_down ? art.back : "";
  sprite.querySelector("title")?.remove(); // the button is labelled, and needs no tooltip
  if (card) sprite.dataset.card = card;
  sprite.style.translate = `${start.x}px ${start.y}px`;
  element.append(sprite);
  if (start.card !== card) sprite.getBoundingClientRect(); // a glide starts from a laid-out place
  return sprite;
}

function nameOf({ card, face_down, lane }) {
  const name = card ? face(card).name : word(face_down ? "faceDown" : "empty");
  const slots = { card: name, number: Number(lane.replace("cell", "")) + 1 };
  return word(isColumn(lane) ? "inColumn" : isCell(lane) ? "inCell" : "inReserve", slots);
}

function labelLanes() {
  for (const old of all(".label")) old.remove();
  const named = { cell0: word("cells"), reserve: word("reserve") };
  for (const lane of lanes()) {
    const { x, y } = inLane(lane)[0].box;
    const textContent = isColumn(lane) ? Number(lane) + 1 : named[lane];
    const label = make("span", { className: "label", textContent, ariaHidden: true });
    label.style.translate = `${x}px calc(${y}px - 100%)`;
    element.append(label);
  }
}

area.onscroll = () => settle(all(".target, .aim"));
