// Makes the record of a new game.

/** @import {Game, Origin} from "../types.js" */

/** `crypto.randomUUID` would need HTTPS, which not every host has. */
export const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("");

/** @type {(origin: Origin, problem: string) => Game} */
export const newGame = (origin, problem) => ({
  id: newId(),
  playedAt: Date.now(),
  origin,
  problem,
  jumps: [],
  at: 0,
  tries: [],
  hadHelp: false,
  results: [],
});
