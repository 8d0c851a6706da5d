// What every part of the page shares: its language, the line of messages, and storage.
import { WORDS } from "./words.js";

export const $ = (id) => document.getElementById(id);
export const language = () => document.documentElement.lang;
export const words = () => WORDS[language()];

export function translate(code) {
  document.documentElement.lang = code;
  for (const each of document.querySelectorAll("[data-word]")) {
    each.textContent = words()[each.dataset.word];
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.ariaLabel = words()[each.dataset.label];
  }
  $("number").placeholder = words().random;
}

export function say(text) {
  delete $("message").dataset.word;
  $("message").textContent = text;
}

// Says one of the page's own sentences, which then follows the language.
export function tell(word) {
  say(words()[word]);
  $("message").dataset.word = word;
}

export function complain(error) {
  if (error.kind === "stopped") return;
  if (error.kind === "download") return tell("noDownload");
  tell("failed");
  reportError(error);
}

// For `catch`: answers a refusal by the library, whose errors are in English, in the page's words.
export const ifRefused = (answer) => (error) => {
  if (error.kind !== "refused") throw error;
  answer();
};

export function recall(key) {
  try {
    return localStorage.getItem(`scorpion.${key}`);
  } catch {
    return null;
  }
}

export function keep(key, value) {
  try {
    localStorage.setItem(`scorpion.${key}`, value);
  } catch {
    tell("noStorage");
  }
}
