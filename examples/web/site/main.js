// The buttons, the keys and the dialogs.
import * as coach from "./coach.js";
import { catchUp, change, enqueue, request, restyle, state, table } from "./game.js";
import { $, ifRefused, keep, language, recall, say, tell, translate } from "./page.js";

const form = $("new-form").elements;
const typedNumber = () => form.number.value.replace(/[\s#]/g, "");
const localTime = (now) => new Date(now - now.getTimezoneOffset() * 60_000);
const today = () => localTime(new Date()).toISOString().slice(0, 10);

function deal(event) {
  const choice = event.submitter?.value;
  const number = choice === "today" ? "" : typedNumber();
  if (choice === "cancel") return;
  $("bad-number").hidden = /^(0*[1-9]\d{0,19})?$/.test(number);
  if (!$("bad-number").hidden) return event.preventDefault();
  const rules = {
    variant: form.variant.value,
    reserve_rule: form.anyTime.checked ? "any-time" : "when-stuck",
    completed_runs: form.remove.checked ? "remove" : "stay",
  };
  const level = form.level.value;
  const difficulty = ["any", "winnable"].includes(level) ? null : level;
  coach.cancel();
  if (choice === "today") coach.findDeal(rules, difficulty, today());
  else if (number || level === "any") coach.startGame("deal", rules, number);
  else coach.findDeal(rules, difficulty, null);
}

// A link holds a game's code after its #. It replaces a stored game only if the player says so.
async function followLink() {
  const code = location.hash.slice(1);
  if (!code) return;
  history.replaceState(null, "", location.pathname + location.search);
  const save = await table.call("unpack", code).catch(ifRefused(() => tell("badLink")));
  if (!save || save === state?.save) return;
  if (!state) return change("load", save);
  $("open-link").onclick = () => {
    coach.cancel();
    coach.startGame("load", save);
  };
  $("link-dialog").showModal();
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
    if (!state) await change("first_deal");
    if (notice || !$("message").textContent) tell(notice ?? "welcome");
  } finally {
    $("retry").hidden = Boolean(state);
  }
}

const actions = {
  undo: () => request("undo"),
  redo: () => request("redo"),
  reserve: () => request("play", "reserve"),
  hint: coach.hint,
  rewind: coach.rewind,
  review: coach.reviewGame,
  finish: coach.playToTheEnd,
  cancel: coach.cancel,
  close: coach.closePanel,
  restart() {
    $("new-dialog").close();
    coach.cancel();
    coach.startGame("restart");
  },
  new() {
    form.variant.value = state.view.variant;
    form.variant.value ||= "scorpion"; // a shared game may have house rules
    form.anyTime.checked = state.view.reserve_rule === "any-time";
    form.remove.checked = state.view.completed_runs === "remove";
    form.number.value = "";
    form.level.disabled = false;
    $("bad-number").hidden = true;
    $("new-dialog").showModal();
  },
  share: () =>
    enqueue(async () => {
      $("link").value = new URL(`#${await table.call("code")}`, location);
      $("copied").hidden = true;
      $("share-dialog").showModal();
      $("link").select();
    }),
  copy() {
    $("link").select(); // where the clipboard is refused, the player can still copy it by hand
    navigator.clipboard?.writeText($("link").value).then(() => ($("copied").hidden = false), () => {});
  },
};
const withoutAGame = {
  help: () => $("help-dialog").showModal(),
  language() {
    translate(language() === "en" ? "nb" : "en");
    if (!$("message").dataset.word) say("");
    keep("language", language());
    enqueue(() => state && restyle());
  },
};

function act(name) {
  if (name in withoutAGame) withoutAGame[name]();
  else if (state) actions[name]();
  else if (!$("retry").hidden) enqueue(start); // after a failed download, any button tries again
}

addEventListener("click", ({ target }) => target.dataset?.action && act(target.dataset.action));
addEventListener("keydown", (event) => {
  if (event.altKey || document.querySelector("dialog[open]")) return;
  const plain = { u: "undo", r: "redo", h: "hint", d: "reserve", n: "new" };
  const chords = { z: event.shiftKey ? "redo" : "undo", y: "redo" };
  const name = (event.ctrlKey || event.metaKey ? chords : plain)[event.key.toLowerCase()];
  if (!name) return;
  event.preventDefault();
  act(name);
});
addEventListener("hashchange", () => enqueue(() => state && followLink()));
$("new-form").onsubmit = deal;
form.number.oninput = () => (form.level.disabled = Boolean(typedNumber()));
$("four-colours").checked = recall("fourColours") === "true";
$("four-colours").onchange = ({ target }) => {
  keep("fourColours", target.checked);
  enqueue(() => state && restyle());
};

translate(/^n[bno]/.test(recall("language") ?? navigator.language) ? "nb" : "en");
enqueue(start);
