// Brings version 1 of the storage up to date. That was one document, with the last two games and two preferences.

import { newGame } from "./new-game.js";
import { changePreferences, parsed, setAside, storage, writeGame } from "./records.js";
import { isLine, isObject } from "./validate.js";

const KEY = "pegsol";

/** Says whether there was such a document. It is removed only once all of it has been written anew. */
export function migrate() {
  const text = storage()?.getItem(KEY);
  if (!text) return false;
  const old = parsed(text);
  const lines = isObject(old) ? [old.previous, old.game].filter((line) => line !== undefined) : [];
  if (!isObject(old) || old.version !== 1 || !lines.every(isLine)) {
    setAside(KEY);
    return false;
  }
  const games = lines.map(({ problem, jumps, at }) => ({ ...newGame({ kind: "own" }, problem), jumps, at }));
  const language = /** @type {const} */ (["en", "ru"]).find((code) => code === old.language);
  const preferences = { light: old.light === true, language, lastGame: games.at(-1)?.id };
  if (games.every(writeGame) && changePreferences(preferences)) storage()?.removeItem(KEY);
  return true;
}
