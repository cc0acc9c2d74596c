// The rule of the jump. It is all of the game that the page knows: whatever needs thought goes to the engine.

/** @import {Jump, Line, Setting} from "../types.js" */

/** @type {(setting: Setting, line: Line) => Jump} */
export const jumpOf = (setting, [from, over, to]) => (setting.shape.network ? [from, to, over] : [from, to]);

/** @type {(setting: Setting, pegs: string[]) => Line[]} */
export function legalLines(setting, pegs) {
  const hasPeg = new Set(pegs);
  return setting.lines.filter(([from, over, to]) => hasPeg.has(from) && hasPeg.has(over) && !hasPeg.has(to));
}

/** @type {WeakMap<Setting, Map<string, Line>>} */
const linesByJump = new WeakMap();

/**
 * The three holes of a jump, if the board has it.
 * @type {(setting: Setting, jump: Jump) => Line | undefined}
 */
export function lineOf(setting, jump) {
  const lines = linesByJump.get(setting) ?? new Map(setting.lines.map((line) => [String(jumpOf(setting, line)), line]));
  linesByJump.set(setting, lines);
  return lines.get(String(jump));
}

/** @type {(pegs: string[], line: Line) => string[]} */
export const afterLine = (pegs, [from, over, to]) => [...pegs.filter((peg) => peg !== from && peg !== over), to];

/**
 * The start, and the position after each jump up to the first that is illegal.
 * @type {(setting: Setting, jumps: Jump[]) => string[][]}
 */
export function positionsOf(setting, jumps) {
  const positions = [setting.start];
  for (const jump of jumps) {
    const [pegs, line] = [positions[positions.length - 1], lineOf(setting, jump)];
    if (!line || !pegs.includes(line[0]) || !pegs.includes(line[1]) || pegs.includes(line[2])) break;
    positions.push(afterLine(pegs, line));
  }
  return positions;
}

/**
 * The position after some jumps, if all are legal.
 * @type {(setting: Setting, jumps: Jump[]) => string[] | undefined}
 */
export const positionAfter = (setting, jumps) => positionsOf(setting, jumps).at(jumps.length);

/** @type {(a: string[], b: string[]) => boolean} */
export const isSamePosition = (a, b) => a.length === b.length && a.every((peg) => b.includes(peg));

/** @type {(setting: Setting, pegs: string[]) => boolean} */
export function isWon({ goal, targets }, pegs) {
  if (goal === "any") return pegs.length === 1;
  return goal === "exact" ? isSamePosition(targets, pegs) : targets.every((hole) => pegs.includes(hole));
}

/** @type {(setting: Setting, pegs: string[]) => boolean} */
export const isOver = (setting, pegs) => isWon(setting, pegs) || legalLines(setting, pegs).length === 0;

/**
 * The next jump of a line of play, if that comes through a position, in whatever order of jumps.
 * @type {(setting: Setting, line: Jump[], pegs: string[]) => Jump | undefined}
 */
export function nextJumpOf(setting, line, pegs) {
  const played = setting.start.length - pegs.length;
  const position = positionAfter(setting, line.slice(0, played));
  return position && isSamePosition(position, pegs) ? line[played] : undefined;
}
