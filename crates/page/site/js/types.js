// The JSON of the api crate, as far as the page reads it.

/** @typedef {[string, string] | [string, string, string]} Jump From and to; and on a network, over. */
/** @typedef {[string, string, string]} Line From, over and to. */
/** @typedef {"solved" | "impossible" | "unknown"} Verdict */
/** @typedef {{name: string, column: number, row: number}} Place */
/** @typedef {{links: [string, string][], spacing: number}} Network A board with no lattice. */
/** @typedef {{code: string, text: string, [field: string]: any}} Message An error or a note. */
/** @typedef {{stage: string, done: number, total: number, best?: number, at_least?: number}} Progress */
/** @typedef {{ask: string, [field: string]: unknown}} Question */
/** @typedef {{answer?: any, error?: Message, progress?: Progress}} Reply */
/** @typedef {{kind: string, finishes: string[], starts: string[]}} Reason */
/** @typedef {{shows: string, finish?: string, start: any, goal: string, cases: number, positions: number, marks: Record<string, string>}} Figure */
/** @typedef {{kind: string, jumps: Jump[], removes: string[], catalyst: string[]}} Step */

/**
 * @typedef {object} View
 * @property {string} problem
 * @property {string | null} title
 * @property {string | null} lattice
 * @property {Network} [network]
 * @property {Place[]} holes
 * @property {"any" | "exact" | "reach"} goal
 * @property {string[]} targets
 * @property {string[]} pegs
 * @property {Line[]} played
 * @property {number} move_count
 * @property {Line[]} legal
 * @property {boolean} won
 * @property {Message[]} [notes]
 */

/**
 * @typedef {object} Hint
 * @property {Verdict} verdict
 * @property {{jump: Jump, verdict: Verdict}[]} options
 * @property {Jump[] | null} solution
 * @property {Jump[]} best_line
 * @property {number | null} fewest_pegs
 */

/** @typedef {{verdict: Verdict, losing_jump: number | null, instead: Jump[], reason?: Reason, figures?: Figure[]}} Review */

/**
 * A game: its problem file, its jumps, and how many of them stand.
 * @typedef {{problem: string, jumps: Jump[], at: number}} Game
 */

/**
 * A tab. `draw` is called whenever anything has changed.
 * @typedef {{draw: () => import("./dom.js").Child[], scene?: () => Partial<import("./board.js").Scene>, enter?: () => void, isApart?: boolean}} Panel
 */

export {};
