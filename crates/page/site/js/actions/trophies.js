// The stars of the levels, and the days whose puzzles have been won.

/** @import {Game, Trophies} from "../types.js" */

import { LEVELS } from "../content/levels.js";
import { moveCount, played } from "../rules/moves.js";
import { state, update } from "../state.js";
import { readTrophies, writeTrophies } from "../storage/records.js";

export const NO_STARS = [false, false, false];

/** @param {Game} game Gives the index of its level, or -1. */
export const levelIndexOf = ({ origin, problem }) =>
  origin.kind === "level" ? LEVELS.findIndex((level) => level.problem === problem) : -1;

/** @param {Game} game One that is won. Gives the stars that it earns, if it is a level. */
export function starsOf(game) {
  const level = LEVELS[levelIndexOf(game)];
  return level ? [true, !game.hadHelp, moveCount(played(game)) <= level.fewestMoves] : undefined;
}

/** The first level that has not been won, or else the last. */
export function nextLevelIndex() {
  const index = LEVELS.findIndex(({ problem }) => !state.trophies.stars[problem]);
  return index < 0 ? LEVELS.length - 1 : index;
}

/** @param {Date} date Gives its day in this time zone, such as `2026-12-31`. */
export const dayOf = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, "0")).join("-");

/** The days in a row whose puzzles have been won. Today's may be still to come. */
export function streak() {
  const date = new Date();
  const isWon = () => dayOf(date) in state.trophies.days;
  if (!isWon()) date.setDate(date.getDate() - 1);
  let days = 0;
  for (; isWon(); days++) date.setDate(date.getDate() - 1);
  return days;
}

/** @param {Game} game One that has just been won. */
export function recordWin(game) {
  // Another tab may have won something since this one last looked.
  const stored = readTrophies();
  /** @type {Trophies} */
  const trophies = {
    stars: { ...state.trophies.stars, ...stored?.stars },
    days: { ...state.trophies.days, ...stored?.days },
  };
  const earned = starsOf(game);
  if (earned)
    trophies.stars[game.problem] = earned.map((star, index) => star || Boolean(trophies.stars[game.problem]?.[index]));
  // A streak is of days on which one played, so an old puzzle does not add to it.
  if (game.origin.kind === "daily" && game.origin.day === dayOf(new Date())) {
    trophies.days[game.origin.day] ??= { moves: moveCount(played(game)), hadHelp: game.hadHelp };
  }
  writeTrophies(trophies);
  update({ trophies });
}
