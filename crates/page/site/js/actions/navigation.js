// Goes from screen to screen. Each is an entry of the browser's history, so its Back button works.

/** @import {Screen} from "../state.js" */

import { state, update } from "../state.js";
import { cancelWork } from "./work.js";

/** @param {Screen} screen */
function show(screen) {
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
