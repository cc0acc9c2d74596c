// Makes sentences of the engine's codes and data.

/** @import {Figure, Message, Progress, Reason, View} from "../types.js" */

import { Refusal } from "../engine.js";
import { words } from "./index.js";

/** @param {View} view */
export function goalText({ goal, targets }) {
  if (goal === "any") return words.goalAny;
  if (targets.length > 5 || targets.length === 0) return words.goalMarked;
  return goal === "exact" ? words.goalExact(targets) : words.goalReach(targets);
}

/** @param {Reason} reason */
export function reasonText({ kind, finishes, starts }) {
  const advice = [
    finishes.length > 0 && words.otherFinishes(finishes.slice(0, 16)),
    starts.length > 0 && words.otherStarts(starts.slice(0, 16)),
  ];
  return [words.reasons[kind], ...advice].filter(Boolean).join(" ");
}

/** @param {{reason?: Reason, limit: string, jump_count?: number, move_count: number, optimal?: boolean, lower_bound: number}} answer */
export function verdictText({ reason, limit, jump_count: jumps, move_count: moves, optimal, lower_bound: bound }) {
  if (reason) return `${words.verdicts.impossible} ${reasonText(reason)}`;
  if (jumps === undefined) return `${words.verdicts.unknown} ${words.limits[limit]}`;
  return [words.solvedIn(jumps, moves), optimal && words.isShortest, optimal === false && words.atLeast(bound)]
    .filter(Boolean)
    .join(" ");
}

/** @param {Figure} figure */
export function figureText({ shows, finish, start, goal, cases, positions }) {
  const texts = /** @type {Record<string, () => string>} */ ({
    colouring: () =>
      words.colouring(
        start,
        [0, 1, 2].find(
          (colour) => start.filter((/** @type {number} */ count) => count % 2 === start[colour] % 2).length === 1,
        ),
      ),
    parity: () => words.parity(start),
    weights: () => words.weights(start, goal),
    tree: () => words.tree(cases),
    search: () => words.searched(positions),
  });
  return (finish ? `${words.caseOf(finish)} ` : "") + texts[shows]();
}

/** @param {Progress} [progress] */
export const progressText = (progress) =>
  progress?.best ? words.shortestSoFar(progress.best, progress.at_least ?? 0) : words.working;

/** @param {Message} note */
export const noteText = (note) => words.notes[note.code]?.(note) ?? note.text;

/** @param {unknown} error */
export function faultText(error) {
  if (!(error instanceof Refusal)) return `${words.noEngine} (${error})`;
  const { fault } = error;
  const own = words.faults[fault.code];
  if (own) return (fault.line ? words.place(fault.line, fault.column) : "") + own(fault);
  return words.otherFault(fault.text);
}
