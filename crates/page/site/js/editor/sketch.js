// The changes that can be made to a board in the editor. Each gives a new sketch, so that the old one can be kept.

/** @import {GoalKind, Lattice, Place, Setting, Sketch} from "../types.js" */

import { placeAt, stepsOf } from "../rules/setting.js";

const BLANK_SIDE = 7;
/** The grid grows no further once it has so many places. */
export const MAX_PLACES = 1024;

/** @type {(width: number, height: number) => Place[]} */
const rectangle = (width, height) =>
  Array.from({ length: width * height }, (_, index) => placeAt(index % width, Math.floor(index / width)));

/** @type {(places: Place[], axis: "column" | "row") => [number, number]} */
const rangeOf = (places, axis) => [
  Math.min(...places.map((place) => place[axis])),
  Math.max(...places.map((place) => place[axis])),
];

/** @type {(setting: Setting, pegs: string[]) => Sketch} */
export function sketchOf({ problem, shape, goal, targets }, pegs) {
  const holes = shape.holes.map(({ name }) => name);
  if (!shape.lattice) return { grid: shape, holes, pegs, targets, goal, problem };
  // The rectangle around a slanting board would be far wider than the board.
  const [[, right], [, bottom]] = [rangeOf(shape.holes, "column"), rangeOf(shape.holes, "row")];
  const isCompact = shape.lattice !== "triangular" && (right + 1) * (bottom + 1) <= MAX_PLACES;
  const grid = { lattice: shape.lattice, holes: isCompact ? rectangle(right + 1, bottom + 1) : shape.holes };
  return { grid, holes, pegs, targets, goal };
}

/** @type {(lattice: Lattice) => Sketch} A grid with no holes. */
export const blank = (lattice) => ({
  grid: { lattice, holes: rectangle(BLANK_SIDE, BLANK_SIDE) },
  holes: [],
  pegs: [],
  targets: [],
  goal: "any",
});

/** @type {(holes: string[], hole: string) => string[]} */
const toggled = (holes, hole) => (holes.includes(hole) ? holes.filter((other) => other !== hole) : [...holes, hole]);

/** @type {(sketch: Sketch, hole: string) => Sketch} */
export const togglePeg = (sketch, hole) => ({ ...sketch, pegs: toggled(sketch.pegs, hole) });

/** @type {(sketch: Sketch, place: string) => Sketch} */
export function toggleHole(sketch, place) {
  const without = (/** @type {string[]} */ holes) => holes.filter((hole) => hole !== place);
  return {
    ...sketch,
    holes: toggled(sketch.holes, place),
    pegs: without(sketch.pegs),
    targets: without(sketch.targets),
  };
}

/** @type {(sketch: Sketch, hole: string) => Sketch} The kind of goal stays, even while no hole is marked. */
export const toggleTarget = (sketch, hole) => ({
  ...sketch,
  targets: toggled(sketch.targets, hole),
  goal: sketch.goal === "any" ? "exact" : sketch.goal,
});

/** @type {(sketch: Sketch, goal: GoalKind) => Sketch} */
export const withGoal = (sketch, goal) => ({ ...sketch, goal, targets: goal === "any" ? [] : sketch.targets });

/** @type {(sketch: Sketch) => Sketch} */
export const swapped = (sketch) => ({ ...sketch, pegs: sketch.holes.filter((hole) => !sketch.pegs.includes(hole)) });

/** @type {(sketch: Sketch) => Sketch} With one more ring of places. All of them move right and down, and so get new names. */
export function enlarged(sketch) {
  const { lattice, holes: places } = sketch.grid;
  const steps = [[0, 0], ...stepsOf(lattice === "triangular" ? lattice : "diagonal")];
  const around = places.flatMap(({ column, row }) =>
    steps.map(([right, down]) => placeAt(column + 1 + right, row + 1 + down)),
  );
  const distinct = [...new Map(around.map((place) => [place.name, place])).values()];
  const newNames = new Map(places.map(({ name, column, row }) => [name, placeAt(column + 1, row + 1).name]));
  const moved = (/** @type {string[]} */ holes) => holes.map((hole) => newNames.get(hole) ?? hole);
  return {
    grid: { lattice, holes: distinct.sort((a, b) => a.row - b.row || a.column - b.column) },
    holes: moved(sketch.holes),
    pegs: moved(sketch.pegs),
    targets: moved(sketch.targets),
    goal: sketch.goal,
  };
}

/** @param {Sketch} sketch Gives the fields of a question that state it. It must have a hole. */
export function stated({ grid, holes, pegs, targets, goal, problem }) {
  const reaches = goal === "reach";
  if (problem)
    return { problem, pegs: pegs.join(",") || "none", finish: goal === "any" ? "any" : targets.join(","), reaches };
  const places = grid.holes.filter(({ name }) => holes.includes(name));
  const [[left, right], [top, bottom]] = [rangeOf(places, "column"), rangeOf(places, "row")];
  /** @param {string[]} filled */
  const diagram = (filled) => {
    const rows = Array.from({ length: bottom - top + 1 }, () => Array(right - left + 1).fill("#"));
    for (const { name, column, row } of places) rows[row - top][column - left] = filled.includes(name) ? "o" : ".";
    return rows.map((marks) => marks.join("")).join("/");
  };
  return { problem: diagram(pegs), lattice: grid.lattice, ...(goal !== "any" && { goal: diagram(targets), reaches }) };
}
