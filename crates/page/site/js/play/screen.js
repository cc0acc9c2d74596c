// The screen of a game. Its parts keep their places and sizes, whatever they say.

/** @import {Session} from "../state.js" */

import { moreHelp, outlookOf } from "../actions/coach.js";
import { redo, restart, undo } from "../actions/play.js";
import { tray } from "../board/drawing.js";
import { h } from "../dom.js";
import { moveCount, played } from "../rules/moves.js";
import { isOver, isWon } from "../rules/position.js";
import { banner, header, speech } from "../screens/frame.js";
import { answerOf, state, update } from "../state.js";
import { words } from "../text/index.js";
import { goalText, titleOf } from "../text/sentences.js";
import { iconButton, optionsOf, tabs, tool } from "../widgets.js";
import { coachMessage } from "./coach.js";
import { movesTab } from "./moves-tab.js";
import { shareTab } from "./share-tab.js";
import { solveTab } from "./solve-tab.js";
import { stage } from "./stage.js";

const TABS = { solve: solveTab, moves: movesTab, share: shareTab };

/** @param {Session} session Shows the verdict, if that is plain to see or has been asked for. */
function light(session) {
  const { setting, pegs, turn, start } = session;
  const isWanted = state.preferences.light || state.preferences.judgesAll || turn.hint > 0;
  if (isWon(setting, pegs)) return undefined;
  const isLost = isOver(setting, pegs) || answerOf(start)?.verdict === "impossible";
  const verdict = isLost ? "impossible" : isWanted && outlookOf(session)?.verdict;
  return verdict && h("span", { class: `light ${verdict}` }, words.lights[verdict]);
}

/** @param {Session} session */
function sheet(session) {
  const { tab, isSheetOpen } = state;
  return h(
    "aside",
    { class: "sheet", "aria-label": words.more },
    h(
      "header",
      {},
      tabs(optionsOf(words.tabs), tab, (tab) => update({ tab })),
      iconButton("close", words.close, () => update({ isSheetOpen: false })),
    ),
    isSheetOpen && banner(),
    h("div", { class: "stack scroll", key: tab }, ...TABS[tab](session)),
  );
}

/** @param {Session} session */
export function playScreen(session) {
  const { game, setting, pegs } = session;
  const counts = h("span", { class: "counts" }, words.pegs(pegs.length), h("br"), words.moves(moveCount(played(game))));
  return h(
    "div",
    { class: `table game${state.isSheetOpen ? " has-sheet" : ""}` },
    header(titleOf(game, setting.title), counts),
    h("div", { class: "status" }, h("span", {}, goalText(setting)), light(session)),
    stage(session),
    tray(game.at, Math.max(1, setting.start.length - 1)),
    speech(coachMessage(session)),
    h(
      "div",
      { class: "toolbar" },
      tool("restart", words.restart, restart, game.at > 0 || game.hadHelp),
      tool("undo", words.undo, undo, game.at > 0),
      tool("redo", words.redo, redo, game.at < game.jumps.length),
      tool("hint", words.hint, moreHelp, !isOver(setting, pegs)),
      tool("more", words.more, () => update({ isSheetOpen: true })),
    ),
    sheet(session),
  );
}
