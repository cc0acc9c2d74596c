// Changes the editor's draft, which is kept until the player replaces it. Even that can be undone.

/** @import {Draft, Setting, Sketch} from "../types.js" */

import { moreHelp } from "../actions/coach.js";
import { begin, loadSetting, problemText } from "../actions/games.js";
import { expectOpening, goTo } from "../actions/navigation.js";
import { attempt, checkWritten, notify } from "../actions/notices.js";
import { ask } from "../engine/index.js";
import { readSetting, settingOfView } from "../rules/setting.js";
import { state, update } from "../state.js";
import { writeDraft } from "../storage/records.js";
import { words } from "../text/index.js";
import { sketchOf, stated } from "./sketch.js";

const MAX_UNDOS = 60;
/** A text is read once it has stayed the same for so long. */
const TYPING_PAUSE_MS = 350;

const USUAL = /** @type {Setting} */ (
  readSetting("pegsol 1; lattice: square; goal: any; ##ooo##/##ooo##/ooooooo/ooo.ooo/ooooooo/##ooo##/##ooo##")
);
/** @type {Draft} */
const NEW_DRAFT = { sketch: sketchOf(USUAL, USUAL.start), earlier: [], undone: [], tool: "pegs", text: "" };

export const currentDraft = () => state.draft ?? NEW_DRAFT;

/** @param {Partial<Draft>} change */
export function changeDraft(change) {
  const draft = { ...currentDraft(), ...change };
  update({ draft, notice: undefined });
  checkWritten(writeDraft(draft));
}

/** @param {Sketch} sketch */
export function edit(sketch) {
  const { sketch: before, earlier, tool } = currentDraft();
  if (JSON.stringify(sketch) === JSON.stringify(before)) return;
  const usableTool = sketch.problem && tool === "holes" ? "pegs" : tool;
  changeDraft({ sketch, earlier: [...earlier, before].slice(-MAX_UNDOS), undone: [], tool: usableTool });
}

export function undoEdit() {
  const { sketch, earlier, undone } = currentDraft();
  const last = earlier.at(-1);
  if (last) changeDraft({ sketch: last, earlier: earlier.slice(0, -1), undone: [...undone, sketch] });
}

export function redoEdit() {
  const { sketch, earlier, undone } = currentDraft();
  const next = undone.at(-1);
  if (next) changeDraft({ sketch: next, earlier: [...earlier, sketch], undone: undone.slice(0, -1) });
}

/** Opens the editor on the position of the open game. */
export function editPosition() {
  if (state.session) edit(sketchOf(state.session.setting, state.session.pegs));
  goTo("editor");
}

/** @param {string} name Takes that board. Its usual goal is not the player's, who has not asked for one. */
export const takeBoard = (name) =>
  attempt(async () => {
    const setting = await loadSetting(name);
    edit({ ...sketchOf(setting, setting.start), goal: "any", targets: [] });
  });

/** @type {ReturnType<typeof setTimeout> | undefined} */
let typingTimer;
/** @type {Promise<void> | undefined} */
let lastReading;

/** @param {string} text */
export function changeText(text) {
  changeDraft({ text, tool: "paste" });
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => readText(), TYPING_PAUSE_MS);
}

/** @param {{problem?: string, shape?: "drawn"}} [otherWay] Another way to read the draft's text. */
export function readText(otherWay) {
  clearTimeout(typingTimer);
  typingTimer = undefined;
  const { text } = currentDraft();
  const isCurrent = () => currentDraft().text === text;
  if (!text.trim()) return update({ reading: undefined });
  lastReading = ask({ ask: "view", problem: text, ...otherWay }).then(
    (view) => {
      if (!isCurrent()) return;
      edit(sketchOf(settingOfView(view), view.pegs));
      update({ reading: { notes: view.notes ?? [] } });
    },
    (error) => void (isCurrent() && update({ reading: { error } })),
  );
  return undefined;
}

/** @param {boolean} wantsHelp Opens the draft as a game. */
export const playDraft = (wantsHelp) =>
  attempt(async () => {
    const isWanted = expectOpening();
    if (typingTimer) readText();
    await lastReading;
    if (!isWanted()) return;
    const { sketch, tool } = currentDraft();
    // The board that is shown is then not the one that was pasted, and the error stays in view.
    if (tool === "paste" && state.reading?.error) return;
    if (sketch.holes.length === 0) return notify(() => words.needsHoles);
    if (sketch.goal !== "any" && sketch.targets.length === 0) return notify(() => words.needsTargets);
    const problem = problemText(stated(sketch));
    const isOpen = await begin({ kind: "own" }, problem);
    if (isOpen && wantsHelp) moreHelp();
  });
