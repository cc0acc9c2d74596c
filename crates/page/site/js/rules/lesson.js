// Finds how far a game has come in its lesson. A step is judged by the position that it leaves, so its jumps may be
// played in any order.

/** @import {Game, Jump, Lesson, Line, Setting, Step} from "../types.js" */

import { played } from "./moves.js";
import { afterLine, isSamePosition, jumpOf, legalLines, lineOf, positionsOf } from "./position.js";

/** The search for the rest of a step gives up after so many positions. */
const MAX_POSITIONS = 3000;

/**
 * @typedef {object} LessonPlace
 * @property {number} index That of the step that is under way. It is their number once all are done.
 * @property {Step} [step]
 * @property {number} [begins] The jumps of the game before that step. It is absent if the game has not come to it.
 * @property {Jump} [next] A jump that leads on to the end of the step, if one was found.
 */

/**
 * The jumps from the start of the game up to a step.
 * @type {(lesson: Lesson, index: number) => Jump[]}
 */
export const jumpsBefore = ({ after, steps }, index) => [
  ...after,
  ...steps.slice(0, index).flatMap(({ jumps }) => jumps),
];

/** @type {(setting: Setting, game: Game, lesson: Lesson) => LessonPlace} */
export function placeInLesson(setting, game, lesson) {
  const { steps } = lesson;
  const taught = positionsOf(setting, jumpsBefore(lesson, steps.length));
  const reached = positionsOf(setting, played(game));
  for (let index = steps.length; index >= 0; index--) {
    const begins = jumpsBefore(lesson, index).length;
    if (!reached[begins] || !isSamePosition(reached[begins], taught[begins])) continue;
    const step = steps.at(index);
    if (!step) return { index, begins };
    const since = played(game).slice(begins);
    const end = taught[begins + step.jumps.length];
    return { index, step, begins, next: firstJumpTowards(setting, [...step.jumps, ...since], reached[game.at], end) };
  }
  return { index: 0, step: steps[0] };
}

/**
 * Searches depth first for a way between two positions, on the holes that some jumps touch. It tries those jumps first.
 * @type {(setting: Setting, jumps: Jump[], start: string[], end: string[]) => Jump | undefined}
 */
function firstJumpTowards(setting, jumps, start, end) {
  const own = jumps.map((jump) => lineOf(setting, jump)).filter((line) => line !== undefined);
  const holes = new Set(own.flat());
  const others = setting.lines.filter((line) => line.every((hole) => holes.has(hole)));
  const region = { ...setting, lines: [...new Set([...own, ...others])] };

  /** @type {{pegs: string[], first?: Line}[]} */
  const stack = [{ pegs: start }];
  const seen = new Set();
  for (let top = stack.pop(); top && seen.size < MAX_POSITIONS; top = stack.pop()) {
    const { pegs, first } = top;
    if (first && isSamePosition(pegs, end)) return jumpOf(setting, first);
    const key = String([...pegs].sort());
    if (pegs.length <= end.length || seen.has(key)) continue;
    seen.add(key);
    for (const line of legalLines(region, pegs).reverse())
      stack.push({ pegs: afterLine(pegs, line), first: first ?? line });
  }
  return undefined;
}
