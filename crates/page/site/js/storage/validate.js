// Checks the form of what comes from the storage or from a link. Whether jumps are legal is checked when they are played.

/** @import {Draft, Game, Jump, Trophies} from "../types.js" */

/** @type {(value: unknown) => value is Record<string, unknown>} */
export const isObject = (value) => typeof value === "object" && value !== null;

/** @type {(value: unknown, isItem: (item: unknown) => boolean) => boolean} */
const isListOf = (value, isItem) => Array.isArray(value) && value.every(isItem);

/** @param {unknown} name */
const isHole = (name) => typeof name === "string" && /^[\p{Alphabetic}\p{N}]+$/u.test(name);
/** @param {unknown} holes */
const areHoles = (holes) => isListOf(holes, isHole);
/** @param {unknown} jumps */
const areJumps = (jumps) =>
  isListOf(jumps, (jump) => Array.isArray(jump) && [2, 3].includes(jump.length) && areHoles(jump));

/**
 * Whether it has a problem and a line of play, which is all that a link or a game of version 1 has.
 * @type {(value: unknown) => value is {problem: string, jumps: Jump[], at: number}}
 */
export const isLine = (value) =>
  isObject(value) &&
  typeof value.problem === "string" &&
  Array.isArray(value.jumps) &&
  areJumps(value.jumps) &&
  Number.isInteger(value.at) &&
  Number(value.at) >= 0 &&
  Number(value.at) <= value.jumps.length;

/** @param {unknown} step */
const isStep = (step) => isObject(step) && areJumps(step.jumps) && areHoles(step.removes) && areHoles(step.catalyst);

/** @param {unknown} lesson */
const isLesson = (lesson) => isObject(lesson) && areJumps(lesson.after) && isListOf(lesson.steps, isStep);

/** @type {(value: unknown) => value is Game} */
export const isGame = (value) =>
  isObject(value) &&
  typeof value.id === "string" &&
  typeof value.playedAt === "number" &&
  isObject(value.origin) &&
  isListOf(value.tries, areJumps) &&
  isListOf(value.results, (result) => isObject(result) && areJumps(result.after)) &&
  (value.guide === undefined || areJumps(value.guide)) &&
  (value.lesson === undefined || isLesson(value.lesson)) &&
  (value.proof === undefined || (isObject(value.proof) && isListOf(value.proof.figures, isObject))) &&
  isLine(value);

/** @type {(value: unknown) => value is Trophies} */
export const isTrophies = (value) =>
  isObject(value) &&
  isObject(value.stars) &&
  Object.values(value.stars).every(Array.isArray) &&
  isObject(value.days) &&
  Object.values(value.days).every(isObject);

/** @param {unknown} sketch */
const isSketch = (sketch) =>
  isObject(sketch) &&
  isObject(sketch.grid) &&
  isListOf(sketch.grid.holes, isObject) &&
  [sketch.holes, sketch.pegs, sketch.targets].every(areHoles);

/** @type {(value: unknown) => value is Draft} */
export const isDraft = (value) =>
  isObject(value) &&
  typeof value.text === "string" &&
  isSketch(value.sketch) &&
  isListOf(value.earlier, isSketch) &&
  isListOf(value.undone, isSketch);
