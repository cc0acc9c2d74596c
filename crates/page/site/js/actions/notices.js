// Messages about what went wrong, or what has happened beside the game.

/** @import {Notice} from "../state.js" */

import { isBadInput } from "../engine/errors.js";
import { state, update } from "../state.js";
import { words } from "../text/index.js";
import { faultText } from "../text/sentences.js";

/** @type {(text: Notice["text"], action?: Notice["action"]) => void} */
export const notify = (text, action) => update({ notice: { text, action } });

export const dismiss = () => update({ notice: undefined });

/**
 * Tells of an error. If the question was not at fault, it offers to ask again.
 * @type {(error: unknown, retry?: () => unknown) => void}
 */
export function report(error, retry) {
  const action = retry && !isBadInput(error) ? { label: () => words.tryAgain, run: retry } : undefined;
  notify(() => faultText(error), action);
}

/**
 * Does something that may fail, and tells of it if it does.
 * @type {(task: () => Promise<unknown>) => Promise<unknown>}
 */
export const attempt = (task) => task().catch((error) => report(error, () => attempt(task)));

let hasToldOfStorage = false;

/** @param {boolean} isWritten Tells once that the browser keeps nothing, and again if it has kept something since. */
export function checkWritten(isWritten) {
  if (!isWritten && !hasToldOfStorage && !state.notice) notify(() => words.notSaved);
  hasToldOfStorage = !isWritten;
}
