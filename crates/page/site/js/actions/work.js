// A search that the player has asked for, and waits for. There is one at a time.

/** @import {Progress} from "../types.js" */

import { state, update } from "../state.js";
import { progressText } from "../text/sentences.js";
import { report } from "./notices.js";

export const cancelWork = () => state.work?.cancel();

/**
 * Shows that a task is under way, and lets the player cancel it. It also ends when the position or the screen changes.
 * @param {(signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<unknown>} task
 */
export async function work(task) {
  cancelWork();
  const controller = new AbortController();
  const cancel = () => {
    controller.abort();
    if (state.work?.cancel === cancel) update({ work: undefined });
  };
  update({ work: { cancel }, notice: undefined });
  /** @param {Progress} progress It may come hundreds of times a second, which is too often to draw the page. */
  const onProgress = (progress) => {
    if (state.work?.cancel !== cancel || progressText(progress) === progressText(state.work.progress)) return;
    update({ work: { cancel, progress } });
  };
  try {
    await task(controller.signal, onProgress);
  } catch (error) {
    if (!controller.signal.aborted) report(error, () => work(task));
  }
  if (state.work?.cancel === cancel) update({ work: undefined });
}
