// What every part of the page shares: its language, the line of messages, and storage.
import { NO_PYTHON, STOPPED } from "./python.js";
import { WORDS } from "./words.js"; // serve.py writes this from words.py and the catalogues

export const $ = (id) => document.getElementById(id);
export const all = (selector) => document.querySelectorAll(selector);
export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
export const language = () => document.documentElement.lang;
export const LANGUAGES = Object.keys(WORDS);

export function word(name, slots = {}) {
  const { count } = slots;
  const entry = WORDS[language()][name];
  const text = entry.forms?.[entry.choices[count < 100 ? count : 100 + (count % 100)]] ?? entry;
  return text.replace(/{(\w+)}/g, (slot, key) => slots[key] ?? slot);
}

// Takes the first of the wanted languages that the site has.
export function translate(...wanted) {
  const codes = wanted.flatMap((code) => [code, code.split("-")[0].replace(/^n[no]$/, "nb")]);
  const code = codes.find((each) => LANGUAGES.includes(each)) ?? "en";
  document.documentElement.lang = $("language").value = $("language-code").textContent = code;
  for (const each of all("[data-word]")) each.textContent = word(each.dataset.word);
  for (const each of all("[data-label]")) each.ariaLabel = word(each.dataset.label);
  $("number").placeholder = word("random");
}

export function say(text) {
  delete $("message").dataset.word;
  $("message").textContent = text;
}

// Says one of the page's own sentences, which then follows the language.
export function tell(name) {
  say(word(name));
  $("message").dataset.word = name;
}

export function complain(error) {
  if (error.code === STOPPED) return;
  if (error.code === NO_PYTHON) return tell("noDownload");
  tell("failed");
  reportError(error);
}

const unstored = new Map(); // what the browser refused, kept for as long as the page is open

export function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(`scorpion.${key}`);
  } catch {
    return null;
  }
}

export function keep(key, text) {
  try {
    localStorage.setItem(`scorpion.${key}`, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
    tell("noStorage");
  }
}
