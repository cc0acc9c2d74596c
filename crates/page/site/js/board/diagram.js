// Describes a position in black and white, for paper. It needs no style sheet, so it can be saved as a file.

/** @import {Child} from "../dom.js" */
/** @import {Jump, Setting} from "../types.js" */

import { h } from "../dom.js";
import { arrow, axes, boxAround, links, outline, pointsOf } from "./geometry.js";

const STROKE = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
const TEXT = { "font-family": "sans-serif", "text-anchor": "middle", "dominant-baseline": "central" };

/** @param {Setting} setting */
export const diagramBox = ({ shape }) => boxAround([...pointsOf(shape).values()], 54);

/** @type {(text: string, x: number, y: number, size: number, fill?: string) => Child} */
export const label = (text, x, y, size, fill = "#222") => h("text", { x, y, "font-size": size, fill, ...TEXT }, text);

/**
 * @param {Setting} setting
 * @param {string[]} pegs
 * @param {Jump[]} jumps They are drawn as arrows.
 * @param {(hole: string) => string} [nameOf] Other names than the usual ones, which are then drawn on the holes.
 * @returns {Child[]}
 */
export function diagram({ shape, targets }, pegs, jumps, nameOf) {
  const points = pointsOf(shape);
  const d = outline([...points.values()]);
  const sides = nameOf ? undefined : axes(shape, points);
  const holes = [...points].flatMap(([hole, { x, y }]) => {
    const hasPeg = pegs.includes(hole);
    const r = hasPeg ? 14 : sides ? 6 : 11.5;
    return [
      h("circle", { cx: x, cy: y, r, fill: hasPeg ? "#222" : "#fff", stroke: "#555" }),
      targets.includes(hole) &&
        h("circle", { cx: x, cy: y, r: 18, ...STROKE, stroke: "#222", "stroke-width": 1.5, "stroke-dasharray": "3 4" }),
      !sides && label(nameOf?.(hole) ?? hole, x, y, 12, hasPeg ? "#fff" : "#222"),
    ];
  });
  const arrows = jumps.map((jump) => arrow(jump, points)).join("");
  return [
    h("path", { d, ...STROKE, stroke: "#777", "stroke-width": 50 }),
    h("path", { d, ...STROKE, fill: "#f4f4f4", stroke: "#f4f4f4", "stroke-width": 48 }),
    h("path", { d: links(shape, points), ...STROKE, stroke: "#999", "stroke-width": 0.8 }),
    ...holes,
    ...(sides ?? []).map(({ name, x, y }) => label(name, x, y, 15)),
    h("path", { d: arrows, ...STROKE, stroke: "#fff", "stroke-width": 6 }),
    h("path", { d: arrows, ...STROKE, stroke: "#b3401c", "stroke-width": 3 }),
  ];
}
