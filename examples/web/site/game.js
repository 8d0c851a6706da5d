// The game on the table. The page holds its code, and stores that after every change.
import * as board from "./board.js";
import { $, all, complain, keep, recall, say, tell, word } from "./page.js";
import { BAD_INPUT, on, Python, REFUSED } from "./python.js";

const GLIDE = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 130; // milliseconds
const READABLE = 0.35; // the strip of a card that holds its rank, as a share of its width
const FINGER = 24; // pixels
const MOST_KEPT = 50; // earlier games

export const table = new Python();
export let state; // the protocol's, with the game's `save` and its description
let stored = null; // the game that this tab last saw in storage
let visited = null; // where the player last jumped to, in a game that is kept already
let minStep = FINGER;
let queue = Promise.resolve();
let queued = 0;

export const isOver = () => state.view.status !== "playing";
export const earlier = () => JSON.parse(recall("earlier") ?? "[]"); // games, the latest first
const localTime = (now) => new Date(now - now.getTimezoneOffset() * 60_000);
const today = () => localTime(new Date()).toISOString().slice(0, 10);

// Changes run one at a time, so quick taps wait for the one before.
export async function enqueue(task) {
  $("board").ariaBusy = ++queued > 0;
  queue = queue.then(() => state && catchUp()).then(task).catch(complain);
  await queue;
  $("board").ariaBusy = --queued > 0;
}

// Every tab follows the stored game, so none can write an older one over it.
export async function catchUp() {
  const game = recall("game");
  if (!game || game === stored) return;
  stored = game;
  say("");
  const setAside = () => {
    keep("unreadable", game);
    tell("noSave");
  };
  await table.call("state", { game }).then(show, on(BAD_INPUT, setAside));
}

// Plays, undoes or redoes.
export async function change(method, params) {
  const call = table.call(method, { game: state.game, ...params });
  const next = await call.catch(on(REFUSED, ({ message }) => refuse(`${message}.`)));
  if (!next) return;
  await become(next);
  if (method === "play") await new Promise((done) => setTimeout(done, GLIDE));
}

export async function tapCard(card) {
  const move = state.cards[card]?.tap;
  if (move) return change("play", { move });
  refuse(word("stuck"));
  board.flash(board.sprites.get(card) ?? board.element, "refused");
}

function refuse(reason) {
  say(isOver() ? `${state.verdict}.` : reason);
  board.settle();
}

// Every other way to another table comes through here, and keeps the game that it leaves.
export async function replace(method, params) {
  const next = await table.call(method, params);
  const { game, title, view, save } = state ?? {};
  const { start, deal_number: number, moves } = save ?? {};
  const count = game === next.game || game === visited ? 0 : moves?.length; // moves at stake
  const taken = [method === "state" && next.game, count && game];
  const games = earlier().filter((each) => !taken.includes(each.game));
  if (count) games.unshift({ game, start, variant: view.variant, title, number, count });
  keep("earlier", JSON.stringify(games.slice(0, MOST_KEPT)));
  visited = method === "seek" ? next.game : null;
  await become({ ...next, events: [], narration: "" });
  if (!count || view.status !== "playing") return;
  tell("kept");
  $("back").hidden = false;
}

// Today's deal is the same for every player, and goes on where they left it.
export async function openToday() {
  const { game } = await table.call("new", { seed: today() });
  const { start } = await table.call("save", { game });
  keep("today", today() + start);
  const games = [{ game: state.game, start: state.save.start }, ...earlier(), { game, start }];
  await replace("state", { game: games.find((each) => each.start === start).game });
}

export async function restyle() {
  const art = await table.call("sprites", { four_colours: $("four-colours").checked });
  const { variants } = await table.call("variants");
  $("variant").replaceChildren(...variants.map(({ name, title }) => new Option(title, name)));
  board.reset(art);
  if (!$("message").dataset.word) say(""); // it may be in the last language
  if (state) await show(await table.call("state", { game: state.game }));
}

function become(next) {
  say("");
  stored = next.game;
  keep("game", stored);
  return show(next);
}

async function show(next) {
  const asked = ["save", "describe"].map((method) => table.call(method, { game: next.game }));
  const [save, description] = await Promise.all(asked);
  if (save.start !== state?.save.start) board.reset();
  state = { ...next, ...description, save };
  for (const title of all("head title, h1")) title.textContent = state.title;
  $("deal-number").textContent = nameOfDeal(save);
  $("rules").textContent = state.rules;
  $("deal-key").hidden = state.view.reserve_count === state.view.reserve.length;
  $("spoken").textContent = state.narration;
  $("table-in-words").textContent = state.table;
  $("score").textContent = state.view.score;
  $("moves").textContent = state.played;
  $("undo").disabled = !state.can_undo;
  $("redo").disabled = !state.can_redo;
  $("back").hidden = true;
  document.body.dataset.status = state.view.status;
  await draw(state.events);
  board.point(state.must_deal ? "reserve" : "");
  dispatchEvent(new Event("table"));
  if ($("message").textContent) return;
  if (isOver()) say(`${state.verdict}.`);
  else if (state.must_deal) tell("mustDeal");
}

function nameOfDeal({ deal_number: number, moves, start }) {
  if (recall("today") === today() + start) return word("today");
  const name = number && word("deal", { number });
  return [name, moves.some((move) => move.position) && word("edited")].filter(Boolean).join(", ");
}

// A long column scrolls sooner than hide its ranks.
async function draw(events) {
  // What opens below the table is counted in, so that the cards keep their size.
  const { clientWidth, clientHeight, offsetTop } = board.area;
  const [controls] = all("#odds:not([hidden]), #status");
  const room = Math.max(clientHeight, controls.offsetTop - offsetTop, 1);
  const height = Math.max(Math.min(room, 500), Math.floor(room * 0.75)); // large cards soon scroll
  const size = [clientWidth || 1, height];
  const layout = await table.call("layout", { game: state.game, size, min_step: minStep });
  const touch = matchMedia("(pointer: coarse)").matches;
  const wanted = Math.round(Math.max(READABLE * layout.boxes[0].width, FINGER * touch));
  if (wanted === minStep) return board.show(layout, state, events);
  minStep = wanted;
  await draw(events);
}

new ResizeObserver(() => state && enqueue(() => draw())).observe(board.area);
addEventListener("storage", () => enqueue(() => {}));
