// Which part of a board is in view.

/** @import {Box, Point} from "./geometry.js" */

import { PITCH, viewBox } from "./geometry.js";

/** The view can come so close that it is this many holes across. */
const MIN_HOLES_IN_VIEW = 5;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

export class Camera {
  #root;
  /** @type {Box} The whole board. */
  #whole = { x: 0, y: 0, width: 1, height: 1 };
  /** @type {Point} */
  #centre = { x: 0, y: 0 };
  zoom = 1;

  /** @param {SVGSVGElement} root */
  constructor(root) {
    this.#root = root;
  }

  /** @param {Box} whole */
  showWhole(whole) {
    this.#whole = whole;
    this.zoom = 1;
    this.panBy({ x: 0, y: 0 });
  }

  /** @param {Point} client A point of the screen. Gives the point of the board that is drawn there. */
  onBoard({ x, y }) {
    return new DOMPoint(x, y).matrixTransform(this.#root.getScreenCTM()?.inverse());
  }

  /**
   * @param {number} factor
   * @param {Point} fixed The point of the board that stays where it is.
   */
  zoomBy(factor, fixed = this.#centre) {
    const most = Math.max(this.#whole.width, this.#whole.height) / (MIN_HOLES_IN_VIEW * PITCH);
    const before = this.zoom;
    this.zoom = clamp(before * factor, 1, Math.max(1, most));
    const share = 1 - before / this.zoom;
    this.panBy({ x: share * (fixed.x - this.#centre.x), y: share * (fixed.y - this.#centre.y) });
  }

  /** @param {Point} step */
  panBy(step) {
    const whole = this.#whole;
    const [width, height] = [whole.width / this.zoom, whole.height / this.zoom];
    const x = clamp(this.#centre.x + step.x - width / 2, whole.x, whole.x + whole.width - width);
    const y = clamp(this.#centre.y + step.y - height / 2, whole.y, whole.y + whole.height - height);
    this.#centre = { x: x + width / 2, y: y + height / 2 };
    this.#root.setAttribute("viewBox", viewBox({ x, y, width, height }));
  }

  /** @param {Point} point Pans no further than it takes to have this in view. */
  reveal(point) {
    const reach = { x: this.#whole.width / this.zoom / 2 - PITCH, y: this.#whole.height / this.zoom / 2 - PITCH };
    /** @param {"x" | "y"} axis */
    const beyond = (axis) => {
      const offset = point[axis] - this.#centre[axis];
      return offset - clamp(offset, -reach[axis], reach[axis]);
    };
    this.panBy({ x: beyond("x"), y: beyond("y") });
  }
}
