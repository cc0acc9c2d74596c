// The language of the page: the one chosen before, or else the browser's.

import { kept } from "../store.js";
import { en } from "./en.js";
import { ru } from "./ru.js";

const wanted = [String(kept.language), ...navigator.languages].map((tag) => tag.slice(0, 2));

export const language = wanted.find((code) => code === "en" || code === "ru") ?? "en";
export const words = language === "ru" ? ru : en;
export const number = new Intl.NumberFormat(language).format;
