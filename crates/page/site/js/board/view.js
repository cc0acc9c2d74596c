// A board that can be touched. It shows scenes, and reports what is done to it.

/** @import {Child} from "../dom.js" */
/** @import {Line, Shape} from "../types.js" */
/** @import {Scene} from "./drawing.js" */
/** @import {Point, Points} from "./geometry.js" */
/** @import {Drag} from "./gestures.js" */

import { build, h, render } from "../dom.js";
import { words } from "../text/index.js";
import { iconButton } from "../widgets.js";
import { Camera } from "./camera.js";
import { arrows, contents, marble, names, plate } from "./drawing.js";
import { arc, celebrate, isMotionWanted, rollOff, shake } from "./effects.js";
import { boxAround, distance, holeTowards, PITCH, pointOf, pointsOf } from "./geometry.js";
import { listenForGestures } from "./gestures.js";

/** A board whose outer holes are so far apart gets buttons to zoom. */
const LARGE = 7.5 * PITCH;
const ZOOM_STEP = 1.6;

/** @type {Record<string, Point | undefined>} */
const DIRECTIONS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * @typedef {object} Handlers
 * @property {(hole: string) => string} describe What a screen reader says of a hole.
 * @property {(hole: string) => void} press
 * @property {(hole: string) => string[]} [landings] The holes to which its peg can be dragged.
 * @property {(hole: string | undefined) => void} [lift]
 * @property {(from: string, to: string) => void} [drop]
 */

export class BoardView {
  #root = /** @type {SVGSVGElement} */ (build(h("svg", { id: "board", class: "board", role: "group" })));
  #effects = build(h("g", { class: "effects" }), true);
  #camera = new Camera(this.#root);
  /** @type {Points} */
  #points = new Map();
  /** The places of the holes as text, by which a new board is told from the last. */
  #layout = "";
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Handlers | undefined} */
  #handlers;
  /** The one hole that the Tab key stops at. */
  #cursor = "";
  #revealed = "";
  /** @type {Point | undefined} Where the last dragged marble was let go, and so begins its fall. */
  #droppedAt;

  constructor() {
    listenForGestures(this.#root, this.#camera, this.#beginDrag.bind(this), this.#tap.bind(this));
  }

  /**
   * Draws a scene, and describes the board's part of the screen.
   * @type {(scene: Scene, handlers: Handlers) => Child}
   */
  show(scene, handlers) {
    if (scene.shape !== this.#scene?.shape) this.#layOut(scene.shape);
    [this.#scene, this.#handlers] = [scene, handlers];
    this.#root.setAttribute("aria-label", words.boardLabel);
    render(this.#root, [
      plate(scene.shape, this.#points, scene.absent),
      h("g", { class: "holes" }, ...[...this.#points.keys()].map((hole) => this.#hole(hole, scene, handlers))),
      names(scene, this.#points),
      arrows(scene, this.#points),
      this.#effects,
    ]);
    this.#revealHint(scene);

    const { width, height } = boxAround([...this.#points.values()], 0);
    const zoom = h(
      "div",
      { class: "zoom" },
      iconButton("plus", words.zoomIn, () => this.#camera.zoomBy(ZOOM_STEP)),
      iconButton("minus", words.zoomOut, () => this.#camera.zoomBy(1 / ZOOM_STEP)),
    );
    const isLarge = Math.max(width, height) >= LARGE;
    return h("div", { class: isLarge ? "stage large" : "stage" }, this.#root, isLarge && zoom);
  }

  /** @param {Scene} scene Brings what it points at into view, but only once, so that the player can pan away. */
  #revealHint({ arrows, states }) {
    const holes = [...(states?.pointed ?? []), ...(arrows?.find(({ kind }) => kind === "next")?.jump ?? [])];
    if (String(holes) === this.#revealed) return;
    this.#revealed = String(holes);
    for (const hole of holes) this.#camera.reveal(pointOf(this.#points, hole));
  }

  /** @param {Shape} shape */
  #layOut(shape) {
    this.#points = pointsOf(shape);
    const layout = JSON.stringify([...this.#points]);
    if (layout === this.#layout) return;
    this.#layout = layout;
    this.#cursor = shape.holes[0].name;
    this.#camera.showWhole(boxAround([...this.#points.values()], shape.lattice === "triangular" ? 52 : 45));
  }

  /** @type {(hole: string, scene: Scene, handlers: Handlers) => Child} */
  #hole(hole, scene, handlers) {
    const { x, y } = pointOf(this.#points, hole);
    const states = Object.entries({ absent: scene.absent ?? [], ...scene.states });
    const mark = scene.marks?.[hole];
    const attributes = {
      class: states.flatMap(([state, holes]) => (holes.includes(hole) ? [state] : [])).join(" "),
      transform: `translate(${x} ${y})`,
      role: "button",
      tabindex: hole === this.#cursor ? 0 : -1,
      "aria-label": [handlers.describe(hole), mark?.says ?? mark?.text].filter(Boolean).join(", "),
      "data-hole": hole,
      onclick: () => this.#press(hole),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(hole, event),
    };
    return h("g", attributes, ...contents(scene, hole));
  }

  /** @param {string} hole */
  #element(hole) {
    return /** @type {SVGGElement | null} */ (this.#root.querySelector(`[data-hole="${CSS.escape(hole)}"]`));
  }

  /** @param {string} hole */
  #press(hole) {
    this.#moveCursor(hole);
    this.#handlers?.press(hole);
  }

  /** @param {string} hole */
  #moveCursor(hole) {
    this.#element(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#cursor = hole;
    this.#element(hole)?.setAttribute("tabindex", "0");
    this.#element(hole)?.focus({ preventScroll: true });
  }

  /** @type {(hole: string, event: KeyboardEvent) => void} */
  #key(hole, event) {
    const direction = event.altKey ? undefined : DIRECTIONS[event.key];
    if (direction) {
      this.#moveCursor(holeTowards(this.#points, hole, direction) ?? hole);
      this.#camera.reveal(pointOf(this.#points, this.#cursor));
    } else if (event.key === "Enter" || event.key === " ") this.#press(hole);
    else return;
    event.preventDefault();
  }

  /** @type {(holes: string[], point: Point, reach: number) => string | undefined} */
  #nearest(holes, point, reach) {
    const away = (/** @type {string} */ hole) => distance(pointOf(this.#points, hole), point);
    return holes.filter((hole) => away(hole) < reach).sort((a, b) => away(a) - away(b))[0];
  }

  /** @param {Point} point */
  #tap(point) {
    const hole = this.#nearest([...this.#points.keys()], point, 0.75 * PITCH);
    if (hole) this.#press(hole);
  }

  /** @type {(point: Point) => Drag | undefined} */
  #beginDrag(point) {
    const { landings, lift, drop } = this.#handlers ?? {};
    const from = this.#nearest(this.#scene?.pegs ?? [], point, 0.6 * PITCH);
    if (!from || !landings || !lift || !drop) return undefined;
    if (landings(from).length === 0) {
      if (this.#camera.zoom === 1) this.#handlers?.press(from);
      return undefined;
    }
    lift(from);
    const [held, left] = [build(h("g", { class: "held" }, marble()), true), this.#element(from)?.querySelector(".peg")];
    const faded = left?.animate({ opacity: [0.3, 0.3] }, { fill: "forwards" });
    this.#effects.append(held);
    const letGo = () => {
      held.remove();
      faded?.cancel();
    };
    return {
      move: ({ x, y }) => held.setAttribute("transform", `translate(${x} ${y}) scale(1.25)`),
      cancel: () => {
        letGo();
        lift(undefined);
      },
      drop: (end) => {
        letGo();
        // A finger hides the hole, so a marble that is let go near one counts as on it.
        const to = this.#nearest(landings(from), end, 0.9 * PITCH);
        this.#droppedAt = to ? end : undefined;
        if (to) drop(from, to);
        else if (!this.#nearest([from], end, 0.6 * PITCH)) lift(undefined);
      },
    };
  }

  /** @param {Line} line A jump that the scene has just come to show. */
  animateJump([from, over, to]) {
    const start = this.#droppedAt ?? pointOf(this.#points, from);
    const landed = this.#element(to)?.querySelector(".peg");
    this.#droppedAt = undefined;
    if (!landed || !isMotionWanted()) return;
    rollOff(this.#effects, pointOf(this.#points, over));
    arc(this.#effects, start, pointOf(this.#points, to), landed);
  }

  /** @param {string} hole */
  shakePeg(hole) {
    const peg = this.#element(hole)?.querySelector(".peg");
    if (peg) shake(peg);
  }

  /** @param {string} hole */
  celebrateAt(hole) {
    if (isMotionWanted()) celebrate(this.#effects, pointOf(this.#points, hole));
  }
}
