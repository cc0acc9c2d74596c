// The boards that have names, boards of any size, and new puzzles.

/** @import {Child} from "../dom.js" */
/** @import {Answers} from "../types.js" */

import { FRENCH, openBoard, openNewPuzzle } from "../actions/choose.js";
import { thumbnail } from "../board/drawing.js";
import { h } from "../dom.js";
import { readSetting, settingOfView } from "../rules/setting.js";
import { state, update } from "../state.js";
import { words } from "../text/index.js";
import { boardName } from "../text/sentences.js";
import { button, choice, mainButton, numberOptions, optionsOf, paragraph, row, section } from "../widgets.js";
import { page } from "./frame.js";

const MAX_PUZZLE_PEGS = 40;
/** @type {Record<string, [number, number]>} The least and the greatest side of each family's boards. */
const SIDES = { rect: [3, 32], triangle: [4, 30], hexagon: [3, 15], rhombus: [4, 30] };

/** @type {(board: Answers["boards"][number]) => Child} */
function tile({ name, view }) {
  const setting = (name === "french" && readSetting(FRENCH)) || settingOfView(view);
  return h(
    "button",
    { type: "button", onclick: () => openBoard(name, setting.problem) },
    thumbnail(setting),
    boardName(name),
  );
}

/** @param {Answers["boards"]} catalogue */
function puzzleForm(catalogue) {
  const form = state.puzzleForm;
  /** @param {Partial<typeof form>} change */
  const change = (change) => update({ puzzleForm: { ...form, ...change } });
  const boards = catalogue.filter(({ name }) => !name.startsWith("english-"));
  const holes = boards.find(({ name }) => name === form.board)?.view.holes.length ?? 0;
  /** @type {[string, string][]} */
  const names = boards.map(({ name }) => [name, boardName(name)]);
  return section(
    words.newPuzzle,
    row(
      // A number of pegs that suits one board may not suit the next.
      choice(words.board, names, form.board, (board) => change({ board, size: "" })),
      choice(words.difficulty, optionsOf(words.difficulties), form.difficulty, (difficulty) => change({ difficulty })),
      choice(
        words.size,
        [["", words.usual], ...numberOptions(3, Math.min(MAX_PUZZLE_PEGS, holes - 1))],
        form.size,
        (size) => change({ size }),
      ),
    ),
    row(mainButton(words.makePuzzle, openNewPuzzle)),
  );
}

function sizeForm() {
  const { family, width, height } = state.sizeForm;
  const [least, most] = SIDES[family];
  /** @param {Partial<typeof state.sizeForm>} change */
  const change = (change) => update({ sizeForm: { family, width, height, ...change } });
  /** @type {(label: string, value: number, change: (value: number) => void) => Child} */
  const side = (label, value, change) =>
    choice(label, numberOptions(least, most), String(value), (text) => change(Number(text)));
  return section(
    words.anySize,
    row(
      choice(words.shape, optionsOf(words.families), family, (family) => change({ family, width: 5 })),
      side(family === "rect" ? words.width : words.side, width, (width) => change({ width })),
      family === "rect" && side(words.height, height, (height) => change({ height })),
    ),
    row(button(words.playIt, () => openBoard(family === "rect" ? `rect:${width}x${height}` : `${family}:${width}`))),
    paragraph(words.ownBoards, "soft"),
  );
}

export function boardsScreen() {
  // The European board's own start cannot be won, so that is among the lessons.
  const catalogue = state.catalogue?.filter(({ name }) => name !== "european");
  if (!catalogue) return page(words.screens.boards, paragraph(words.working, "soft"));
  return page(
    words.screens.boards,
    h("div", { class: "gallery" }, ...catalogue.map(tile)),
    puzzleForm(catalogue),
    sizeForm(),
  );
}
