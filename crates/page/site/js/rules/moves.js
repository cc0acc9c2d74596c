// Lists of jumps, and their text in the algebraic notation.

/** @import {Game, Jump} from "../types.js" */

/** @param {Game} game */
export const played = (game) => game.jumps.slice(0, game.at);

/** @param {Jump[]} jumps A move is one or more jumps in a row by the same peg. */
export const moveCount = (jumps) => jumps.filter(([from], index) => from !== jumps[index - 1]?.[1]).length;

/** @type {(line: Jump[], beginning: Jump[]) => boolean} */
export const beginsWith = (line, beginning) => beginning.every((jump, index) => String(jump) === String(line[index]));

/** @type {(a: Jump[], b: Jump[]) => boolean} */
export const isSameLine = (a, b) => a.length === b.length && beginsWith(a, b);

/** @param {Jump} jump */
export const jumpText = ([from, to, over]) => (over ? `${from}-(${over})-${to}` : `${from}-${to}`);

/** @param {Jump[]} jumps */
export const written = (jumps) => jumps.map(jumpText).join(" ");

/** @param {string} moves Such as `d2-d4-f4` or `v2-(v1)-v0`. */
export function jumpsOf(moves) {
  /** @type {Jump[]} */
  const jumps = [];
  for (const move of moves.split(" ")) {
    const [first, ...landings] = move.split(/(?<!\))-/);
    let from = first;
    for (const landing of landings) {
      const [, over, to = landing] = /^\((.+)\)-(.+)$/.exec(landing) ?? [];
      jumps.push(over ? [from, to, over] : [from, to]);
      from = to;
    }
  }
  return jumps;
}
