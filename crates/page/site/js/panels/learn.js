// Lessons made of purges, and the famous solutions.

/** @import {Panel, Step} from "../types.js" */

import { app, begin, guide, notify, position, report, speak, update, work } from "../app.js";
import { button, checkbox, html, paragraph, row, section } from "../dom.js";
import { FAMOUS } from "../famous.js";
import { jumpsOf, written } from "../store.js";
import { words } from "../text/index.js";
import { verdictText } from "../text/sentences.js";

/** @type {{problem: string, jumps: import("../types.js").Jump[], steps: (Step & {begins: number})[]} | undefined} */
let lesson;
let showsArrows = true;
let lastSpoken = "";

async function teach() {
  const answer = await work({ ask: "teach", ...position(), seconds: 30 });
  if (answer?.verdict !== "solved") return answer && notify(verdictText(answer));
  let begins = app.game.at;
  const steps = /** @type {Step[]} */ (answer.steps).map((step) => ({
    ...step,
    begins: (begins += step.jumps.length) - step.jumps.length,
  }));
  lesson = { problem: app.game.problem, jumps: [...app.game.jumps.slice(0, app.game.at), ...answer.jumps], steps };
  return guide(answer.jumps);
}

/** The lesson of this problem, the step that the player is at, and whether they have left its jumps. */
function progress() {
  const { problem, jumps, at } = app.game;
  if (lesson?.problem !== problem) return undefined;
  const kept = lesson.jumps.findIndex((jump, index) => index >= at || String(jump) !== String(jumps[index]));
  const step = lesson.steps.findLast(({ begins }) => begins <= (kept < 0 ? at : kept)) ?? lesson.steps[0];
  return step && { ...lesson, step, isDone: kept < 0, hasStrayed: kept >= 0 && (kept < at || at < step.begins) };
}

/** @param {number} at */
const returnTo = (at) =>
  update((game) => ({ ...game, jumps: lesson?.jumps ?? [], at }), { isGuided: true }).catch(report);

function lessonBox() {
  const now = progress();
  if (!now)
    return section(
      words.lesson,
      paragraph(words.lessonText, "soft"),
      row(button(words.teachMe, teach, { class: "main" })),
    );
  const { step, steps, isDone, hasStrayed } = now;
  const task = isDone
    ? words.lessonDone
    : hasStrayed
      ? words.strayed
      : step.kind === "jumps"
        ? words.plainStep
        : words.purgeStep(step.removes, step.catalyst);
  if (task !== lastSpoken) speak((lastSpoken = task));
  const items = steps.map((each, index) =>
    button(`${index + 1}. ${words.purges[each.kind]}`, () => returnTo(each.begins), { "aria-current": each === step }),
  );
  return section(
    words.lesson,
    paragraph(task),
    showsArrows && !isDone && paragraph(written(step.jumps), "soft"),
    row(
      button(words.tryStep, () => returnTo(step.begins)),
      button(words.newLesson, teach),
    ),
    checkbox(words.showJumps, showsArrows, (isOn) => ((showsArrows = isOn), app.redraw())),
    html("div", { class: "row moves" }, ...items),
  );
}

/** @param {(typeof FAMOUS)[number]} solution */
function famous({ board, isDiagonal, source, problem, moves }) {
  const title = `${source}: ${words.boards[board]}${isDiagonal ? `, ${words.withDiagonals}` : ""}, ${words.moves(moves.split(" ").length)}`;
  return button(title, () => begin(`${problem}; title: ${title}`, jumpsOf(moves)).then(() => scrollTo(0, 0), report));
}

/** @type {Panel} */
export const learn = {
  draw: () => [lessonBox(), section(words.famous, paragraph(words.famousText, "soft"), ...FAMOUS.map(famous))],
  scene() {
    const now = progress();
    if (!now || now.isDone || now.hasStrayed) return {};
    const { removes, catalyst, kind } = now.step;
    const [inPackage, inCatalyst] = [
      { text: "×", tint: "warm", says: words.inPackage },
      { text: "↻", tint: "green", says: words.inCatalyst },
    ];
    const marks =
      kind === "jumps"
        ? []
        : [...removes.map((hole) => [hole, inPackage]), ...catalyst.map((hole) => [hole, inCatalyst])];
    return {
      marks: Object.fromEntries(marks),
      arrows: showsArrows || kind === "jumps" ? [{ jump: now.jumps[app.game.at], kind: "next" }] : [],
    };
  },
};
