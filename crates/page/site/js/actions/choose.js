// Opens what can be chosen on the other screens: levels, boards, puzzles and famous games.

/** @import {FAMOUS} from "../content/famous.js" */
/** @import {Game} from "../types.js" */

import { LEVELS } from "../content/levels.js";
import { ask, search } from "../engine/index.js";
import { isSameLine, jumpsOf } from "../rules/moves.js";
import { isWon } from "../rules/position.js";
import { state, update } from "../state.js";
import { begin, open, problemText } from "./games.js";
import { attempt } from "./notices.js";
import { restart } from "./play.js";
import { teach } from "./study.js";
import { dayOf, nextLevelIndex } from "./trophies.js";
import { work } from "./work.js";

const ENGLISH = "pegsol 1; lattice: square; goal: d4; ##ooo##/##ooo##/ooooooo/ooo.ooo/ooooooo/##ooo##/##ooo##";
/** The usual start of the European board is impossible. This one can be won. */
export const FRENCH = "pegsol 1; lattice: square; goal: any; ##.oo##/#ooooo#/ooooooo/ooooooo/ooooooo/#ooooo#/##ooo##";

/** A seed is below this, so that it is easy to tell to someone. */
const SEED_BOUND = 1e6;
const newSeed = () => Math.floor(Math.random() * SEED_BOUND);

/** @param {number} index */
export const openLevel = (index) =>
  attempt(async () => {
    const isOpen = await begin({ kind: "level" }, LEVELS[index].problem, { isFit: () => true });
    if (isOpen && state.session && isWon(state.session.setting, state.session.pegs)) restart();
  });

/** @type {(name: string, problem?: string) => Promise<unknown>} */
export const openBoard = (name, problem = name) => attempt(() => begin({ kind: "board", name }, problem));

export const openCentralGame = () => openBoard("english", ENGLISH);

export const learnCentralGame = () =>
  attempt(async () => {
    const isOpen = await begin({ kind: "board", name: "english" }, ENGLISH, { isFit: (game) => Boolean(game.lesson) });
    if (isOpen && !state.session?.game.lesson) teach();
  });

/**
 * Opens a game's board and goal with another start or finish.
 * @type {(game: Game, change: {vacate?: string, finish?: string}) => Promise<unknown>}
 */
export const openVariant = (game, change) =>
  attempt(async () => {
    const problem = problemText({ problem: game.problem, ...change });
    await begin(game.origin.kind === "board" ? game.origin : { kind: "own" }, problem);
  });

/** @param {(typeof FAMOUS)[number]} solution */
export function openFamous({ source, problem, moves }) {
  const jumps = jumpsOf(moves);
  const isFit = (/** @type {Game} */ game) => isSameLine(game.jumps, jumps);
  return attempt(() => begin({ kind: "famous", source }, problem, { isFit, fields: { jumps, guide: jumps } }));
}

/** Everyone gets the same puzzle on one date. */
export function openDaily() {
  const day = dayOf(new Date());
  const known = state.games.find(({ origin }) => origin.kind === "daily" && origin.day === day);
  if (known) return attempt(() => open(known));
  return work(async (signal) => {
    const seed = Number(day.replaceAll("-", ""));
    const wish = { size: 12, difficulty: /** @type {const} */ ("medium") };
    const { problem } = await search({ ask: "generate", problem: "english", finish: "any", wish, seed }, signal);
    await begin({ kind: "daily", day }, problem);
  });
}

export function openNewPuzzle() {
  const { board, difficulty, size } = state.puzzleForm;
  const [wish, seed] = [{ difficulty, size: Number(size) || undefined }, newSeed()];
  return work(async (signal) => {
    const { problem } = await search({ ask: "generate", problem: board, finish: "any", wish, seed }, signal);
    await begin({ kind: "puzzle", seed }, problem);
  });
}

/** @type {(game: Game, levelIndex: number) => unknown} Opens what follows a game that is won. */
export function openNext(game, levelIndex) {
  if (game.origin.kind === "puzzle") return openNewPuzzle();
  return openLevel(levelIndex >= 0 && levelIndex + 1 < LEVELS.length ? levelIndex + 1 : nextLevelIndex());
}

export function makeBooklet() {
  const { board, count, isSymmetric } = state.bookletForm;
  const seed = newSeed();
  return work(async (signal) => {
    const question = { problem: board, finish: "any", graded: true, symmetric: isSymmetric, count, seed };
    const { puzzles } = await search({ ask: "puzzles", ...question }, signal);
    update({ booklet: { seed, puzzles } });
  });
}

export const loadCatalogue = () =>
  attempt(async () => state.catalogue ?? update({ catalogue: await ask({ ask: "boards" }) }));
