// The board of the open game: what is drawn on it, and what a touch does.

/** @import {Mark, Scene} from "../board/drawing.js" */
/** @import {Session} from "../state.js" */
/** @import {Figure, Jump, Step} from "../types.js" */

import { JUMP, outlookOf, PEG } from "../actions/coach.js";
import { jumpsFrom, land, lift, play } from "../actions/play.js";
import { BoardView } from "../board/view.js";
import { signal, speak } from "../feedback.js";
import { beginsWith, played } from "../rules/moves.js";
import { isWon, legalLines, lineOf } from "../rules/position.js";
import { answerOf, state } from "../state.js";
import { words } from "../text/index.js";
import { guidedJump, lessonPlace, purgeToPractise } from "./guidance.js";

const board = new BoardView();

/** @type {(session: Session, peg: string | undefined) => string[]} */
const landings = (session, peg) => jumpsFrom(session, peg).map(([, to]) => to);

/** @param {string} hole */
function press(hole) {
  const { session } = state;
  if (!session) return;
  const { lifted, ways } = session.turn;
  const chosen = ways?.find(([, , over]) => over === hole);
  if (chosen) return play(chosen);
  if (lifted && landings(session, lifted).includes(hole)) return land(lifted, hole);
  if (hole === lifted || !session.pegs.includes(hole)) return lift(undefined);
  if (landings(session, hole).length > 0) {
    signal("lift");
    speak(words.lifted(hole, landings(session, hole)));
    return lift(hole);
  }
  board.shakePeg(hole);
  signal("refuse");
  speak(words.cannotJump(hole));
  return lift(undefined);
}

/** @param {Step} step */
function marksOfPurge({ kind, removes, catalyst }) {
  /** @type {Record<string, Mark>} */
  const marks = {};
  if (kind === "jumps") return marks;
  for (const hole of removes) marks[hole] = { text: "×", tint: "warm", says: words.inPackage };
  for (const hole of catalyst) marks[hole] = { text: "↻", tint: "green", says: words.inCatalyst };
  return marks;
}

/** @param {Figure} figure */
function marksOfFigure(figure) {
  /** @param {string} text */
  const tint = (text) =>
    text === "B" || text.startsWith("-") ? "cool" : text === "C" ? "green" : text === "0" ? "plain" : "warm";
  const marks = Object.entries(figure.marks).filter(([, text]) => text);
  return Object.fromEntries(marks.map(([hole, text]) => [hole, { text, tint: tint(text) }]));
}

/** @type {(session: Session) => Scene["marks"]} */
function marksOf(session) {
  const { game, pegs } = session;
  if (game.proof) return marksOfFigure(game.proof.figures[game.proof.shown]);
  const place = lessonPlace(session);
  const step = place ? place.begins !== undefined && place.step : purgeToPractise(session);
  if (!step) return undefined;
  // A peg of the package that is gone needs no mark.
  return marksOfPurge({ ...step, removes: step.removes.filter((hole) => pegs.includes(hole)) });
}

/** @type {(session: Session) => NonNullable<Scene["arrows"]>} The last is drawn on top. */
function arrowsOf(session) {
  const { turn } = session;
  const judged = (state.preferences.judgesAll && answerOf(turn.judged)?.options) || [];
  const { jump: mistake, instead = [] } = turn.mistake ?? {};
  const next = turn.hint >= JUMP ? outlookOf(session)?.way[0] : guidedJump(session);
  /** @type {(kind: string, jumps: (Jump | undefined)[]) => {jump: Jump, kind: string}[]} */
  const drawn = (kind, jumps) => jumps.flatMap((jump) => (jump ? [{ jump, kind }] : []));
  return [
    ...judged.map(({ jump, verdict }) => ({ jump, kind: verdict })),
    ...drawn("impossible", [mistake]),
    ...drawn("solved", instead),
    ...drawn("next", [next]),
  ];
}

/** @param {Session} session */
export function stage(session) {
  const { setting, pegs, turn } = session;
  const movable = isWon(setting, pegs) ? [] : legalLines(setting, pegs).map(([from]) => from);
  const states = {
    movable,
    lifted: turn.lifted ? [turn.lifted] : [],
    landing: turn.ways?.map(([, , over]) => over) ?? landings(session, turn.lifted),
    pointed: turn.hint >= PEG ? (outlookOf(session)?.way[0]?.slice(0, 1) ?? []) : [],
  };
  /** @param {string} hole */
  const describe = (hole) => {
    const facts = [
      hole,
      pegs.includes(hole) ? words.peg : words.empty,
      turn.lifted === hole && words.isLifted,
      movable.includes(hole) && words.canJump,
      states.landing.includes(hole) && words.canLand,
      setting.targets.includes(hole) && words.isGoal,
    ];
    return facts.filter(Boolean).join(", ");
  };
  const scene = {
    shape: setting.shape,
    pegs,
    targets: setting.targets,
    states,
    marks: marksOf(session),
    arrows: arrowsOf(session),
  };
  return board.show(scene, { describe, press, lift, drop: land, landings: (hole) => landings(session, hole) });
}

/** @type {Session | undefined} */
let shown;

/** @param {Session} session Once it is drawn, shows and tells the jump that has led to it, if one has. */
export function tellChange(session) {
  const [before, { game, setting, pegs }] = [shown, session];
  shown = session;
  if (before?.setting !== setting || before.turn.id === session.turn.id) return;
  const isOneJump = game.at === before.game.at + 1 && beginsWith(game.jumps, played(before.game));
  const line = isOneJump ? lineOf(setting, game.jumps[game.at - 1]) : undefined;
  speak(`${line ? words.jumped(...line) : ""} ${words.pegs(pegs.length)}.`.trim());
  if (!line) return;
  board.animateJump(line);
  signal("jump");
  if (!isWon(setting, pegs)) return;
  board.celebrateAt(line[2]);
  signal("win");
}
