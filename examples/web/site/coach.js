// All that needs the solver. It has a worker of its own, so the page answers while it searches.
import { board, change, enqueue, request, state } from "./game.js";
import { $, complain, ifRefused, language, say, tell, words } from "./page.js";
import { Python } from "./python.js";

const thinker = new Python("Thinker");
let search = null; // the one that the player is waiting for
let review = null;
let finish = { save: null, moves: [] }; // moves that win, once no card is hidden

export function cancel() {
  if (!search) return;
  thinker.stop();
  search = null;
  $("cancel").hidden = true;
  say("");
}

// A new search ends the one before it, so an old answer never arrives late.
async function think(word, task) {
  cancel();
  const mine = (search = {});
  tell(word);
  $("cancel").hidden = false;
  await task().catch(complain);
  if (search !== mine) return;
  search = null;
  $("cancel").hidden = true;
  if ($("message").dataset.word === word) say("");
  offerFinish();
}

export function findDeal(rules, difficulty, seed) {
  const found = (number) => startGame("deal", rules, number);
  const ask = () => thinker.call("find_deal", rules, difficulty, seed);
  return think("searching", () => ask().then(found, ifRefused(() => tell("noDeal"))));
}

export function startGame(method, ...args) {
  review = null;
  return request(method, ...args);
}

export async function hint() {
  await enqueue(() => {});
  const { save, view, verdict } = state;
  if (view.status !== "playing") {
    say(`${verdict}.`);
    return showPanel(verdict);
  }
  if (search && $("message").dataset.word === "thinking") return;
  await think("thinking", async () => {
    const found = await thinker.call("hint", save);
    if (state.save !== save) return;
    if (!found) return showPanel(words().noHint);
    say(found.text[language()]);
    board.point(found.move);
  });
}

export function rewind() {
  const { save } = state;
  return think("lookingBack", async () => {
    const index = await thinker.call("slip", save);
    if (state.save !== save) return;
    if (index !== null) await request("load", save, index);
    tell(index === null ? "noSlip" : "rewound");
  });
}

export function reviewGame() {
  return think("reviewing", async () => {
    const mine = (review = { save: state.save, moves: state.moves, remarks: [], done: false });
    showReview();
    $("panel").scrollTop = 0;
    await thinker.call("begin_review", mine.save);
    while (review === mine && !mine.done) {
      const remark = await thinker.call("next_remark");
      remark ? mine.remarks.push(remark) : (mine.done = true);
      showReview();
    }
  });
}

function showReview() {
  $("review").hidden = !review;
  if (!review) return;
  const { save, moves, remarks, done } = review;
  const judged = (...kinds) => remarks.filter(({ judgement }) => kinds.includes(judgement));
  const reached = done ? moves : (remarks.at(-1)?.index ?? -1) + 1;
  const counts = ["mistake", "unlucky", "unknown"].map((kind) => judged(kind).length);
  Object.assign($("progress"), { max: moves, value: reached, hidden: done });
  $("summary").textContent = words().summary(reached, moves, ...counts);
  // Buttons that are there already stay, since the player may be pressing one.
  const list = $("remarks");
  if (!remarks.length) list.replaceChildren();
  judged("mistake", "unlucky").forEach(({ index, judgement, move, text }, row) => {
    const button = list.children[row] ?? list.appendChild(document.createElement("button"));
    button.className = judgement;
    button.textContent = `${index + 1}. ${text[language()]}`;
    button.onclick = () =>
      enqueue(async () => {
        await change("load", save, index);
        board.point(move);
      });
  });
}

function showPanel(heading) {
  $("verdict").textContent = heading;
  $("next-steps").hidden = !heading;
  $("review-button").hidden = !state.moves;
  $("rewind").hidden = !state.moves || state.view.status === "won";
  $("panel").hidden = !heading && !review;
  showReview();
}

export function closePanel() {
  if (review && !review.done) cancel();
  review = null;
  $("panel").hidden = true;
}

export function playToTheEnd() {
  const { save, moves } = finish;
  enqueue(async () => {
    for (const move of state.save === save ? moves : []) await change("play", move);
  });
}

// Asking also starts the worker early, so that the first hint is quick.
async function offerFinish() {
  const { save } = state;
  $("finish").hidden = finish.save !== save || !finish.moves.length;
  if (search || finish.asking || finish.save === save) return;
  finish.asking = true;
  const moves = await thinker.call("finish", save).catch(() => []);
  await enqueue(() => (finish = { save, moves })); // not while the cards are still moving
  offerFinish();
}

addEventListener("table", () => {
  showPanel(state.view.status === "playing" ? "" : state.verdict);
  offerFinish();
});
