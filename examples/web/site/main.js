// The controls. The game itself lives in Python: see bridge.py.
import { Board } from "./board.js";
import { listen } from "./input.js";
import { Python } from "./python.js";
import { WORDS } from "./words.js";

const $ = (id) => document.getElementById(id);
const table = new Python("Table");
const thinker = new Python("Thinker");
const board = new Board($("board"));
const form = $("new-form").elements;
let language = recall("language") ?? (/^n[bno]/.test(navigator.language) ? "nb" : "en");
let art, state, finishingMoves;
let queue = Promise.resolve();
let queued = 0;

const words = () => WORDS[language];
const say = (text) => ($("message").textContent = text);
const complain = (error) => say(error.message);

function recall(key) {
  try {
    return localStorage.getItem(`scorpion.${key}`);
  } catch {
    return null;
  }
}

function keep(key, value) {
  try {
    localStorage.setItem(`scorpion.${key}`, value);
  } catch {
    say(words().noStorage);
  }
}

// Changes to the game run one at a time, so quick taps wait for the animation before them.
function enqueue(task) {
  $("board").ariaBusy = ++queued > 0;
  queue = queue.then(task).catch(complain);
  return queue.then(() => ($("board").ariaBusy = --queued > 0));
}

async function update(next, animation) {
  input.release();
  board.mark("hinted", []);
  say("");
  keep("game", next.save);
  state = next;
  if (animation) await board.animate(next.events, animation);
  else board.show(next.view, art, words());
  $("spoken").textContent = next.said;
  $("title").textContent = document.title = next.title;
  $("score").textContent = next.view.score;
  $("moves").textContent = next.moves;
  $("undo").disabled = !next.can_undo;
  $("redo").disabled = !next.can_redo;
  $("hint").disabled = next.view.status !== "playing";
  $("verdict").textContent = next.verdict;
  document.body.dataset.status = next.view.status;
  $("finish").hidden = true;
  if (!animation?.speed) offerFinish(next).catch(complain);
}

async function offerFinish(asked) {
  const moves = await thinker.call("finish", asked.save);
  if (state !== asked || !moves.length) return;
  finishingMoves = moves;
  $("finish").hidden = false;
}

async function play(move, animation = {}) {
  const answer = await table.call("play", move);
  if (!answer.refusal) return update(answer, animation);
  say(`${answer.refusal}.`);
  board.layout();
}

async function showHint() {
  await queue;
  const asked = state;
  say(words().thinking);
  const hint = await thinker.call("hint", asked.view, language);
  if (state !== asked) return;
  say(hint ? hint.message : words().noHint);
  if (!hint) return;
  const [card, column] = hint.move.split(">");
  board.mark("hinted", column ? [board.sprite(card), board.top(column - 1)] : board.reserve);
}

async function rewind() {
  say(words().thinking);
  const index = await thinker.call("slip", state.save);
  if (index === null) return say(words().noSlip);
  while (state.moves > index) await update(await table.call("undo"), { backwards: true, speed: 3 });
  say(words().rewound);
}

async function deal() {
  const rules = {
    variant: form.variant.value,
    reserve_rule: form.anyTime.checked ? "any-time" : "when-stuck",
    completed_runs: form.remove.checked ? "remove" : "stay",
  };
  let number = form.number.value;
  if (form.winnable.checked) {
    say(words().searching);
    $("stop").hidden = !state;
    number = await thinker.call("winnable", rules, number).finally(() => ($("stop").hidden = true));
  }
  await enqueue(async () => update(await table.call("deal", rules, number)));
  form.number.value = "";
}

function translate() {
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-word]")) {
    each.textContent = words()[each.dataset.word];
  }
  $("language").textContent = language === "en" ? "Norsk" : "English";
  $("board").ariaLabel = words().table;
  form.number.placeholder = words().random;
}

async function restyle() {
  translate();
  art = await table.call("configure", language, $("four-colours").checked);
  form.variant.replaceChildren(
    ...Object.entries(art.variants).map(([name, title]) => new Option(title, name)),
  );
  if (state) await update(await table.call("state"));
}

const input = listen(board, {
  about: (card) => state.cards[card],
  play: (move) => enqueue(() => play(move)),
  stuck(sprite) {
    board.flash(sprite, "refused");
    say(words().stuck);
  },
});

const actions = {
  undo: () => enqueue(async () => state.can_undo && update(await table.call("undo"), { backwards: true })),
  redo: () => enqueue(async () => state.can_redo && update(await table.call("redo"), {})),
  reserve: () => enqueue(() => play("reserve")),
  hint: () => showHint().catch(complain),
  rewind: () => enqueue(rewind),
  stop: () => thinker.stop(),
  help: () => $("help-dialog").showModal(),
  restart() {
    $("new-dialog").close();
    enqueue(async () => update(await table.call("restart")));
  },
  finish() {
    const asked = state;
    enqueue(async () => {
      for (const move of state === asked ? finishingMoves : []) await play(move, { speed: 2 });
    });
  },
  new() {
    form.variant.value = state.view.variant;
    form.anyTime.checked = state.view.reserve_rule === "any-time";
    form.remove.checked = state.view.completed_runs === "remove";
    $("new-dialog").showModal();
  },
  language() {
    keep("language", (language = language === "en" ? "nb" : "en"));
    enqueue(restyle);
  },
};

addEventListener("click", (event) => state && actions[event.target.dataset?.action]?.());
addEventListener("keydown", (event) => {
  if (!state || event.altKey || document.querySelector("dialog[open]")) return;
  const plain = { u: "undo", r: "redo", h: "hint", d: "reserve", n: "new" };
  const chords = { z: event.shiftKey ? "redo" : "undo", y: "redo" };
  const name = (event.ctrlKey || event.metaKey ? chords : plain)[event.key.toLowerCase()];
  if (!name) return;
  event.preventDefault();
  actions[name]();
});
$("new-form").onsubmit = (event) => {
  if (event.submitter?.value !== "cancel") deal().catch(complain);
};
$("four-colours").checked = recall("fourColours") === "true";
$("four-colours").onchange = ({ target }) => {
  keep("fourColours", target.checked);
  enqueue(restyle);
};

async function start() {
  translate();
  say(words().loading);
  const save = recall("game");
  await restyle();
  let greeting = words().welcome;
  try {
    if (save) await update(await table.call("load", save));
  } catch {
    keep("unreadable", save);
    greeting = words().badSave;
  }
  if (!state) await deal();
  say(greeting);
}

start().catch(complain);
