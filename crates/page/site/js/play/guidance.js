// What a lesson, a guide or a level has to say about the position. The board and the coach both show it.

/** @import {LessonPlace} from "../rules/lesson.js" */
/** @import {Session} from "../state.js" */

import { levelIndexOf } from "../actions/trophies.js";
import { LEVELS } from "../content/levels.js";
import { placeInLesson } from "../rules/lesson.js";
import { nextJumpOf } from "../rules/position.js";

/** @type {WeakMap<Session["game"], LessonPlace>} It takes a search, and is wanted at each redraw. */
const places = new WeakMap();

/** @param {Session} session */
export function lessonPlace({ setting, game }) {
  if (game.lesson && !places.has(game)) places.set(game, placeInLesson(setting, game, game.lesson));
  return places.get(game);
}

/** @param {Session} session The purge that its level teaches. */
export const purgeToPractise = ({ game }) => LEVELS[levelIndexOf(game)]?.purge;

/** @param {Session} session The next jump of its lesson or its guide. */
export function guidedJump(session) {
  const { game, setting, pegs } = session;
  if (game.lesson) return lessonPlace(session)?.next;
  return game.guide && nextJumpOf(setting, game.guide, pegs);
}
