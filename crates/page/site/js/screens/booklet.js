// A booklet of graded puzzles for a class. The browser prints it, or saves it as PDF, in the page's language.

/** @import {Child} from "../dom.js" */
/** @import {Answers, Jump, Setting} from "../types.js" */

import { makeBooklet } from "../actions/choose.js";
import { diagram, diagramBox } from "../board/diagram.js";
import { viewBox } from "../board/geometry.js";
import { h } from "../dom.js";
import { readSetting } from "../rules/setting.js";
import { state, update } from "../state.js";
import { words } from "../text/index.js";
import { boardName } from "../text/sentences.js";
import { button, checkbox, choice, mainButton, paragraph, row } from "../widgets.js";
import { page } from "./frame.js";

const BOARDS = ["triangle:5", "triangle:6", "english", "french", "hexagon37"];
const COUNTS = ["6", "12", "20", "30"];
const JUMPS_PER_RULED_LINE = 4;
const STARS = { easy: "★", medium: "★★", hard: "★★★" };
const RULE = /** @type {Setting} */ (readSetting("pegsol 1; lattice: square; goal: any; oo."));

/** @param {Setting} setting Gives the function that numbers its holes, if they are to be numbered. */
const numbering = ({ shape }) =>
  state.bookletForm.isNumbered
    ? (/** @type {string} */ hole) => String(shape.holes.findIndex(({ name }) => name === hole) + 1)
    : undefined;

/** @type {(setting: Setting, pegs: string[], jumps: Jump[], nameOf?: (hole: string) => string) => Child} */
const picture = (setting, pegs, jumps, nameOf) =>
  h("svg", { viewBox: viewBox(diagramBox(setting)), "aria-hidden": true }, ...diagram(setting, pegs, jumps, nameOf));

/** @type {(puzzle: Answers["generate"], number: number, isAnswer: boolean) => Child} */
function figure({ problem, solution, rating, grade }, number, isAnswer) {
  const setting = readSetting(problem);
  if (!setting) return undefined;
  const nameOf = numbering(setting);
  const jumps = solution.map((jump) => jump.map((hole) => nameOf?.(hole) ?? hole).join("‑"));
  const lines = Math.max(2, Math.ceil(solution.length / JUMPS_PER_RULED_LINE));
  const graded =
    grade && rating !== null ? `${STARS[grade]} ${words.difficulties[grade]} (${words.number(rating)})` : "";
  return h(
    "figure",
    {},
    picture(setting, setting.start, isAnswer ? solution.slice(0, 1) : [], nameOf),
    h("figcaption", {}, `${number}. ${isAnswer ? jumps.join(" ") : graded}`),
    ...Array.from({ length: isAnswer ? 0 : lines }, () => h("div", { class: "ruled" })),
  );
}

/** @param {NonNullable<typeof state.booklet>} booklet */
function paper({ seed, puzzles }) {
  /** @param {boolean} areAnswers */
  const figures = (areAnswers) =>
    h("div", { class: "figures" }, ...puzzles.map((puzzle, index) => figure(puzzle, index + 1, areAnswers)));
  const unnamed = () => "";
  return h(
    "div",
    { class: "paper" },
    h("h2", {}, words.bookletTitle),
    h("p", { class: "name-line" }, h("span", {}, words.pupilName), h("span", {}, words.pupilDate)),
    paragraph(words.bookletRules),
    h(
      "div",
      { class: "rule" },
      picture(RULE, RULE.start, [["a1", "c1"]], unnamed),
      "→",
      picture(RULE, ["c1"], [], unnamed),
    ),
    figures(false),
    h("h2", { class: "answers" }, words.answers),
    paragraph(words.aboutAnswers(seed)),
    figures(true),
  );
}

export function bookletScreen() {
  const { bookletForm: form, booklet } = state;
  /** @param {Partial<typeof form>} change */
  const change = (change) => update({ bookletForm: { ...form, ...change } });
  return page(
    words.screens.booklet,
    h(
      "div",
      { class: "stack no-print" },
      row(
        choice(
          words.board,
          BOARDS.map((name) => [name, boardName(name)]),
          form.board,
          (board) => change({ board }),
        ),
        choice(
          words.puzzleCount,
          COUNTS.map((count) => [count, count]),
          String(form.count),
          (count) => change({ count: Number(count) }),
        ),
      ),
      checkbox(words.symmetric, form.isSymmetric, (isSymmetric) => change({ isSymmetric })),
      checkbox(words.numbered, form.isNumbered, (isNumbered) => change({ isNumbered })),
      row(mainButton(words.makeBooklet, makeBooklet), booklet && button(words.print, () => print())),
    ),
    booklet && paper(booklet),
  );
}
