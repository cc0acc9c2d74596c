// Where the parts of a board lie in a drawing.

/** @import {Jump, Shape} from "../types.js" */

import { columnName, runsOf } from "../rules/setting.js";

/** The distance from one hole to the next. */
export const PITCH = 40;
/** The least distance between two holes of a network, which leaves room for their names. */
const NETWORK_PITCH = 56;

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {Map<string, Point>} Points The centre of each hole. */

/** @type {(shape: Shape) => Points} */
export function pointsOf({ holes, lattice, network }) {
  const pitch = network ? NETWORK_PITCH / network.spacing : PITCH;
  const [slant, squeeze] = lattice === "triangular" ? [0.5, Math.sqrt(0.75)] : [0, 1];
  return new Map(
    holes.map(({ name, column, row }) => [name, { x: pitch * (column - slant * row), y: pitch * squeeze * row }]),
  );
}

/** @type {(points: Points, hole: string) => Point} */
export const pointOf = (points, hole) => points.get(hole) ?? { x: 0, y: 0 };

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(points: Point[], margin: number) => Box} */
export function boxAround(points, margin) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** @param {Box} box */
export const viewBox = ({ x, y, width, height }) => `${x} ${y} ${width} ${height}`;

/**
 * The path of the convex hull of some points, by Andrew's monotone chain. A thick stroke along it makes a plate.
 * @param {Point[]} points
 */
export function outline(points) {
  const sorted = [...points].sort((a, b) => a.x - b.x || a.y - b.y);
  /** @type {(a: Point, b: Point, c: Point) => boolean} */
  const turnsRight = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x) > 1;
  /** @param {Point[]} run */
  const chain = (run) => {
    /** @type {Point[]} */
    const hull = [];
    for (const point of run) {
      while (hull.length >= 2 && !turnsRight(hull[hull.length - 2], hull[hull.length - 1], point)) hull.pop();
      hull.push(point);
    }
    return hull;
  };
  const corners = [...chain(sorted), ...chain(sorted.reverse())];
  return corners.length > 0 ? `M${corners.map(({ x, y }) => `${x} ${y}`).join("L")}Z` : "";
}

/**
 * The path of the lines between neighbours.
 * @type {(shape: Shape, points: Points) => string}
 */
export function links({ holes, lattice, network }, points) {
  const pairs = lattice ? runsOf(holes, lattice, 2).filter(([a, b]) => a < b) : (network?.links ?? []);
  const ends = pairs.map((pair) => pair.map((hole) => pointOf(points, hole)));
  return ends.map(([a, b]) => `M${a.x} ${a.y}L${b.x} ${b.y}`).join("");
}

/**
 * The names of the rows and columns, with their places. It gives none if each hole needs its own name: in a network, or
 * where a slanting column does not end in the bottom row.
 * @type {(shape: Shape, points: Points) => (Point & {name: string})[] | undefined}
 */
export function axes({ holes, lattice }, points) {
  const isSlanted = lattice === "triangular";
  const lastInColumn = new Map(holes.map((hole) => [hole.column, hole]));
  const firstInRow = new Map([...holes].reverse().map((hole) => [hole.row, hole]));
  const bottom = Math.max(...firstInRow.keys());
  if (!lattice || (isSlanted && [...lastInColumn.values()].some(({ row }) => row !== bottom))) return undefined;
  const rows = [...firstInRow.values()].map(({ name, row }) => {
    const { x, y } = pointOf(points, name);
    return { name: String(row + 1), x: isSlanted ? x - 46 : -37, y };
  });
  const columns = [...lastInColumn.values()].map(({ name, column }) => {
    const { x, y } = pointOf(points, name);
    return { name: columnName(column), ...(isSlanted ? { x: x - 12, y: y + 42 } : { x, y: -37 }) };
  });
  return [...rows, ...columns];
}

/**
 * The path of a jump's arrow. On a network it may turn a corner.
 * @type {(jump: Jump, points: Points) => string}
 */
export function arrow([from, to, over], points) {
  const [start, a, b] = [from, over ?? from, to].map((hole) => pointOf(points, hole));
  const length = distance(a, b);
  const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
  /** @type {(along: number, aside?: number) => string} */
  const point = (along, aside = 0) => `${a.x + along * dx - aside * dy} ${a.y + along * dy + aside * dx}`;
  const tail = over ? `${start.x} ${start.y}L${point(0)}` : point(8);
  return `M${tail}L${point(length - 9)}M${point(length - 17, 6)}L${point(length - 9)}L${point(length - 17, -6)}`;
}

/**
 * The hole that an arrow key leads to, if there is any that way.
 * @type {(points: Points, from: string, direction: Point) => string | undefined}
 */
export function holeTowards(points, from, direction) {
  const start = pointOf(points, from);
  const candidates = [...points].map(([hole, { x, y }]) => {
    const ahead = (x - start.x) * direction.x + (y - start.y) * direction.y;
    const aside = Math.abs((x - start.x) * direction.y + (y - start.y) * direction.x);
    // On a triangle, the next row is half a hole aside. That must cost less than going two rows straight on.
    return { hole, ahead, cost: ahead + (direction.x ? 3 : 1.5) * aside };
  });
  return candidates.filter(({ ahead }) => ahead > 1).sort((a, b) => a.cost - b.cost)[0]?.hole;
}
