// The hint, the odds and the way to finish, which all go by what the player can see.
import * as board from "./board.js";
import { change, enqueue, isOver, state, table } from "./game.js";
import { $, complain, language, make, say, tell, word } from "./page.js";
import { showPanel, thinker } from "./searches.js";

let plan = []; // what is left of the last hint's moves
let finish = []; // moves that win, once no card is hidden
let studying = false;

// A hint is quick, so it does not wait behind a long search.
export async function hint() {
  const { game, played, verdict } = state;
  tell("thinking");
  const found = await table.call("hint", { game, time_limit: 2 });
  const ending = isOver() ? verdict : word("noHint");
  say(found?.message ?? `${ending}.`);
  if (!found) return showPanel(ending);
  showPlan(found.line.map((move, i) => ({ move, message: `${found.plan[i]}.`, at: played + i })));
}

function showPlan(steps) {
  plan = steps;
  $("plan").hidden = plan.length < 2;
  $("plan-moves").replaceChildren(...plan.map(({ move, message }) => chip(move, message)));
  if (plan.length) board.point(plan[0].move);
}

// A move as a small button: the top of its card, and where it goes.
function chip(move, message, note = "") {
  const [card, to] = move.split(">");
  const button = make("button", { ariaLabel: `${message} ${note}`, onclick: () => say(message) });
  button.append(make("i", { innerHTML: to ? board.face(card).svg : board.art.back }));
  button.append(to ? `→ ${to.replace("cell", "◯")}` : word("reserve"));
  button.append(make("b", { textContent: note }));
  return button;
}

function oddsChip({ move, message, odds: { winnable, unwinnable, unknown } }) {
  const ways = winnable + unwinnable + unknown;
  const percent = new Intl.NumberFormat(language(), { style: "percent" });
  const [least, most] = [winnable / ways, (winnable + unknown) / ways];
  const share = unknown ? percent.formatRange(least, most) : percent.format(least);
  const sentences = [`${message}.`, ways > 1 && word("ways", { ways, count: winnable })];
  if (unknown) sentences.push(word("unjudged", { unknown }));
  const button = chip(move, sentences.filter(Boolean).join(" "), share);
  button.addEventListener("click", () => board.point(move));
  return button;
}

// Works in the background, and skips the tables that pass meanwhile.
export async function study() {
  const wantsOdds = () => $("odds-button").ariaPressed === "true" && !isOver();
  const [asked, withOdds, { game, view }] = [state, wantsOdds(), state];
  $("odds").hidden = !withOdds;
  $("odds-moves").textContent = word("thinking");
  if (studying) return;
  studying = true;
  const ask = (method, params) => thinker.call(method, { game, ...params }).catch(complain);
  const hidden = view.reserve_count > view.reserve.length || view.columns.some((c) => c.face_down);
  const odds = withOdds && (await ask("odds", { samples: 50, time_limit: 5 }));
  const win = !hidden && !isOver() && (await ask("auto_finish", { budget: 3000 }));
  await enqueue(() => {}); // not while the cards are still moving
  studying = false;
  if (state !== asked || wantsOdds() !== withOdds) return study();
  $("odds-moves").replaceChildren(...(odds?.moves ?? []).map(oddsChip));
  finish = win?.moves ?? [];
  $("finish").hidden = !finish.length;
}

export async function playToTheEnd() {
  for (const move of finish) await change("play", { move });
}

addEventListener("table", () => {
  const [step, ...rest] = plan;
  const followed = state.played - 1 === step?.at && state.save.moves[step.at] === step.move;
  showPlan(followed ? rest : []);
  if (plan.length) say(plan[0].message);
  finish = [];
  $("finish").hidden = true;
  study();
});
