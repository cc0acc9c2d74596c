// Plays the open game: jumps, and going back and forth among them.

/** @import {Session} from "../state.js" */
/** @import {Answers, Jump} from "../types.js" */

import { jumpsBefore } from "../rules/lesson.js";
import { beginsWith, played } from "../rules/moves.js";
import { isWon, jumpOf, legalLines } from "../rules/position.js";
import { answerOf, state, update, updateTurn } from "../state.js";
import { changeGame } from "./games.js";

/**
 * The jumps that a peg can make. In a game that is won, it can make none.
 * @type {(session: Session, peg: string | undefined) => Jump[]}
 */
export function jumpsFrom({ setting, pegs }, peg) {
  const own = { ...setting, lines: isWon(setting, pegs) ? [] : setting.lines.filter(([from]) => from === peg) };
  return legalLines(own, pegs).map((line) => jumpOf(setting, line));
}

/** @param {string | undefined} peg */
export const lift = (peg) => updateTurn({ lifted: peg, ways: undefined });

/** @param {Jump} jump One that is legal. */
export function play(jump) {
  if (!state.session) return;
  const { game, turn } = state.session;
  const line = [...played(game), jump];
  const isHelped = game.hadHelp || state.preferences.light || state.preferences.judgesAll;
  const change = { jumps: beginsWith(game.jumps, line) ? game.jumps : line, at: line.length, hadHelp: isHelped };
  changeGame(change, { solve: restOf(answerOf(turn.solve), jump) });
}

/**
 * What is left of a solution after its first jump. To keep to it spares a search, and spares the player a new plan.
 * @type {(answer: Answers["solve"] | undefined, jump: Jump) => Answers["solve"] | undefined}
 */
const restOf = (answer, jump) =>
  answer?.jumps && beginsWith(answer.jumps, [jump]) ? { verdict: "solved", jumps: answer.jumps.slice(1) } : undefined;

/**
 * Plays a jump, or asks which peg it takes if its ends do not say.
 * @type {(from: string, to: string) => void}
 */
export function land(from, to) {
  const jumps = state.session ? jumpsFrom(state.session, from).filter((jump) => jump[1] === to) : [];
  if (jumps.length === 1) play(jumps[0]);
  else if (jumps.length > 1) updateTurn({ lifted: from, ways: jumps });
}

/** @param {number} at How many of the game's jumps are to stand. */
export function goToJump(at) {
  if (state.session && at >= 0 && at <= state.session.game.jumps.length) changeGame({ at });
}

export const undo = () => goToJump((state.session?.game.at ?? 0) - 1);
export const redo = () => goToJump((state.session?.game.at ?? 0) + 1);

/** Goes back to the start, for a try without help. A line that had help is kept, but cannot be redone for a star. */
export function restart() {
  const game = state.session?.game;
  if (game?.origin.kind === "famous") goToJump(0);
  else if (game)
    changeGame({ at: 0, jumps: game.hadHelp ? [] : game.jumps, hadHelp: Boolean(game.lesson), guide: undefined });
}

/**
 * Goes to the end of a line of play, and keeps the game's own line if it is a part of that.
 * @param {Jump[]} line
 */
export function goToLine(line) {
  const jumps = state.session?.game.jumps ?? [];
  changeGame({ jumps: beginsWith(jumps, line) ? jumps : line, at: line.length });
}

/** @param {Jump[]} line One of the game's earlier tries, which may have had help. */
export function returnToTry(line) {
  changeGame({ hadHelp: true });
  goToLine(line);
}

/**
 * Shows a way one jump at a time. The jumps that can be redone stay as they are.
 * @type {(after: Jump[], way: Jump[]) => void}
 */
export function showWay(after, way) {
  changeGame({ guide: [...after, ...way], lesson: undefined, proof: undefined, hadHelp: true });
  goToLine(after);
  makeWayForCoach();
}

/** @param {number} index That of a step of the game's lesson. */
export function goToStep(index) {
  const lesson = state.session?.game.lesson;
  if (lesson) goToLine(jumpsBefore(lesson, index));
}

/** Clears away what the coach was saying of this position, for something else that the player has asked for. */
export function makeWayForCoach() {
  updateTurn({ hint: 0, review: undefined, mistake: undefined });
  update({ notice: undefined, isSheetOpen: false });
}
