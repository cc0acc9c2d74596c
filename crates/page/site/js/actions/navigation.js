// Goes from screen to screen. Each is an entry of the browser's history, so its Back button works.

/** @import {Screen} from "../state.js" */

import { state, update } from "../state.js";
import { cancelWork } from "./work.js";

/** How many times the player has gone, or asked to go, somewhere. */
let navigations = 0;

/**
 * Notes that the player has asked for something that takes a while to open.
 * @returns {() => boolean} Tells whether it is still wanted: the player has neither left nor asked for another.
 */
export function expectOpening() {
  navigations += 1;
  const atRequest = navigations;
  return () => navigations === atRequest;
}

/** @param {Screen} screen */
function show(screen) {
  navigations += 1;
  cancelWork();
  update({ screen, notice: undefined, isSheetOpen: false });
}

/** @param {Screen} screen */
export function goTo(screen) {
  if (screen !== state.screen) history.pushState({ screen }, "");
  show(screen);
}

/** Shows the screen that the history has now, as after a reload or a step back. */
export function followHistory() {
  /** @type {{screen?: Screen} | null} */
  const entry = history.state;
  show(entry?.screen ?? "play");
}
