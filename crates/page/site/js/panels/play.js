// Help in steps, the light, the review of a lost game, and the list of jumps.

/** @import {Hint, Panel, Review} from "../types.js" */

import { app, find, goTo, guide, open, position, speak } from "../app.js";
import { button, checkbox, html, paragraph, row, section } from "../dom.js";
import { keep, kept, written } from "../store.js";
import { words } from "../text/index.js";
import { reasonText } from "../text/sentences.js";

const SECONDS = 6;
const [VERDICT, PEG, JUMP] = [1, 2, 3];
let judgesAll = false;

/** @returns {Hint | undefined} */
const hint = () => app.here.line || app.here.hint || undefined;
const way = () => hint()?.solution ?? hint()?.best_line ?? [];
const helpSoFar = () => app.here.help || (kept.light || judgesAll ? VERDICT : 0);
const isOver = () => app.view.won || app.view.legal.length === 0;

/** Asks for what is to be shown. A start is always judged, so that nobody plays an impossible one unawares. */
function inquire() {
  const { here, view, game } = app;
  const isWatched = kept.light || judgesAll || here.help;
  if (game.at === 0 && !view.won && here.start === undefined) {
    find("start", { ask: "solve", ...position(), seconds: SECONDS }, (answer) =>
      answer.reason ? words.impossibleStart : words.ready,
    );
  }
  if (!isOver() && isWatched && here.hint === undefined) {
    find("hint", { ask: "hint", ...position(), seconds: SECONDS }, (answer) => words.verdicts[answer.verdict]);
  }
  if (here.help && here.hint && !here.hint.solution && here.line === undefined) {
    find("line", { ask: "hint", fewest: true, ...position(), seconds: SECONDS }, advice);
  }
  if (game.at > 0 && isOver() && !view.won && here.review === undefined) review();
}

function review() {
  const { problem, after } = position();
  find("review", { ask: "review", problem, moves: after, from: "algebraic", seconds: 5 * SECONDS }, reviewText);
}

/** @param {Review} found */
function reviewText({ verdict, losing_jump: number, instead }) {
  if (number)
    return words.lostAt(
      number,
      written([app.game.jumps[number - 1]]),
      instead.map((jump) => written([jump])),
    );
  return verdict === "impossible" ? words.lostFromStart : words.verdicts[verdict];
}

function advice() {
  const [{ help }, found, [first]] = [app.here, hint(), way()];
  if (!found) return "";
  const left =
    !found.solution && first && words.canLeave(app.view.pegs.length - way().length, found.fewest_pegs !== null);
  const move = first && (help >= JUMP ? words.playJump(written([first])) : help >= PEG && words.movePeg(first[0]));
  return [words.verdicts[found.verdict], help && left, move].filter(Boolean).join(" ");
}

function moreHelp() {
  const { here } = app;
  if (here.hint === false) here.hint = undefined;
  else if (here.help >= JUMP) guide(way());
  else if (!here.help || hint()) here.help = helpSoFar() + 1;
  if (hint()) speak(advice());
  app.redraw();
}

function help() {
  const [{ here }, found] = [app, hint()];
  const isShown = helpSoFar() >= VERDICT;
  /** @param {string} verdict */
  const judged = (verdict) =>
    written((found?.options ?? []).filter((option) => option.verdict === verdict).map(({ jump }) => jump));
  return section(
    words.help,
    isShown &&
      (found
        ? paragraph(`${{ solved: "✓", impossible: "✗", unknown: "?" }[found.verdict]} ${advice()}`, found.verdict)
        : here.hint === null && paragraph(words.working, "soft")),
    ...["solved", "impossible", "unknown"].map(
      (verdict) => judgesAll && judged(verdict) && paragraph(`${words.judged[verdict]} ${judged(verdict)}`, "soft"),
    ),
    row(
      button(words.helpSteps[helpSoFar()], moreHelp, { class: "main", "data-key": "help" }),
      isShown && found?.verdict === "impossible" && app.game.at > 0 && !here.review && button(words.findLoss, review),
    ),
    checkbox(words.light, Boolean(kept.light), (light) => (keep({ light }), app.redraw())),
    checkbox(words.judgeAll, judgesAll, (isOn) => ((judgesAll = isOn), app.redraw())),
  );
}

function ending() {
  const { view, here, game } = app;
  if (view.won)
    return section(
      words.won,
      paragraph(words.wonIn(game.at, view.move_count), "solved"),
      row(button(words.anotherBoard, () => open("boards"), { class: "main" })),
    );
  if (here.start?.reason) {
    return section(
      words.impossibleStart,
      paragraph(reasonText(here.start.reason)),
      row(
        button(words.why, () => open("study"), { class: "main" }),
        button(words.anotherBoard, () => open("boards")),
      ),
    );
  }
  if (!isOver() && !here.review) return here.start?.verdict === "unknown" && paragraph(words.unknownStart, "soft");
  /** @type {Review | undefined} */
  const found = here.review || undefined;
  const number = found?.losing_jump;
  return section(
    isOver() ? words.stuck : words.findLoss,
    found && paragraph(reviewText(found)),
    found?.reason && paragraph(reasonText(found.reason), "soft"),
    Boolean(number) && row(button(words.backToLoss, () => goBack(found), { class: "main" })),
  );
}

/** @param {Review | undefined} found */
async function goBack(found) {
  const index = (found?.losing_jump ?? 1) - 1;
  await goTo(() => index);
  app.here.lesson = [
    { jump: app.game.jumps[index], kind: "impossible" },
    ...(found?.instead ?? []).map((jump) => ({ jump, kind: "solved" })),
  ];
  app.redraw();
}

function jumpList() {
  const { jumps, at } = app.game;
  const items = jumps.map((jump, index) =>
    button(`${index + 1}. ${written([jump])}`, () => goTo(() => index + 1), { "aria-current": index + 1 === at }),
  );
  return jumps.length > 0
    ? section(words.jumpList, html("div", { class: "row moves" }, ...items))
    : paragraph(words.howToMove, "soft");
}

/** @type {Panel} */
export const play = {
  draw() {
    inquire();
    return [ending(), !isOver() && help(), jumpList()];
  },
  scene() {
    const [{ here }, [first]] = [app, way()];
    if (judgesAll && hint()) return { arrows: hint()?.options.map(({ jump, verdict }) => ({ jump, kind: verdict })) };
    if (first && here.help >= PEG)
      return { states: { pointed: [first[0]] }, ...(here.help >= JUMP && { arrows: [{ jump: first, kind: "next" }] }) };
    return here.lesson ? { arrows: here.lesson } : {};
  },
};
