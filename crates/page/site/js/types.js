// The types of the page's own data. Those of the API are generated from the Rust ones: see docs/web.md.

/** @import * as Api from "../../types/replies.js" */
/** @import {Request, Objective as AnyObjective} from "../../types/request.js" */

/** @typedef {Api.Answers} Answers */
/** @typedef {Api.Progress} Progress */
/** @typedef {Api.Refusal & {text: string}} InputFault */
/** @typedef {{code: "internal" | "busy" | "too_slow", text: string}} EngineFault */
/** @typedef {InputFault | EngineFault} Fault */
/** @typedef {Api.Note & {text: string}} Note */
/** @typedef {AnyObjective} Objective */
/** @typedef {Api.Place} Place */
/** @typedef {Api.Lattice} Lattice */
/** @typedef {Api.Judgement} Verdict */
/** @typedef {Api.Figure} Figure */
/** @typedef {Api.Reason} Reason */
/** @typedef {Api.LessonStep} Step */
/** @typedef {Api.Difficulty} Difficulty */
/** @typedef {Api.Notation} Notation */
/** @typedef {Api.ViewAnswer["goal"]} GoalKind */

/**
 * @template {keyof Answers} Ask
 * @typedef {Request & {ask: Ask}} Question
 */

/** @typedef {{answer?: unknown, error?: Fault, progress?: Progress}} Reply One line from the engine. */

/** @typedef {string[]} Jump From and to; and on a network, over. */
/** @typedef {[string, string, string]} Line From, over and to. */

/**
 * All that it takes to draw a board.
 * @typedef {object} Shape
 * @property {Place[]} holes
 * @property {Lattice | null} lattice
 * @property {Api.NetworkView | null} [network]
 */

/**
 * All that it takes to play a problem.
 * @typedef {object} Setting
 * @property {string} problem Its problem file, on one line.
 * @property {string | null} title
 * @property {Shape} shape
 * @property {Line[]} lines Every jump of the board.
 * @property {string[]} start
 * @property {GoalKind} goal
 * @property {string[]} targets
 */

/**
 * Where a game comes from, which gives it its title in either language.
 * @typedef {{kind: "level" | "own"}
 *   | {kind: "board", name: string}
 *   | {kind: "famous", source: string}
 *   | {kind: "daily", day: string}
 *   | {kind: "puzzle", seed: number}} Origin
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} playedAt In milliseconds since 1970.
 * @property {Origin} origin
 * @property {string} problem
 * @property {Jump[]} jumps Those that are played, and then those that can be redone.
 * @property {number} at How many are played.
 * @property {Jump[][]} tries Earlier lines of play, which other jumps have replaced.
 * @property {boolean} hadHelp Since the last restart.
 * @property {Result[]} results The newest comes first.
 * @property {Jump[]} [guide] A line from the start, which is shown one jump at a time.
 * @property {Lesson} [lesson]
 * @property {{figures: Figure[], shown: number}} [proof] The proof that is drawn on the board.
 */

/** @typedef {{after: Jump[], steps: Step[]}} Lesson Its steps begin after those jumps. */

/** @typedef {{objective: Objective, marked: string, watch: string, anyVacancy: boolean}} Search */
/** @typedef {"solutions" | "shortest" | "by_finish" | "positions"} Counted */

/**
 * The answer to a question about the position after some jumps.
 * @typedef {{after: Jump[]} & (
 *   | {kind: "search", search: Search, seconds: number, answer: Answers["best"]}
 *   | {kind: "proof", figures: Figure[]}
 *   | {kind: "count", counted: Counted, answer: Answers["count"]}
 *   | {kind: "census", answer: Answers["census"]})} Result
 */

/**
 * @typedef {object} Level
 * @property {string} problem
 * @property {number} rating
 * @property {number} fewestMoves
 * @property {string} [name]
 * @property {Step} [purge] The purge that it teaches.
 */

/**
 * What has been won.
 * @typedef {object} Trophies
 * @property {Record<string, boolean[]>} stars For each level's problem: won, with no help, and in the fewest moves.
 * @property {Record<string, {moves: number, hadHelp: boolean}>} days For each day whose puzzle was won.
 */

/**
 * @typedef {object} Preferences
 * @property {"en" | "ru"} [language]
 * @property {boolean} light
 * @property {boolean} judgesAll
 * @property {boolean} sound
 * @property {boolean} vibration
 * @property {string} [lastGame]
 */

/**
 * A board in the editor.
 * @typedef {object} Sketch
 * @property {Shape} grid The places that are holes, or can be made holes.
 * @property {string[]} holes
 * @property {string[]} pegs
 * @property {string[]} targets
 * @property {GoalKind} goal
 * @property {string} [problem] That of a network, whose holes cannot be changed.
 */

/**
 * @typedef {object} Draft
 * @property {Sketch} sketch
 * @property {Sketch[]} undone
 * @property {Sketch[]} earlier
 * @property {"pegs" | "holes" | "goal" | "paste"} tool
 * @property {string} text What has been pasted.
 */

export {};
