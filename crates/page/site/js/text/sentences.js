// Makes sentences of the engine's codes and data. As in the terminal, each says first what was asked, then what can be
// done, and only then why.

/** @import {Answers, Fault, Figure, Game, Level, Note, Progress, Reason, Setting} from "../types.js" */

import { LEVELS } from "../content/levels.js";
import { Refusal, Unreachable } from "../engine/errors.js";
import { words } from "./index.js";

/** A goal with more holes is told by its marks. */
const MAX_NAMED_TARGETS = 3;
/** A longer sum is not written out. */
const MAX_TERMS = 6;

/** @param {string} name One of the catalogue, or of a family with its size. */
export function boardName(name) {
  const [family, size = ""] = name.split(":");
  return words.boards[name] ?? `${words.families[family] ?? family} ${size.replace("x", "×")}`;
}

/** @param {Level} level */
export function levelName({ name, purge }) {
  if (purge) return words.purges[purge.kind];
  return name && (words.levelNames[name] ?? boardName(name));
}

/** @type {(game: Game, ownTitle: string | null) => string} */
export function titleOf({ origin, problem }, ownTitle) {
  if (origin.kind === "board") return boardName(origin.name);
  if (origin.kind === "famous") return words.source(origin.source);
  if (origin.kind === "daily") return words.dailyTitle(new Date(`${origin.day}T12:00`));
  if (origin.kind === "puzzle") return words.puzzleTitle(origin.seed);
  const index = origin.kind === "level" ? LEVELS.findIndex((level) => level.problem === problem) : -1;
  if (index < 0) return ownTitle ?? words.yourBoard;
  return [words.level(index + 1), levelName(LEVELS[index])].filter(Boolean).join(": ");
}

/** @param {Setting} setting */
export function goalText({ goal, targets }) {
  if (goal === "any") return words.goalAny;
  if (targets.length > MAX_NAMED_TARGETS || targets.length === 0) return words.goalsByMarks[goal];
  return goal === "exact" ? words.goalExact(targets) : words.goalReach(targets);
}

/** @param {NonNullable<Reason["cause"]>} cause */
export const causeText = (cause) => words.causes[cause];

/** @param {Reason} reason */
function reasonText({ kind, cause, solvable_finishes: finishes, solvable_starts: starts }) {
  if (cause) return causeText(cause);
  const advice = [finishes.length > 0 && words.canEndOn(finishes), starts.length > 0 && words.canStartFrom(starts)];
  return [...advice, words.reasons[kind]].filter(Boolean).join(" ");
}

/** @param {Answers["best"]} answer */
export function verdictText(answer) {
  const { reason, limit, jump_count: jumps, move_count: moves = 0, pegs_left: left, sweep, optimal, vacate } = answer;
  if (reason) return `${words.impossible} ${reasonText(reason)}`;
  if (jumps === undefined) return [words.undecided, limit && words.limits[limit]].filter(Boolean).join(" ");
  const bound = answer.bound ?? 0;
  const measure = typeof left === "number" ? "pegs" : typeof sweep === "number" ? "sweep" : "moves";
  const sentences = [
    vacate && words.fromVacancy(vacate[0]),
    typeof left === "number" ? words.leaves(left, jumps) : words.solvedIn(jumps, moves),
    typeof sweep === "number" && words.longestMove(sweep),
    optimal && (measure === "moves" && answer.lower_bound === undefined ? "" : words.isBest),
    optimal === false && words.notProvedBest[measure](bound),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Answers["count"]} answer */
export function countText({ solutions, move_count: moves, random_win_probability: chance, rating, games, limit }) {
  const sentences = [
    solutions && words.solutions(BigInt(solutions), moves ?? undefined),
    chance && typeof rating === "number" && words.chance(Number((1 / chance).toPrecision(3)), rating),
    games && words.gamesInAll(BigInt(games)),
    limit && words.limits[limit],
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {bigint[]} terms Gives their sum with its working, such as `3×2 + 1 − 2×1 = 5`. */
function writtenSum(terms) {
  const total = String(terms.reduce((sum, term) => sum + term, 0n)).replace("-", "−");
  const counted = terms.filter((term) => term !== 0n);
  const distinct = [...new Set(counted)].sort((a, b) => Number(b - a));
  if (counted.length < 2 || distinct.length > MAX_TERMS) return total;
  const parts = distinct.map((value) => {
    const times = counted.filter((term) => term === value).length;
    return `${value < 0n ? "−" : "+"} ${times > 1 ? `${times}×` : ""}${value < 0n ? -value : value}`;
  });
  return `${parts.join(" ").replace(/^\+ /, "")} = ${total}`;
}

/**
 * A part of a proof. It counts the pegs as they stand now, so that the player can jump and watch what stays the same.
 * @type {(figure: Figure, setting: Setting, pegs: string[]) => string}
 */
export function figureText(figure, setting, pegs) {
  const targets = figure.finish ? [figure.finish] : setting.targets;
  /** @type {(holes: string[], mark: string) => number} */
  const on = (holes, mark) => holes.filter((hole) => figure.marks[hole] === mark).length;
  const colours = (/** @type {string[]} */ holes) => [..."ABC"].map((colour) => on(holes, colour));
  const argument = () => {
    switch (figure.shows) {
      case "colouring": {
        const now = colours(pegs);
        const odd = now.findIndex((count) => now.filter((other) => other % 2 === count % 2).length === 1);
        return words.colouring(now, "ABC"[odd], targets.length > 0 ? colours(targets) : undefined);
      }
      case "parity":
        return words.parity(on(pegs, "X"), targets.length > 0 ? on(targets, "X") : undefined);
      case "weights":
        return words.weights(writtenSum(pegs.map((peg) => BigInt(figure.marks[peg]))), figure.goal.replace("-", "−"));
      case "tree":
        return words.tree(figure.cases);
      case "search":
        return words.searched(figure.positions);
    }
  };
  return figure.finish ? `${words.caseOf(figure.finish)} ${argument()}` : argument();
}

/** @param {Progress} [progress] */
export const progressText = (progress) =>
  progress?.stage === "shortest" ? words.shortestSoFar(progress.best, progress.at_least) : words.working;

/**
 * For each code of some messages, what to say of one.
 * @template {{code: string}} Message
 * @typedef {{[Code in Message["code"]]: (message: Message & {code: Code}) => string}} Wording
 */

/**
 * @template {{code: string, text: string}} Message
 * @param {Partial<Wording<Message>>} wording
 * @param {Message} message Where the wording has nothing for it, it has the engine's English.
 */
function say(wording, message) {
  const own = /** @type {Record<string, ((message: Message) => string) | undefined>} */ (wording)[message.code];
  return own?.(message) ?? message.text[0].toUpperCase() + message.text.slice(1);
}

/** @param {Note} note */
export const noteText = (note) => say(words.notes, note);

/** @param {unknown} error */
export function faultText(error) {
  if (error instanceof Unreachable)
    return error.cause instanceof WebAssembly.CompileError ? words.oldBrowser : words.noEngine;
  /** @type {Fault} */
  const fault = error instanceof Refusal ? error.fault : { code: "internal", text: String(error) };
  const hasPlace = "line" in fault && fault.line !== undefined && fault.code in words.faults;
  return (hasPlace ? words.place(fault.line ?? 1, fault.column ?? 1) : "") + say(words.faults, fault);
}
