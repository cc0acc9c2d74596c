// Makes a problem ready to play.
//
// The engine's own one-line form of a lattice board is read here, so that a game can begin before the engine has been
// fetched. Every other text goes to the engine. tests/wasm.test.js checks that the two agree.

/** @import {Answers, GoalKind, Lattice, Line, Place, Setting, Shape} from "../types.js" */

const ONE_LINE = /^pegsol 1; lattice: (square|diagonal|triangular); goal: ([a-z\d, ]+); ([o.#/]+)(?:; title: (.*))?$/;
const MAX_HOLES = 1024;

/** @type {Record<Lattice, number[][]>} Each step to a neighbour, in columns and rows, that leads right or down. */
// prettier-ignore
const STEPS = {
  square: [[1, 0], [0, 1]],
  diagonal: [[1, 0], [0, 1], [1, 1], [-1, 1]],
  triangular: [[1, 0], [0, 1], [1, 1]],
};

/** @type {(column: number) => string} As in a spreadsheet. */
export const columnName = (column) =>
  (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(97 + (column % 26));

/** @type {(column: number, row: number) => Place} */
export const placeAt = (column, row) => ({ name: columnName(column) + (row + 1), column, row });

/** @param {Lattice} lattice */
export const stepsOf = (lattice) =>
  STEPS[lattice].flatMap(([right, down]) => [
    [right, down],
    [-right, -down],
  ]);

/**
 * Each run of so many holes in a straight line, in both directions.
 * @type {(holes: Place[], lattice: Lattice, length: number) => string[][]}
 */
export function runsOf(holes, lattice, length) {
  const names = new Map(holes.map(({ name, column, row }) => [`${column},${row}`, name]));
  const runs = [];
  for (const { column, row } of holes) {
    for (const [right, down] of stepsOf(lattice)) {
      const run = Array.from({ length }, (_, step) => names.get(`${column + step * right},${row + step * down}`));
      if (run.every((name) => name !== undefined)) runs.push(run);
    }
  }
  return runs;
}

/** @param {Shape} shape */
const linesOf = ({ holes, lattice, network }) =>
  lattice ? /** @type {Line[]} */ (runsOf(holes, lattice, 3)) : (network?.jumps ?? []);

/** @type {(view: Answers["view"]) => Setting} */
export function settingOfView({ problem, title, holes, lattice, network, pegs, goal, targets }) {
  const shape = { holes, lattice, network };
  return { problem, title, shape, lines: linesOf(shape), start: pegs, goal, targets };
}

/**
 * The setting of a problem, if that is just as the engine would write it.
 * @type {(problem: string) => Setting | undefined}
 */
export function readSetting(problem) {
  const match = ONE_LINE.exec(problem);
  if (!match) return undefined;
  const [, lattice, goalText, diagram, title] = match;
  const rows = diagram.split("/");
  const cells = rows.flatMap((marks, row) => [...marks].map((mark, column) => ({ mark, ...placeAt(column, row) })));
  const holes = cells.filter(({ mark }) => mark !== "#").map(({ name, column, row }) => ({ name, column, row }));
  const start = cells.filter(({ mark }) => mark === "o").map(({ name }) => name);
  const { goal, targets } = readGoal(goalText);

  const isTrimmed = holes.some(({ column }) => column === 0) && holes.some(({ row }) => row === 0);
  const isWhole = rows.every((row) => row.length === rows[0].length) && holes.length <= MAX_HOLES;
  const hasTargets = targets.every((target) => holes.some(({ name }) => name === target));
  if (!isTrimmed || !isWhole || !hasTargets) return undefined;
  /** @type {Shape} */
  const shape = { holes, lattice: /** @type {Lattice} */ (lattice), network: undefined };
  return { problem, title: title ?? null, shape, lines: linesOf(shape), start, goal, targets };
}

/** @type {(text: string) => {goal: GoalKind, targets: string[]}} */
function readGoal(text) {
  if (text === "any") return { goal: "any", targets: [] };
  const holes = text.replace(/^reach /, "");
  return { goal: holes === text ? "exact" : "reach", targets: holes === "none" ? [] : [...new Set(holes.split(","))] };
}
