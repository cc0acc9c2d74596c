// "I am stuck": tap in a position or paste it, and change the holes, the goal and the lattice.

/** @import {Child} from "../dom.js" */
/** @import {Draft, Sketch} from "../types.js" */

import { BoardView } from "../board/view.js";
import { h } from "../dom.js";
import { Refusal } from "../engine/errors.js";
import { header, noticeMessage, speech } from "../screens/frame.js";
import { state } from "../state.js";
import { words } from "../text/index.js";
import { boardName, faultText, noteText } from "../text/sentences.js";
import { button, choice, mainButton, optionsOf, tabs, tool, valueOf } from "../widgets.js";
import {
  changeDraft,
  changeText,
  currentDraft,
  edit,
  playDraft,
  readText,
  redoEdit,
  takeBoard,
  undoEdit,
} from "./actions.js";
import { blank, enlarged, MAX_PLACES, swapped, toggleHole, togglePeg, toggleTarget, withGoal } from "./sketch.js";

const BOARDS = ["english", "european", "triangle:5", "triangle:6", "wiegleb", "diamond41", "hexagon37", "rect:6x6"];
/** With these faults, the text may be a board of an unusual shape, and not a damaged one. */
const ODD_SHAPES = ["short_row", "long_row", "misaligned", "joined_rows", "missing_rows", "disconnected"];
const board = new BoardView();

/** @param {string} place */
function press(place) {
  const { sketch, tool } = currentDraft();
  if (tool === "holes") edit(toggleHole(sketch, place));
  else if (sketch.holes.includes(place)) edit((tool === "goal" ? toggleTarget : togglePeg)(sketch, place));
}

/** @type {(sketch: Sketch, place: string) => string} */
function describe({ holes, pegs, targets }, place) {
  const content = !holes.includes(place) ? words.noHole : pegs.includes(place) ? words.peg : words.empty;
  return [place, content, targets.includes(place) && words.isGoal].filter(Boolean).join(", ");
}

/** @type {(draft: Draft) => Child[]} */
function controls({ sketch, tool, text }) {
  const { lattice } = sketch.grid;
  if (tool === "paste") {
    const oninput = (/** @type {Event} */ event) => changeText(valueOf(event));
    const attributes = { "aria-label": words.pasteHere, placeholder: words.pasteHere, spellcheck: false, wrap: "off" };
    return [h("textarea", { value: text, oninput, autocapitalize: "off", ...attributes })];
  }
  if (tool === "goal")
    return [choice(words.tools.goal, optionsOf(words.goals), sketch.goal, (goal) => edit(withGoal(sketch, goal)))];
  if (tool === "holes" && lattice) {
    return [
      button(words.blank, () => edit(blank(lattice))),
      button(words.enlarge, () => sketch.grid.holes.length < MAX_PLACES && edit(enlarged(sketch))),
      choice(words.lattice, optionsOf(words.lattices), lattice, (lattice) =>
        edit({ ...sketch, grid: { ...sketch.grid, lattice } }),
      ),
    ];
  }
  /** @type {[string, string][]} */
  const boards = BOARDS.map((name) => [name, boardName(name)]);
  return [
    button(words.swap, () => edit(swapped(sketch))),
    button(words.fill, () => edit({ ...sketch, pegs: sketch.holes })),
    button(words.clear, () => edit({ ...sketch, pegs: [] })),
    choice(words.board, [["", `${words.board}…`], ...boards], "", takeBoard),
  ];
}

/** @param {Draft} draft What to do with the tool, or what has come of the pasted text. */
function guidance({ tool }) {
  const { notes, error } = (tool === "paste" && state.reading) || {};
  const readings = error instanceof Refusal && error.fault.code === "two_readings" ? error.fault.readings : [];
  const others = [...readings, ...(notes ?? []).filter((note) => note.code === "other_reading")];
  const actions = others.map(({ diagram }, index) =>
    button(others.length > 1 ? words.readingNumber(index + 1) : words.takeReading, () =>
      readText({ problem: diagram }),
    ),
  );
  if (error instanceof Refusal && ODD_SHAPES.includes(error.fault.code)) {
    actions.push(button(words.takeAsDrawn, () => readText({ shape: "drawn" })));
  }
  if (error) return { text: faultText(error), actions, tone: "bad" };
  return { text: notes ? [words.wasRead, ...notes.map(noteText)].join(" ") : words.toolTips[tool], actions };
}

export function editorScreen() {
  const draft = currentDraft();
  const { grid, holes, pegs, targets, goal, problem } = draft.sketch;
  const absent = grid.holes.map(({ name }) => name).filter((name) => !holes.includes(name));
  const scene = { shape: grid, pegs, targets, absent, states: { offered: draft.tool === "holes" ? absent : [] } };
  const tools = optionsOf(words.tools).filter(([name]) => name !== "holes" || !problem);
  return h(
    "div",
    { class: "table editor" },
    header(words.screens.editor),
    h(
      "div",
      { class: "status" },
      h("span", {}, `${words.tools.goal}: ${words.goals[goal]}`),
      h("span", {}, words.pegs(pegs.length)),
    ),
    board.show(scene, { press, describe: (place) => describe(draft.sketch, place) }),
    h(
      "div",
      { class: "bench" },
      tabs(tools, draft.tool, (tool) => changeDraft({ tool })),
      h("div", { class: "controls" }, ...controls(draft)),
      speech(noticeMessage() ?? guidance(draft)),
    ),
    h(
      "div",
      { class: "toolbar" },
      tool("undo", words.undo, undoEdit, draft.earlier.length > 0),
      tool("redo", words.redo, redoEdit, draft.undone.length > 0),
      tool("play", words.playIt, () => playDraft(false)),
      mainButton(words.canIWin, () => playDraft(true)),
    ),
  );
}
