// Tells taps, drags, pans and pinches apart.

/** @import {Camera} from "./camera.js" */
/** @import {Point} from "./geometry.js" */

import { distance } from "./geometry.js";

/** A pointer that has moved so many pixels is no longer tapping. */
const TAP_PIXELS = 9;
const WHEEL_PIXELS_TO_DOUBLE = 300;
/** A click that comes so soon after a pointer was lifted is the same gesture again. */
const CLICK_MS = 400;

/**
 * What follows a dragged thing. Its points are those of the board.
 * @typedef {{move: (point: Point) => void, drop: (point: Point) => void, cancel: () => void}} Drag
 */

/**
 * @param {SVGSVGElement} root
 * @param {Camera} camera
 * @param {(point: Point) => Drag | undefined} beginDrag Where it gives nothing, the board is panned.
 * @param {(point: Point) => void} tap
 */
export function listenForGestures(root, camera, beginDrag, tap) {
  /** @type {Map<number, Point>} Where each pointer that is down was last seen, on the screen. */
  const pointers = new Map();
  /** @type {Drag | undefined} */
  let drag;
  let hasMoved = false;
  let liftedAt = -Infinity;

  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    hasMoved = pointers.size > 1;
    drag?.cancel();
    drag = undefined;
  });

  window.addEventListener("pointermove", (event) => {
    const [last, now] = [pointers.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    if (!last || (!hasMoved && distance(last, now) < TAP_PIXELS)) return;
    if (!hasMoved) drag = beginDrag(camera.onBoard(last));
    hasMoved = true;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, now);
    if (drag) return drag.move(camera.onBoard(now));
    if (other) return camera.zoomBy(distance(now, other) / Math.max(1, distance(last, other)), camera.onBoard(other));
    const [from, to] = [camera.onBoard(last), camera.onBoard(now)];
    return camera.panBy({ x: from.x - to.x, y: from.y - to.y });
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!pointers.delete(event.pointerId)) return;
    const point = camera.onBoard({ x: event.clientX, y: event.clientY });
    if (event.type !== "pointerup") drag?.cancel();
    else if (hasMoved) drag?.drop(point);
    else tap(point);
    liftedAt = event.timeStamp;
    drag = undefined;
  }
  window.addEventListener("pointerup", release);
  window.addEventListener("pointercancel", release);

  // Browsers make no click of a tap that closely follows a quick drag, so clicks are left to screen readers.
  root.addEventListener("click", (event) => event.timeStamp - liftedAt < CLICK_MS && event.stopPropagation(), {
    capture: true,
  });

  root.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoomBy(
      2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE),
      camera.onBoard({ x: event.clientX, y: event.clientY }),
    );
  });
}
