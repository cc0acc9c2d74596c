// The questions of the tab Solve. Their results stay with the game, each under the position that it is about.

/** @import {Counted, Figure, Game, Jump, Result, Search} from "../types.js" */

import { search } from "../engine/index.js";
import { isSameLine, played } from "../rules/moves.js";
import { state } from "../state.js";
import { words } from "../text/index.js";
import { verdictText } from "../text/sentences.js";
import { positionOf } from "./coach.js";
import { begin, changeGame, problemText } from "./games.js";
import { attempt, notify } from "./notices.js";
import { goToLine, makeWayForCoach, showWay } from "./play.js";
import { work } from "./work.js";

/**
 * A search for the best game runs again and again, each time for longer, and each answer is kept as it comes. So one
 * that is cancelled still has its best game. It pauses after the first of these, and ends at the last.
 */
const PAUSE_AFTER_SECONDS = 16;
export const MAX_SECONDS = 120;
const PROOF_SECONDS = 10;
const LESSON_SECONDS = 30;

/** @param {Result} result Gives what it answers, apart from its position. */
const questionOf = (result) =>
  JSON.stringify([result.kind, "search" in result && result.search, "counted" in result && result.counted]);

/** @param {Result} result It replaces any earlier answer to the same question. */
function keep(result) {
  const isOther = (/** @type {Result} */ other) =>
    questionOf(other) !== questionOf(result) || !isSameLine(other.after, result.after);
  changeGame({ results: [result, ...(state.session?.game.results ?? []).filter(isOther)] });
}

/** @param {Result} result */
export const forget = (result) =>
  changeGame({ results: state.session?.game.results.filter((other) => other !== result) });

/**
 * @param {Search} wanted
 * @param {number} [firstSeconds]
 */
export function findBest(wanted, firstSeconds = 1) {
  const game = state.session?.game;
  if (!game) return;
  const { objective, anyVacancy } = wanted;
  const takesMarks = objective !== "fewest_pegs" && objective !== "most_pegs";
  const [marked, watch] = [wanted.marked, wanted.watch].map((holes) => (takesMarks && holes.trim()) || undefined);
  const position = anyVacancy ? { problem: game.problem, vacate: "any" } : positionOf(game);
  const isPlain = objective === "any_solution" && !anyVacancy && !marked && !watch;
  work(async (signal, onProgress) => {
    for (let seconds = firstSeconds; ; seconds *= 2) {
      const question = { ...position, seconds };
      const answer = await (isPlain
        ? search({ ask: "solve", ...question }, signal, onProgress)
        : search({ ask: "best", objective, marked, watch, ...question }, signal, onProgress));
      keep({ kind: "search", after: anyVacancy ? [] : played(game), search: wanted, seconds, answer });
      if (answer.limit !== "time" || seconds >= PAUSE_AFTER_SECONDS) return;
    }
  });
}

/** @param {Result & {kind: "search"}} result */
export function searchLonger(result) {
  if (!result.search.anyVacancy) goToLine(result.after);
  findBest(result.search, Math.min(MAX_SECONDS, 2 * result.seconds));
}

/**
 * Shows the game of a result one jump at a time. One from another start opens as a game of its own.
 * @type {(result: Result & {kind: "search"}, game: Game) => void}
 */
export function showResult({ after, answer: { jumps = [], vacate } }, game) {
  if (!vacate) return showWay(after, jumps);
  attempt(async () => {
    const problem = problemText({ problem: game.problem, vacate: vacate.join(",") });
    if (await begin({ kind: "own" }, problem)) showWay([], jumps);
  });
}

/** @param {Counted} counted */
export function count(counted) {
  const game = state.session?.game;
  if (!game) return;
  const [after, position] = [played(game), positionOf(game)];
  work(async (signal, onProgress) => {
    if (counted === "positions") {
      return keep({ kind: "census", after, answer: await search({ ask: "census", ...position }, signal, onProgress) });
    }
    const options = { shortest: counted === "shortest", by_finish: counted === "by_finish" };
    const answer = await search({ ask: "count", ...options, ...position }, signal, onProgress);
    return keep({ kind: "count", after, counted, answer });
  });
}

/** @param {Jump[]} after Looks for a proof that the position after these jumps is lost, and draws it. */
export function prove(after) {
  const game = state.session?.game;
  if (!game) return;
  const position = positionOf({ ...game, jumps: after, at: after.length });
  work(async (signal) => {
    const { figures } = await search({ ask: "prove", ...position, seconds: PROOF_SECONDS }, signal);
    if (!figures) return notify(() => words.noShortProof);
    keep({ kind: "proof", after, figures });
    return showProof(figures);
  });
}

/** @param {Figure[]} figures */
export function showProof(figures) {
  changeGame({ proof: { figures, shown: 0 } });
  makeWayForCoach();
}

/** Begins a lesson from the position. */
export function teach() {
  const game = state.session?.game;
  if (!game) return;
  work(async (signal) => {
    const answer = await search({ ask: "teach", ...positionOf(game), seconds: LESSON_SECONDS }, signal);
    const { verdict = "unknown", steps } = answer;
    if (verdict !== "solved") return notify(() => verdictText({ ...answer, verdict }));
    changeGame({ lesson: { after: played(game), steps }, guide: undefined, proof: undefined, hadHelp: true });
    return makeWayForCoach();
  });
}
