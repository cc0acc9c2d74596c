// Asks the engine for whatever the coach needs to know of the open game, and gives help a step at a time.

/** @import {Inquiry, Session} from "../state.js" */
/** @import {Answers, Game, Jump, Question, Verdict} from "../types.js" */

import { search } from "../engine/index.js";
import { played, written } from "../rules/moves.js";
import { isOver, isWon, positionAfter } from "../rules/position.js";
import { answerOf, state, updateSession, updateTurn } from "../state.js";
import { changeGame } from "./games.js";
import { report } from "./notices.js";
import { goToJump, makeWayForCoach, showWay } from "./play.js";

/** How much a hint gives away. */
export const [VERDICT, PEG, JUMP] = [1, 2, 3];
const SECONDS = 3;
/** Each time that the player asks for more thought, the searches get this many times as long, up to the most. */
const PATIENCE_GROWTH = 4;
export const MAX_PATIENCE = 16;

/** Work that is dropped as soon as its subject is no longer the one that is shown. */
class Scope {
  /** @type {unknown} */
  #subject;
  #controller = new AbortController();

  /** @param {unknown} subject */
  moveTo(subject) {
    if (subject === this.#subject) return;
    this.#controller.abort();
    [this.#subject, this.#controller] = [subject, new AbortController()];
  }

  /**
   * @template {keyof Answers} Ask
   * @param {Question<Ask>} question
   * @param {(inquiry: Inquiry<Answers[Ask]>) => void} keep
   */
  async inquire(question, keep) {
    const { signal } = this.#controller;
    keep("asking");
    try {
      keep(await search(question, signal));
    } catch (error) {
      if (signal.aborted) return;
      keep("failed");
      report(error, askAgain);
    }
  }
}

const [ofGame, ofPosition] = [new Scope(), new Scope()];

/** @param {Game} game Gives the fields of a question about its position. */
export const positionOf = (game) => ({
  problem: game.problem,
  after: written(played(game)),
  from: /** @type {const} */ ("algebraic"),
});

/** @param {Game} game Whether it was made so that it can be won. */
export const isSureToBeSolvable = ({ origin }) => !["board", "own"].includes(origin.kind);

/** Asks for all that is to be shown and is not yet known. It is called after every change. */
export function inquire() {
  const { session, screen } = state;
  ofGame.moveTo(session?.setting);
  ofPosition.moveTo(session?.turn.id);
  if (!session || screen !== "play") return;
  inquireOfStart(session);
  if (isOver(session.setting, session.pegs)) {
    if (!isWon(session.setting, session.pegs) && session.game.at > 0 && !session.turn.review) review();
  } else inquireOfPosition(session);
}

/** @param {Session} session Its start is always judged, so that nobody plays an impossible one unawares. */
function inquireOfStart({ game, setting, pegs, start, bestFromStart }) {
  if (isSureToBeSolvable(game)) return;
  const question = { problem: game.problem, seconds: SECONDS };
  if (!start) ofGame.inquire({ ask: "solve", ...question }, (start) => updateSession({ start }));
  if (answerOf(start)?.verdict === "impossible" && isOver(setting, pegs) && !bestFromStart) {
    ofGame.inquire({ ask: "best", objective: "fewest_pegs", ...question }, (bestFromStart) =>
      updateSession({ bestFromStart }),
    );
  }
}

/** @param {Session} session */
function inquireOfPosition({ game, turn }) {
  const { light, judgesAll } = state.preferences;
  const question = { ...positionOf(game), seconds: SECONDS * turn.patience };
  if ((turn.hint > 0 || light || judgesAll) && !turn.solve) {
    ofPosition.inquire({ ask: "solve", ...question }, (solve) => updateTurn({ solve }));
  }
  const verdict = answerOf(turn.solve)?.verdict;
  if (turn.hint > 0 && verdict && verdict !== "solved" && !turn.fewest) {
    ofPosition.inquire({ ask: "best", objective: "fewest_pegs", ...question }, (fewest) => updateTurn({ fewest }));
  }
  if (judgesAll && !turn.judged) ofPosition.inquire({ ask: "hint", ...question }, (judged) => updateTurn({ judged }));
}

/** Forgets the inquiries that have failed, so that they are made again. */
function askAgain() {
  if (!state.session) return;
  const { start, bestFromStart, turn } = state.session;
  /** @type {<Answer>(inquiry: Inquiry<Answer>) => Inquiry<Answer>} */
  const again = (inquiry) => (inquiry === "failed" ? undefined : inquiry);
  updateSession({ start: again(start), bestFromStart: again(bestFromStart) });
  updateTurn({
    solve: again(turn.solve),
    fewest: again(turn.fewest),
    judged: again(turn.judged),
    review: again(turn.review),
  });
}

/**
 * The verdict on the position, with the best way on that is known.
 * @typedef {{verdict: Verdict, way: Jump[], isOptimal: boolean}} Outlook
 * @type {(session: Session) => Outlook | undefined}
 */
export function outlookOf({ game, setting, turn }) {
  const solve = answerOf(turn.solve);
  if (!solve) return turn.fewestBefore && { verdict: "unknown", way: turn.fewestBefore.jumps ?? [], isOptimal: false };
  if (solve.jumps) return { verdict: "solved", way: solve.jumps, isOptimal: true };
  const fewest = answerOf(turn.fewest) ?? turn.fewestBefore;
  const way = fewest?.jumps ?? [];
  // The search for the fewest pegs may find the win that the first one had no time for.
  const end = positionAfter(setting, [...played(game), ...way]);
  const verdict = end && isWon(setting, end) ? "solved" : solve.verdict;
  return { verdict, way, isOptimal: Boolean(fewest?.optimal) };
}

/** Gives the next step of help. */
export function moreHelp() {
  const { session } = state;
  if (!session) return;
  const [{ game, turn }, way] = [session, outlookOf(session)?.way ?? []];
  makeWayForCoach();
  askAgain();
  changeGame({ hadHelp: true, proof: undefined });
  if (turn.hint > 0 && way.length === 0) updateTurn({ hint: turn.hint });
  else if (turn.hint < JUMP) updateTurn({ hint: turn.hint + 1 });
  else showWay(played(game), way);
}

export function thinkLonger() {
  const turn = state.session?.turn;
  if (!turn) return;
  const patience = Math.min(MAX_PATIENCE, PATIENCE_GROWTH * turn.patience);
  const solve = answerOf(turn.solve)?.verdict === "unknown" ? undefined : turn.solve;
  updateTurn({ patience, solve, fewest: undefined, fewestBefore: answerOf(turn.fewest) });
}

/** Looks for the jump that lost the game. */
export function review() {
  if (!state.session) return;
  const { problem, after, from } = positionOf(state.session.game);
  const seconds = 5 * SECONDS * state.session.turn.patience;
  ofPosition.inquire({ ask: "review", problem, moves: after, from, seconds }, (review) => updateTurn({ review }));
}

/** @param {Answers["review"]} found Goes back to just before its losing jump, and shows what would have won. */
export function backToMistake({ losing_jump: number, instead }) {
  const jumps = state.session?.game.jumps;
  if (!number || !jumps) return;
  changeGame({ hadHelp: true });
  goToJump(number - 1);
  updateTurn({ mistake: { jump: jumps[number - 1], instead } });
}
