// Describes a wooden board with its marbles. It knows no rules. The wood and the glass are defined in index.html.

/** @import {Child} from "../dom.js" */
/** @import {Jump, Setting, Shape} from "../types.js" */
/** @import {Points} from "./geometry.js" */

import { h } from "../dom.js";
import { arrow, axes, boxAround, links, outline, PITCH, pointOf, pointsOf, viewBox } from "./geometry.js";

export const MARBLE_RADIUS = 16;

/** @typedef {{text: string, tint: string, says?: string}} Mark */

/**
 * @typedef {object} Scene
 * @property {Shape} shape
 * @property {string[]} pegs
 * @property {string[]} targets
 * @property {string[]} [absent] The places of the shape that are not holes.
 * @property {Record<string, string[]>} [states] For each style class, the holes that have it.
 * @property {Record<string, Mark | undefined>} [marks]
 * @property {{jump: Jump, kind: string}[]} [arrows]
 */

export const marble = () =>
  h(
    "g",
    { class: "peg" },
    h("circle", { class: "shade", cx: 2, cy: 3.5, r: MARBLE_RADIUS + 2 }),
    h("circle", { class: "glass", r: MARBLE_RADIUS }),
    h("ellipse", { class: "shine", cx: -5.5, cy: -7, rx: 5, ry: 3.2, transform: "rotate(-35 -5.5 -7)" }),
  );

/**
 * The wood, and the lines that are cut into it.
 * @type {(shape: Shape, points: Points, absent?: string[]) => Child}
 */
export function plate(shape, points, absent = []) {
  const holes = shape.holes.filter(({ name }) => !absent.includes(name));
  const d = outline(holes.map(({ name }) => pointOf(points, name)));
  const layers = ["shadow", "side", "bevel", "face"].map((layer) => h("path", { class: layer, d }));
  const lines = h("path", { class: shape.network ? "links network" : "links", d: links({ ...shape, holes }, points) });
  return h("g", { class: "plate" }, ...layers, lines);
}

/** @type {(scene: Scene, points: Points) => Child} A mark takes the place of a name on its hole. */
export function names({ shape, pegs, marks, absent }, points) {
  const labels = axes(shape, points)?.map(({ name, x, y }) => h("text", { class: "axis", x, y }, name));
  const own = () =>
    [...points]
      .filter(([name]) => !marks?.[name] && !absent?.includes(name))
      .map(([name, { x, y }]) =>
        h("text", { class: pegs.includes(name) ? "name on-peg" : "name", x, y: y + 0.5 }, name),
      );
  return h("g", { "aria-hidden": true }, ...(labels ?? own()));
}

/**
 * What is on one hole, around its centre.
 * @type {(scene: Scene, hole: string) => Child[]}
 */
export function contents({ pegs, targets, marks }, hole) {
  const mark = marks?.[hole];
  const hasPeg = pegs.includes(hole);
  const squeezed = mark && mark.text.length > 2 ? { textLength: 22, lengthAdjust: "spacingAndGlyphs" } : {};
  return [
    h("circle", { class: "reach", r: 0.55 * PITCH }),
    h("circle", { class: "pit", r: mark && !hasPeg ? 11 : 8.5 }),
    targets.includes(hole) && h("circle", { class: "goal", r: 18.5 }),
    h("circle", { class: "ring", r: 18.5 }),
    hasPeg && marble(),
    mark && hasPeg && h("circle", { class: `badge ${mark.tint}`, r: 11 }),
    mark && h("text", { class: `mark ${hasPeg ? "" : "in-pit"}`, ...squeezed }, mark.text),
  ];
}

/** @type {(scene: Scene, points: Points) => Child} */
export function arrows(scene, points) {
  const paths = (scene.arrows ?? []).flatMap(({ jump, kind }) => {
    const d = arrow(jump, points);
    return [h("path", { class: "halo", d }), h("path", { class: `shaft ${kind}`, d })];
  });
  return h("g", { class: "arrows" }, ...paths);
}

/**
 * A small picture of a position.
 * @type {(setting: Setting, pegs?: string[]) => Child}
 */
export function thumbnail({ shape, start }, pegs = start) {
  const points = pointsOf(shape);
  const hasPeg = new Set(pegs);
  const holes = [...points].map(([hole, { x, y }]) =>
    h("circle", hasPeg.has(hole) ? { class: "glass", cx: x, cy: y, r: 17 } : { class: "pit", cx: x, cy: y, r: 7 }),
  );
  const box = viewBox(boxAround([...points.values()], 36));
  return h("svg", { class: "board thumbnail", viewBox: box, "aria-hidden": true }, plate(shape, points), ...holes);
}

/**
 * The groove in which the taken marbles lie. Many of them lie closer, and a great many are not all drawn.
 * @type {(taken: number, room: number) => Child}
 */
export function tray(taken, room) {
  const [width, most] = [328, 80];
  const pitch = Math.min(15, (width - 22) / Math.min(most, room));
  const marbles = Array.from({ length: Math.min(most, taken) }, (_, index) =>
    h("circle", { class: "glass", cx: 11 + index * pitch, cy: 10, r: 7 }),
  );
  const groove = h("rect", { class: "groove", width, height: 20, rx: 10 });
  return h("svg", { class: "board tray", viewBox: `0 0 ${width} 20`, "aria-hidden": true }, groove, ...marbles);
}
