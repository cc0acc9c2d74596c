// What the coach says when a game is over.

/** @import {Message} from "../screens/frame.js" */
/** @import {Session} from "../state.js" */
/** @import {Answers, Game} from "../types.js" */

import { openNext } from "../actions/choose.js";
import { backToMistake, isSureToBeSolvable } from "../actions/coach.js";
import { restart } from "../actions/play.js";
import { shareText } from "../actions/share.js";
import { levelIndexOf, starsOf, streak } from "../actions/trophies.js";
import { LEVELS } from "../content/levels.js";
import { jumpText, moveCount, played } from "../rules/moves.js";
import { answerOf } from "../state.js";
import { words } from "../text/index.js";
import { causeText, titleOf } from "../text/sentences.js";
import { button, mainButton, stars } from "../widgets.js";

/** In a smaller puzzle, to leave three pegs deserves no praise. */
const MIN_PEGS_TO_SCORE = 14;

/** @type {(session: Session) => Message} */
export function winMessage({ game, setting }) {
  const [moves, index, earned] = [moveCount(played(game)), levelIndexOf(game), starsOf(game)];
  const sentences = [words.wonIn(game.at, moves)];
  if (earned && !earned[1]) sentences.push(words.starForNoHelp);
  if (earned) sentences.push(earned[2] ? words.isShortest : words.starForMoves(LEVELS[index].fewestMoves));
  if (game.origin.kind === "daily" && streak() > 0) sentences.push(`${words.streak(streak())}.`);
  const result = () =>
    [`pegsol · ${titleOf(game, setting.title)}`, words.dailyResult(moves, game.hadHelp, streak())].join("\n");
  return {
    title: words.won,
    badge: earned && stars(earned, words.starCount(earned.filter(Boolean).length, earned.length)),
    text: sentences.join(" "),
    tone: "good",
    actions: [
      mainButton(words.next, () => openNext(game, index)),
      game.origin.kind === "daily" && button(words.shareResult, () => shareText(result())),
      button(words.playAgain, restart),
    ],
  };
}

/** @type {(game: Game, review: Answers["review"]) => string} */
export function reviewText(game, { verdict, losing_jump: number, instead }) {
  if (number) return words.lostAt(number, jumpText(game.jumps[number - 1]), instead.slice(0, 3).map(jumpText));
  return verdict === "impossible" ? words.lostFromStart : words.mistakeUnknown;
}

/** @param {Session} session Gives the fewest pegs that its start can leave, as far as that is known. */
function bestText({ game, setting, start, bestFromStart }) {
  if (setting.goal === "reach" || setting.targets.length > 1) return undefined;
  if (isSureToBeSolvable(game) || answerOf(start)?.verdict === "solved") return words.bestWas(1, true);
  const best = answerOf(bestFromStart);
  return best?.pegs_left ? words.bestWas(best.pegs_left, Boolean(best.optimal)) : undefined;
}

/** @type {(session: Session) => Message} A game with no jump left is lost, whatever the review can tell. */
export function lossMessage(session) {
  const { game, setting, pegs, turn, start } = session;
  const review = answerOf(turn.review);
  const score = setting.start.length >= MIN_PEGS_TO_SCORE ? words.score : words.pegsLeft;
  const cause = game.at === 0 && answerOf(start)?.reason?.cause;
  const isElsewhere = pegs.length === 1 && setting.targets.length === 1;
  const sentences = [
    cause ? causeText(cause) : isElsewhere ? words.endedElsewhere(pegs[0], setting.targets[0]) : words.stuck,
    game.at > 0 && !isElsewhere && bestText(session),
    review && reviewText(game, review),
  ];
  return {
    title: game.at > 0 ? score(pegs.length) : words.verdicts.impossible,
    text: sentences.filter(Boolean).join(" "),
    tone: "bad",
    actions: [
      game.at > 0 && button(words.playAgain, restart),
      review?.losing_jump ? mainButton(words.backToMistake, () => backToMistake(review)) : undefined,
    ],
  };
}
