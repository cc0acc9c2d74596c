// What the coach says below the board: always the one thing that matters most now, and what to do next.

/** @import {Outlook} from "../actions/coach.js" */
/** @import {Message} from "../screens/frame.js" */
/** @import {Session} from "../state.js" */

import { openCentralGame, openVariant } from "../actions/choose.js";
import { backToMistake, JUMP, MAX_PATIENCE, moreHelp, outlookOf, PEG, review, thinkLonger } from "../actions/coach.js";
import { changeGame } from "../actions/games.js";
import { goTo } from "../actions/navigation.js";
import { goToJump, goToLine, goToStep, play } from "../actions/play.js";
import { prove } from "../actions/study.js";
import { levelIndexOf } from "../actions/trophies.js";
import { LEVELS } from "../content/levels.js";
import { jumpText } from "../rules/moves.js";
import { isOver, isWon } from "../rules/position.js";
import { noticeMessage, workMessage } from "../screens/frame.js";
import { answerOf, state } from "../state.js";
import { words } from "../text/index.js";
import { causeText, figureText } from "../text/sentences.js";
import { button, mainButton } from "../widgets.js";
import { lossMessage, reviewText, winMessage } from "./ending.js";
import { guidedJump, lessonPlace, purgeToPractise } from "./guidance.js";

/** @typedef {(session: Session) => Message | undefined} Speaker */

const TONES = { solved: "good", impossible: "bad", unknown: "unsure" };

/** @type {Speaker} */
const onWays = ({ turn }) => turn.ways && { text: words.whichPegOver };

/** @type {Speaker} */
function onEnd(session) {
  if (isWon(session.setting, session.pegs)) return winMessage(session);
  return isOver(session.setting, session.pegs) && !session.game.proof ? lossMessage(session) : undefined;
}

/** @type {Speaker} */
function onProof({ game: { proof }, setting, pegs }) {
  if (!proof) return undefined;
  const { figures, shown } = proof;
  const turnPage = () => changeGame({ proof: { figures, shown: (shown + 1) % figures.length } });
  return {
    text: figureText(figures[shown], setting, pegs),
    isLong: true,
    actions: [
      figures.length > 1 && mainButton(words.nextPart(shown + 1, figures.length), turnPage),
      button(words.hideProof, () => changeGame({ proof: undefined })),
    ],
  };
}

/** @type {Speaker} */
function onReview({ game, turn }) {
  if (turn.mistake) return { text: words.atMistake(jumpText(turn.mistake.jump)) };
  if (turn.review === "asking") return { text: words.working };
  const found = answerOf(turn.review);
  return (
    found && {
      text: reviewText(game, found),
      actions: [found.losing_jump ? mainButton(words.backToMistake, () => backToMistake(found)) : undefined],
    }
  );
}

/** @type {(session: Session, outlook: Outlook) => string | undefined} What can be done, unless it is a win. */
function prospect({ setting, pegs, turn }, { verdict, way, isOptimal }) {
  const finishes = answerOf(turn.solve)?.reason?.solvable_finishes ?? [];
  if (verdict === "solved") return undefined;
  if (finishes.length > 0) return words.otherFinishes(setting.targets[0], finishes);
  return way.length > 0 ? words.canLeave(pegs.length - way.length, isOptimal) : undefined;
}

/** @type {Speaker} */
function onHint(session) {
  const [{ game, turn }, outlook] = [session, outlookOf(session)];
  if (turn.hint === 0 || turn.solve === "failed") return undefined;
  if (!outlook) return { text: words.working };
  const { verdict, way, isOptimal } = outlook;
  const isThinking = [turn.solve, turn.fewest].includes("asking");
  const isUnproved = verdict !== "solved" && (verdict === "unknown" || !isOptimal);
  const step = turn.hint >= JUMP ? words.playJump : turn.hint >= PEG ? words.movePeg : undefined;
  const first = way[0] && step?.(turn.hint >= JUMP ? jumpText(way[0]) : way[0][0]);
  const sentences = [
    prospect(session, outlook),
    first,
    first && isUnproved && words.unproved,
    isThinking && words.working,
  ];
  return {
    title: words.verdicts[verdict],
    text: sentences.filter(Boolean).join(" "),
    tone: TONES[verdict],
    actions: [
      way.length > 0 && mainButton(words.helpSteps[turn.hint - 1], moreHelp),
      isUnproved && !isThinking && turn.patience < MAX_PATIENCE && button(words.thinkLonger, thinkLonger),
      verdict === "impossible" && game.at > 0 && button(words.findMistake, review),
    ],
  };
}

/** @type {Speaker} */
function onLesson(session) {
  const [{ lesson }, place] = [session.game, lessonPlace(session)];
  if (!lesson || !place?.step) return undefined;
  const { index, step, begins, next } = place;
  const task = step.kind === "jumps" ? words.plainStep : words.purgeStep;
  const again = begins === undefined ? () => goToStep(0) : () => goToJump(begins);
  return {
    title: words.stepOf(index + 1, lesson.steps.length, words.purges[step.kind]),
    text: begins === undefined ? words.lessonBeginsElsewhere : next ? task : words.strayed,
    actions: [
      next && mainButton(words.nextJump, () => play(next)),
      session.game.at !== begins && button(begins === undefined ? words.toLesson : words.tryStep, again),
      button(words.stop, () => changeGame({ lesson: undefined })),
    ],
  };
}

/** @type {Speaker} */
function onGuide(session) {
  const [{ guide }, next] = [session.game, guidedJump(session)];
  if (!guide || !next) return undefined;
  return {
    text: words.guideStep(session.game.at + 1, guide.length, jumpText(next)),
    actions: [
      mainButton(words.nextJump, () => play(next)),
      button(words.toTheEnd, () => goToLine(guide)),
      button(words.stop, () => changeGame({ guide: undefined })),
    ],
  };
}

/** @type {Speaker} The warning stays for the whole game. */
function onImpossibleStart({ game, setting, start }) {
  const reason = answerOf(start)?.reason;
  if (!reason) return undefined;
  const { cause, solvable_starts: starts, solvable_finishes: finishes, starts_for_any_finish: others = [] } = reason;
  const [advice, variants] =
    starts.length > 0
      ? [words.startsThatWork, starts.map((vacate) => ({ vacate }))]
      : finishes.length > 0
        ? [words.finishesThatWork(setting.targets[0]), finishes.map((finish) => ({ finish }))]
        : [
            others.length > 0 ? words.startsForAnyFinish : words.leaveFew,
            others.map((vacate) => ({ vacate, finish: "any" })),
          ];
  return {
    title: words.impossibleStart,
    text: cause ? causeText(cause) : advice,
    tone: "bad",
    actions: [
      !cause && button(words.why, () => prove([])),
      ...variants.map((change) =>
        mainButton("vacate" in change ? change.vacate : change.finish, () => openVariant(game, change)),
      ),
    ],
  };
}

/** @type {Speaker} */
function onLight(session) {
  const { light, judgesAll } = state.preferences;
  const verdict = (light || judgesAll) && outlookOf(session)?.verdict;
  if (!verdict) return undefined;
  return {
    title: words.verdicts[verdict],
    text: judgesAll ? words.arrowLegend : "",
    tone: TONES[verdict],
    actions: [verdict === "impossible" && session.game.at > 0 && mainButton(words.findMistake, review)],
  };
}

/** @type {Speaker} */
function onLevel(session) {
  const [index, purge] = [levelIndexOf(session.game), purgeToPractise(session)];
  if (purge) {
    const show = () => changeGame({ lesson: { after: [], steps: [purge] }, hadHelp: true });
    return {
      title: words.newPurge(words.purges[purge.kind]),
      text: words.purgeStep,
      actions: [button(words.showMe, show)],
    };
  }
  if (index !== 0) return index > 0 ? { text: words.threeStars(LEVELS[index].fewestMoves) } : undefined;
  const actions = [button(words.classicGame, openCentralGame), button(words.screens.editor, () => goTo("editor"))];
  return { text: words.howToPlay, actions };
}

const SPEAKERS = [onWays, onEnd, onProof, onReview, onHint, onLesson, onGuide, onImpossibleStart, onLight, onLevel];

/** @type {(session: Session) => Message} */
export function coachMessage(session) {
  let message = state.isSheetOpen ? undefined : (noticeMessage() ?? workMessage());
  for (const speaker of SPEAKERS) message ??= speaker(session);
  const isUndecided = answerOf(session.start)?.verdict === "unknown";
  return (
    message ?? { text: isUndecided ? words.unknownStart : session.game.at === 0 ? words.howToPlay : words.askForHint }
  );
}
