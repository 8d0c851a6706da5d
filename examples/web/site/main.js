// The buttons, the keys and the dialogs.
import * as coach from "./coach.js";
import { catchUp, change, earlier, enqueue, openToday, replace, restyle, state } from "./game.js";
import "./input.js";
import { $, keep, LANGUAGES, make, recall, say, tell, translate, word } from "./page.js";
import { BAD_INPUT, on } from "./python.js";
import * as searches from "./searches.js";

// A search for these would often find nothing in its minute.
const TOO_RARE = {
  easy: ["farmers-wife", "double-scorpion", "triple-scorpion"],
  medium: ["double-scorpion", "triple-scorpion"],
};
const DEAL_NUMBER = /^(0*[1-9]\d{0,19})?$/;
const form = $("new-form").elements;
const typedNumber = () => form.number.value.replace(/[\s#]/g, "");

// The player has chosen a game, so a search for another must not replace it later.
function choose(task) {
  $("new-dialog").close();
  searches.cancel("searching");
  enqueue(task);
}

const resume = (game) => choose(() => replace("state", { game }));

function deal(event) {
  if (event.submitter?.value === "cancel") return;
  const [number, level] = [typedNumber(), form.level.value];
  const rules = {
    variant: form.variant.value,
    reserve_rule: form.anyTime.checked ? "any-time" : "when-stuck",
    completed_runs: form.remove.checked ? "remove" : "stay",
  };
  if (number || level === "any") choose(() => replace("new", { ...rules, number: number || null }));
  else searches.findDeal({ ...rules, difficulty: level === "winnable" ? null : level });
}

function checkChoices() {
  form.number.setCustomValidity(DEAL_NUMBER.test(typedNumber()) ? "" : word("badNumber"));
  form.level.disabled = Boolean(typedNumber());
  for (const option of form.level.options) {
    option.hidden = option.disabled = TOO_RARE[option.value]?.includes(form.variant.value);
    if (option.hidden && option.selected) form.level.value = "winnable";
  }
}

function earlierButton({ game, variant, title, number, count }) {
  const name = [...form.variant.options].find(({ value }) => value === variant)?.text ?? title;
  const parts = [name, number && word("deal", { number }), word("played", { count })];
  const textContent = parts.filter(Boolean).join(" · ");
  return make("button", { type: "button", textContent, onclick: () => resume(game) });
}

// A link holds a game's code after its #. The sentence around it may have added punctuation.
async function followLink() {
  const game = location.hash.replace(/%[\da-f]{2}|[^\w-]/gi, "");
  if (!game) return;
  history.replaceState(null, "", location.pathname + location.search);
  await replace("state", { game }).catch(on(BAD_INPUT, () => tell("badLink")));
}

async function start() {
  $("retry").hidden = true;
  tell("loading");
  try {
    await restyle();
    say("");
    await catchUp();
    await followLink();
    const notice = $("message").dataset.word;
    if (!state) await replace("new", { winnable: true });
    if (notice || !$("message").textContent) tell(notice ?? "welcome");
  } finally {
    $("retry").hidden = Boolean(state);
  }
}

const actions = {
  undo: () => enqueue(() => state.can_undo && change("undo")),
  redo: () => enqueue(() => state.can_redo && change("redo")),
  hint: () => enqueue(coach.hint),
  finish: () => enqueue(coach.playToTheEnd),
  rewind: searches.rewind,
  review: searches.reviewGame,
  cancel: searches.cancel,
  close: searches.closePanel,
  today: () => choose(openToday),
  restart: () => choose(() => replace("restart", { game: state.game })),
  back: () => resume(earlier()[0].game),
  odds() {
    $("odds-button").ariaPressed = $("odds-button").ariaPressed === "false";
    coach.study();
  },
  new() {
    searches.thinker.start(); // it loads while the player chooses
    form.variant.value = state.view.variant;
    form.variant.value ||= "scorpion"; // a shared game may have house rules
    form.anyTime.checked = state.view.reserve_rule === "any-time";
    form.remove.checked = state.view.completed_runs === "remove";
    form.number.value = "";
    $("earlier").replaceChildren(...earlier().map(earlierButton));
    $("earlier-games").hidden = !earlier().length;
    checkChoices();
    $("new-dialog").showModal();
  },
  async share() {
    const link = new URL(`#${state.game}`, location).href;
    try {
      await navigator.clipboard.writeText(link);
      say(`${word("copied")} ${word("shareText")}`);
    } catch {
      prompt(word("shareText"), link); // the player can still copy it by hand
    }
  },
};

addEventListener("click", ({ target }) => {
  const name = target.dataset?.action;
  if (!name) return;
  if (name === "help") $("help-dialog").showModal();
  else if (state) actions[name]();
  else if (!$("retry").hidden) enqueue(start); // after a failed download, any button tries again
});
addEventListener("hashchange", () => state && choose(followLink));
// A button that goes out of use hands the focus to the table.
new MutationObserver(() => {
  if (document.activeElement.closest("[hidden], :disabled")) $("board").focus();
}).observe(document.body, { subtree: true, attributeFilter: ["hidden", "disabled"] });

$("new-form").onsubmit = deal;
$("new-form").oninput = checkChoices;
$("four-colours").checked = recall("fourColours") === "true";
$("four-colours").onchange = ({ target }) => {
  keep("fourColours", String(target.checked));
  enqueue(() => state && restyle());
};
for (const code of LANGUAGES) {
  const text = new Intl.DisplayNames(code, { type: "language" }).of(code);
  $("language").append(make("option", { text, value: code, lang: code }));
}
$("language").onchange = ({ target }) => {
  translate(target.value);
  keep("language", target.value);
  enqueue(() => state && restyle());
};

translate(recall("language") ?? "", ...navigator.languages);
enqueue(start);
