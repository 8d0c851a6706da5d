// The game on the table. It lives in Python (see bridge.py), and is stored after every change.
import { Board } from "./board.js";
import { listen } from "./input.js";
import { $, complain, ifRefused, keep, language, recall, say, tell, words } from "./page.js";
import { Python } from "./python.js";

const GLIDE = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 130; // milliseconds
const area = $("board").parentElement;
export const table = new Python("Table");
export const board = new Board($("board"));
export let state;
const input = listen(board, request);
let art;
let stored = null; // the save that this tab last saw in storage
let queue = Promise.resolve();
let queued = 0;

// Changes run one at a time, so quick taps wait for the one before.
export function enqueue(task) {
  $("board").ariaBusy = ++queued > 0;
  queue = queue.then(task).catch(complain);
  return queue.then(() => ($("board").ariaBusy = --queued > 0));
}

export function request(method, ...args) {
  return enqueue(() => change(method, ...args));
}

export async function change(method, ...args) {
  await catchUp();
  const answer = await table.call(method, ...args);
  if (answer.refusal) {
    say(`${answer.refusal}.`);
    board.settle();
  } else if (answer.stuck) {
    tell("stuck");
    board.flash(board.sprite(answer.stuck) ?? board.element, "refused");
  } else {
    say("");
    keep("game", answer.save);
    stored = recall("game");
    await show(answer);
    if (answer.events) await new Promise((done) => setTimeout(done, GLIDE));
  }
}

// Every tab follows the stored game, so none can write an older one over it.
export async function catchUp() {
  if (stored === recall("game")) return;
  const save = (stored = recall("game"));
  if (!save) return;
  say("");
  const setAside = () => (keep("unreadable", save), tell("badSave"));
  await table.call("load", save).then(show, ifRefused(setAside));
}

export async function restyle() {
  art = await table.call("configure", language(), $("four-colours").checked);
  const options = Object.entries(art.variants).map(([name, title]) => new Option(title, name));
  $("variant").replaceChildren(...options);
  board.reset(art, words());
  if (state) await show(await table.call("state"));
}

async function show(next) {
  if (next.start !== state?.start) board.reset(art, words());
  const { status, score } = (state = next).view;
  const name = [next.number && `${words().deal} ${next.number}`, next.edited && words().edited];
  $("title").textContent = document.title = next.title;
  $("deal-number").textContent = name.filter(Boolean).join(", ");
  $("rules").textContent = next.rules;
  $("deal-key").hidden = next.view.reserve_count === next.view.reserve.length;
  $("spoken").textContent = next.said ?? "";
  $("score").textContent = score;
  $("moves").textContent = next.moves;
  $("undo").disabled = !next.can_undo;
  $("redo").disabled = !next.can_redo;
  document.body.dataset.status = status;
  dispatchEvent(new Event("table"));
  input.release();
  board.mark("hinted", []);
  await draw(next.events);
  if (next.must_deal) board.point("reserve");
  if ($("message").textContent) return;
  if (status !== "playing") say(`${next.verdict}.`);
  else if (next.must_deal) tell("mustDeal");
}

async function draw(events) {
  // A panel below the table is counted in, so that the cards keep their size when it opens.
  const height = Math.max(area.clientHeight, $("status").offsetTop - area.offsetTop, 1);
  const size = [area.clientWidth || 1, height];
  board.show(await table.call("arrange", ...size, matchMedia("(pointer: coarse)").matches), events);
}

new ResizeObserver(() => state && enqueue(() => draw())).observe(area);
addEventListener("storage", () => state && enqueue(catchUp));
