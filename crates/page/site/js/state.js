// The one store. Actions replace its state, and the screens are drawn from that alone.

/** @import {Answers, Counted, Difficulty, Draft, Game, Jump, Notation, Note} from "./types.js" */
/** @import {Preferences, Progress, Search, Setting, Trophies} from "./types.js" */

/** @typedef {"play" | "home" | "path" | "boards" | "games" | "learn" | "editor" | "booklet" | "settings"} Screen */
/** @typedef {"solve" | "moves" | "share"} Tab */

/**
 * @template Answer
 * @typedef {Answer | "asking" | "failed" | undefined} Inquiry
 */

/**
 * What belongs to one position of the open game. It is replaced whenever the position is.
 * @typedef {object} Turn
 * @property {symbol} id By this, an answer that comes too late is told from one for this position.
 * @property {string} [lifted] The peg that is about to jump.
 * @property {Jump[]} [ways] The jumps with the same ends, among which the player is to choose.
 * @property {number} hint How much help has been asked for.
 * @property {number} patience By how much the searches for that help may take longer than usual.
 * @property {Inquiry<Answers["solve"]>} [solve]
 * @property {Inquiry<Answers["best"]>} [fewest] The way to the fewest pegs.
 * @property {Answers["best"]} [fewestBefore] The same, as it was before the player asked for more thought.
 * @property {Inquiry<Answers["hint"]>} [judged] Every jump.
 * @property {Inquiry<Answers["review"]>} [review]
 * @property {{jump: Jump, instead: Jump[]}} [mistake] The jump from here that lost the game.
 */

/**
 * The game that is open.
 * @typedef {object} Session
 * @property {Game} game
 * @property {Setting} setting
 * @property {string[]} pegs
 * @property {Turn} turn
 * @property {Inquiry<Answers["solve"]>} [start] The verdict on its start.
 * @property {Inquiry<Answers["best"]>} [bestFromStart] If that cannot be won, the fewest pegs that it can leave.
 */

/**
 * A message that stands in for the coach's, until it is closed or the player does something else.
 * @typedef {object} Notice
 * @property {() => string} text It is a function, so that it follows the language.
 * @property {{label: () => string, run: () => unknown}} [action]
 */

/**
 * @typedef {object} State
 * @property {Screen} screen
 * @property {Session} [session]
 * @property {Game[]} games The one that was played last comes first.
 * @property {Preferences} preferences
 * @property {Trophies} trophies
 * @property {Notice} [notice]
 * @property {{progress?: Progress, cancel: () => void}} [work] A search that was asked for.
 * @property {Tab} tab
 * @property {boolean} isSheetOpen On a small screen, whether the tabs stand in the place of the coach.
 * @property {Search} search
 * @property {Counted} counted
 * @property {Notation} notation
 * @property {{key: string, text?: string, error?: unknown}} [written] The game's moves in that notation.
 * @property {Draft} [draft]
 * @property {{notes?: Note[], error?: unknown}} [reading] What came of the editor's pasted text.
 * @property {Answers["boards"]} [catalogue]
 * @property {{board: string, difficulty: Difficulty, size: string}} puzzleForm
 * @property {{family: string, width: number, height: number}} sizeForm
 * @property {{board: string, count: number, isSymmetric: boolean, isNumbered: boolean}} bookletForm
 * @property {{seed: number, puzzles: Answers["generate"][]}} [booklet]
 */

/** @type {Readonly<State>} */
export let state = {
  screen: "play",
  games: [],
  preferences: { light: false, judgesAll: false, sound: true, vibration: true },
  trophies: { stars: {}, days: {} },
  tab: "solve",
  isSheetOpen: false,
  search: { objective: "any_solution", marked: "", watch: "", anyVacancy: false },
  counted: "solutions",
  notation: "algebraic",
  puzzleForm: { board: "english", difficulty: "medium", size: "" },
  sizeForm: { family: "rect", width: 5, height: 7 },
  bookletForm: { board: "triangle:5", count: 12, isSymmetric: false, isNumbered: true },
};

/** @type {(() => void)[]} */
const listeners = [];
let isChangePending = false;

/** @param {() => void} listener It is called once after each run of changes. */
export function subscribe(listener) {
  listeners.push(listener);
}

/** @param {Partial<State>} change */
export function update(change) {
  state = { ...state, ...change };
  if (isChangePending) return;
  isChangePending = true;
  queueMicrotask(() => {
    isChangePending = false;
    for (const listener of listeners) listener();
  });
}

/** @param {Partial<Session>} change */
export function updateSession(change) {
  if (state.session) update({ session: { ...state.session, ...change } });
}

/** @param {Partial<Turn>} change */
export function updateTurn(change) {
  if (state.session) updateSession({ turn: { ...state.session.turn, ...change } });
}

/**
 * The answer to an inquiry, if it has come.
 * @template {object} Answer
 * @param {Inquiry<Answer>} inquiry
 */
export const answerOf = (inquiry) => (typeof inquiry === "object" ? inquiry : undefined);
