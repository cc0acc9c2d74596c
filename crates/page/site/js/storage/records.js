// The browser's storage, at version 2. Each game has a record of its own, so two tabs never write over each other's.

/** @import {Draft, Game, Preferences, Trophies} from "../types.js" */

import { isDraft, isGame, isObject, isTrophies } from "./validate.js";

const VERSION = 2;
export const PREFIX = "pegsol/";
const GAME_PREFIX = `${PREFIX}game/`;
const UNREADABLE = "pegsol-unreadable";

/** Whether a record could not be read, and has been set aside. */
export let hasSetAside = false;

/** The storage, unless the browser refuses it, as some do in a private window. */
export function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/**
 * Moves a record that cannot be read to a key where nothing will overwrite it.
 * @param {string} key
 */
export function setAside(key) {
  hasSetAside = true;
  let free = UNREADABLE;
  for (let number = 2; storage()?.getItem(free); number++) free = `${UNREADABLE}-${number}`;
  if (writeText(free, storage()?.getItem(key) ?? "")) storage()?.removeItem(key);
}

/**
 * @template Value
 * @param {string} key
 * @param {(value: unknown) => value is Value} isSound
 * @returns {Value | undefined}
 */
function read(key, isSound) {
  const text = storage()?.getItem(key);
  if (!text) return undefined;
  const record = parsed(text);
  // A later release may have written it, and will want it back as it is.
  if (isObject(record) && Number(record.version) > VERSION) return undefined;
  if (isObject(record) && record.version === VERSION && isSound(record.value)) return record.value;
  setAside(key);
  return undefined;
}

/** @type {(text: string) => unknown} */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @type {(key: string, text: string) => boolean} Says whether it was written. */
export function writeText(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @type {(key: string, value: unknown) => boolean} */
const write = (key, value) => writeText(key, JSON.stringify({ version: VERSION, value }));

/** @param {string} id */
export const readGame = (id) => read(GAME_PREFIX + id, isGame);
/** @param {Game} game */
export const writeGame = (game) => write(GAME_PREFIX + game.id, game);
/** @param {string} id */
export const removeGame = (id) => storage()?.removeItem(GAME_PREFIX + id);

export function readGames() {
  const keys = Object.keys(storage() ?? {}).filter((key) => key.startsWith(GAME_PREFIX));
  return keys.map((key) => read(key, isGame)).filter((game) => game !== undefined);
}

export const readPreferences = () => /** @type {Partial<Preferences>} */ (read(`${PREFIX}preferences`, isObject) ?? {});
/** @param {Partial<Preferences>} change Only this is changed, because another tab may have changed the rest. */
export const changePreferences = (change) => write(`${PREFIX}preferences`, { ...readPreferences(), ...change });

export const readTrophies = () => read(`${PREFIX}trophies`, isTrophies);
/** @param {Trophies} trophies */
export const writeTrophies = (trophies) => write(`${PREFIX}trophies`, trophies);

export const readDraft = () => read(`${PREFIX}draft`, isDraft);
/** @param {Draft} draft */
export const writeDraft = (draft) => write(`${PREFIX}draft`, draft);
