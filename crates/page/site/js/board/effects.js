// The board's movements. None of them changes what is on it, so they can all be left out.

/** @import {Point} from "./geometry.js" */

import { build, h } from "../dom.js";
import { marble } from "./drawing.js";
import { distance } from "./geometry.js";

export const JUMP_MS = 300;
const CONFETTI = 28;

export const isMotionWanted = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @type {(point: Point, scale?: number) => string} */
const placed = ({ x, y }, scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;

/**
 * Shows an element for as long as it moves.
 * @type {(layer: Element, element: Element, frames: Keyframe[], options: KeyframeAnimationOptions) => void}
 */
function fly(layer, element, frames, options) {
  layer.append(element);
  const animation = element.animate(frames, { fill: "both", ...options });
  animation.onfinish = animation.oncancel = () => element.remove();
}

/**
 * A marble arcs from one point to another, where `landed` waits for it unseen.
 * @type {(layer: Element, from: Point, to: Point, landed: Element) => void}
 */
export function arc(layer, from, to, landed) {
  const height = Math.min(1, distance(from, to) / 80);
  const frames = Array.from({ length: 9 }, (_, index) => {
    const part = index / 8;
    const lift = height * 4 * part * (1 - part);
    const point = { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) - 16 * lift };
    return { transform: placed(point, 1 + 0.35 * lift) };
  });
  const duration = JUMP_MS * Math.max(0.3, height);
  fly(layer, build(h("g", {}, marble()), true), frames, { duration, easing: "ease-in-out" });
  landed.animate({ opacity: [0, 0] }, duration);
  landed.animate({ transform: ["scale(0.9)", "scale(1.06)", "scale(1)"] }, { delay: duration, duration: 140 });
}

/**
 * A marble that has been taken rolls off towards the tray.
 * @type {(layer: Element, from: Point) => void}
 */
export function rollOff(layer, from) {
  const frames = [
    { transform: placed(from), opacity: 1 },
    { transform: placed({ x: from.x, y: from.y + 50 }, 0.45), opacity: 0 },
  ];
  fly(layer, build(h("g", {}, marble()), true), frames, { delay: JUMP_MS / 2, duration: JUMP_MS, easing: "ease-in" });
}

/** @param {Element} peg */
export function shake(peg) {
  const transform = [0, -4, 4, -3, 2, 0].map((x) => `translateX(${x}px)`);
  peg.animate(isMotionWanted() ? { transform } : { opacity: [1, 0.5, 1] }, 320);
}

/** @type {(layer: Element, from: Point) => void} */
export function celebrate(layer, from) {
  for (let index = 0; index < CONFETTI; index++) {
    const [angle, reach] = [(2 * Math.PI * index) / CONFETTI, 60 + 90 * Math.random()];
    const top = { x: from.x + reach * Math.cos(angle), y: from.y + reach * Math.sin(angle) };
    const frames = [
      { transform: placed(from, 0), opacity: 1, easing: "ease-out" },
      { transform: placed(top), opacity: 1, easing: "ease-in" },
      { transform: placed({ x: top.x, y: top.y + 50 }, 0.6), opacity: 0 },
    ];
    const spark = build(h("circle", { class: `spark tint-${index % 4}`, r: 3 + (index % 3) }), true);
    fly(layer, spark, frames, { delay: JUMP_MS, duration: 1100 });
  }
}
