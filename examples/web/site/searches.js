// The long searches: for a deal, for the turning point, and the review. Play goes on meanwhile.
import * as board from "./board.js";
import { enqueue, isOver, replace, state } from "./game.js";
import { $, complain, language, make, say, tell, word } from "./page.js";
import { BAD_INPUT, on, Python } from "./python.js";

export const thinker = new Python();
const searches = new Map(); // the word for each that is running, and the way to stop it
let review = null;
const judged = (remarks, ...kinds) => remarks.filter(({ judgement }) => kinds.includes(judgement));

// Searches of different kinds all go on. A new one ends only the last of its own kind.
async function search(name, task) {
  cancel(name);
  const stop = new AbortController();
  searches.set(name, stop);
  showSearches();
  await task((method, params) => thinker.call(method, params, stop.signal)).catch(complain);
  if (searches.get(name) === stop) searches.delete(name);
  showSearches();
}

export function cancel(only) {
  for (const [name, stop] of searches) if (name === (only ?? name)) stop.abort();
}

function showSearches() {
  $("search").hidden = !searches.size;
  $("search-name").textContent = [...searches.keys()].map((name) => word(name)).join(" ");
}

export function findDeal(wanted) {
  const params = { ...wanted, winnable: true, budget: 3000, time_limit: 60 };
  const found = ({ game }) => enqueue(() => replace("state", { game }));
  search("searching", (ask) => ask("new", params).then(found, on(BAD_INPUT, () => tell("noDeal"))));
}

export function rewind({ game, save } = state) {
  search("lookingBack", async (ask) => {
    const point = await ask("point_of_no_return", { game, budget: 5000, time_limit: 60 });
    const first = point ? null : (await ask("review", { game, count: 1, samples: 1 })).remarks[0];
    await enqueue(async () => {
      if (state.save.start !== save.start) return;
      if (point) await replace("seek", { game, played: point.index });
      say(first?.deal_message ?? word(point ? "rewound" : "noSlip"));
    });
  });
}

export function reviewGame({ game, save, played } = state) {
  const mine = { game, save, played, language: language(), remarks: [], next: 0 };
  review = mine;
  $("remarks").replaceChildren();
  $("panel").scrollTop = 0;
  showReview();
  search("reviewing", async (ask) => {
    while (mine.next !== null) {
      const { remarks, next } = await ask("review", { game, start: mine.next, count: 10 });
      Object.assign(mine, { remarks: [...mine.remarks, ...remarks], next });
      $("remarks").append(...judged(remarks, "mistake", "unlucky").map(remarkButton));
      showReview();
    }
  });
}

function remarkButton({ index, judgement, message, better, played }) {
  const jump = async () => {
    if (!review) return; // another tab has started another game
    await replace("seek", { game: review.game, played: index });
    board.point(better ?? played);
  };
  const textContent = `${index + 1}. ${message}`;
  return make("button", { className: judgement, textContent, onclick: () => enqueue(jump) });
}

function showReview() {
  $("review").hidden = !review;
  if (!review) return;
  const { played: moves, remarks, next } = review;
  const count = (kind) => judged(remarks, kind).length;
  $("summary").textContent = [
    remarks[0]?.deal_message ?? "",
    word("reviewed", { reached: next ?? moves, moves }),
    word("faults", { mistakes: count("mistake"), unlucky: count("unlucky") }),
    count("unknown") ? word("unjudged", { unknown: count("unknown") }) : "",
  ].join(" ");
}

export function showPanel(heading) {
  $("verdict").textContent = heading;
  $("next-steps").hidden = !heading;
  $("review-button").hidden = !state.played;
  $("rewind").hidden = !state.played || state.view.status === "won";
  $("panel").hidden = !heading && !review;
  showReview();
}

export function closePanel() {
  cancel("reviewing");
  review = null;
  $("panel").hidden = true;
}

addEventListener("table", () => {
  if (review && review.save.start !== state.save.start) closePanel(); // it belongs to its game
  if (review && review.language !== language()) reviewGame(review);
  showPanel(isOver() ? state.verdict : "");
  showSearches();
});
