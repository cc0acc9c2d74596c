// Links to games. Version 2 has a check, so that a link which has lost a character cannot open as another game.

/** @import {Game} from "../types.js" */

import { jumpsOf, written } from "../rules/moves.js";
import { isLine } from "./validate.js";

/** @param {string[]} fields Gives their 32-bit FNV-1a hash, in hexadecimal. */
function check(fields) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(fields.join("\n"))) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** @param {Pick<Game, "problem" | "jumps" | "at">} game */
export function linkTo(game) {
  const [problem, jumps, at] = [game.problem, written(game.jumps), String(game.at)];
  const fields = new URLSearchParams({ v: "2", check: check([problem, jumps, at]), problem, jumps, at });
  return `${location.origin}${location.pathname}#${fields}`;
}

/**
 * The game of a link's fragment, if that is whole.
 * @param {string} fragment
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const [version, problem, jumps, at] = ["v", "problem", "jumps", "at"].map((name) => fields.get(name) ?? "");
  const isWhole = version === "1" || (version === "2" && fields.get("check") === check([problem, jumps, at]));
  const line = { problem, jumps: jumpsOf(jumps), at: parseInt(at) };
  return isWhole && isLine(line) ? line : undefined;
}
