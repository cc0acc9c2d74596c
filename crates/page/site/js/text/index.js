// The language of the page: the one that was chosen, or else the browser's.

import { en } from "./en.js";
import { ru } from "./ru.js";

/** @type {"en" | "ru"} */
export let language = "en";
export let words = en;

/** @param {string | undefined} chosen */
export function setLanguage(chosen) {
  const wanted = [String(chosen), ...navigator.languages].map((tag) => tag.slice(0, 2));
  language = wanted.find((code) => code === "en" || code === "ru") ?? "en";
  words = language === "ru" ? ru : en;
}
