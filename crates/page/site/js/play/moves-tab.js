// The tab Moves: the jumps of the game, the steps of its lesson, and its earlier tries.

/** @import {Child} from "../dom.js" */
/** @import {Session} from "../state.js" */

import { goToJump, goToStep, returnToTry } from "../actions/play.js";
import { h } from "../dom.js";
import { beginsWith, jumpText, written } from "../rules/moves.js";
import { words } from "../text/index.js";
import { button, paragraph, row, section } from "../widgets.js";
import { lessonPlace } from "./guidance.js";

/** @type {(session: Session) => Child[]} */
export function movesTab(session) {
  const { jumps, at, tries, lesson } = session.game;
  const jumpButtons = jumps.map((jump, index) =>
    button(`${index + 1}. ${jumpText(jump)}`, () => goToJump(index + 1), { "aria-current": index + 1 === at }),
  );
  const stepButtons = lesson?.steps.map(({ kind }, index) =>
    button(`${index + 1}. ${words.purges[kind]}`, () => goToStep(index), {
      "aria-current": index === lessonPlace(session)?.index,
    }),
  );
  const tryButtons = tries
    .filter((line) => !beginsWith(jumps, line))
    .map((line) => button(`${words.jumps(line.length)}: ${written(line)}`, () => returnToTry(line), { class: "line" }));
  return [
    jumps.length > 0 ? h("div", { class: "row moves" }, ...jumpButtons) : paragraph(words.noJumpsYet, "soft"),
    stepButtons && section(words.lesson, row(...stepButtons)),
    tryButtons.length > 0 && section(words.earlierTries, ...tryButtons),
  ];
}
