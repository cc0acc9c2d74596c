// The tab Solve: the best games, the counts and the proofs of a position, with all that has been found so far.

/** @import {Child} from "../dom.js" */
/** @import {Session} from "../state.js" */
/** @import {Answers, Result, Search} from "../types.js" */

import { prefer } from "../actions/preferences.js";
import {
  count,
  findBest,
  forget,
  MAX_SECONDS,
  prove,
  searchLonger,
  showProof,
  showResult,
  teach,
} from "../actions/study.js";
import { h } from "../dom.js";
import { editPosition } from "../editor/actions.js";
import { written } from "../rules/moves.js";
import { state, update } from "../state.js";
import { words } from "../text/index.js";
import { countText, verdictText } from "../text/sentences.js";
import {
  button,
  checkbox,
  choice,
  iconButton,
  mainButton,
  optionsOf,
  paragraph,
  row,
  section,
  textField,
} from "../widgets.js";

/**
 * A table of numbers, with a bar for each.
 * @type {(headings: string[], rows: [number, number | bigint][]) => Child}
 */
function chart(headings, rows) {
  const most = Math.max(...rows.map(([, value]) => Number(value)));
  /** @param {number} share */
  const bar = (share) =>
    h("svg", { "aria-hidden": true }, h("rect", { width: `${Math.max(1, 100 * share)}%`, height: "100%" }));
  return h(
    "table",
    { class: "chart" },
    h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)), h("td")),
    ...rows.map(([name, value]) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, String(name)),
        h("td", {}, words.number(value)),
        h("td", {}, bar(Number(value) / most)),
      ),
    ),
  );
}

/** @type {(result: Result & {kind: "search"}, session: Session) => Child[]} */
function searchResult(result, { game }) {
  const { answer, search, seconds } = result;
  const isPlain = !search.anyVacancy && !search.marked.trim() && !search.watch.trim();
  const canGoOn = answer.limit === "time" && seconds < MAX_SECONDS && !state.work;
  return [
    paragraph(verdictText(answer)),
    row(
      Boolean(answer.jumps?.length) && mainButton(words.showMe, () => showResult(result, game)),
      answer.reason && !answer.reason.cause && isPlain && button(words.why, () => prove(result.after)),
      canGoOn && button(words.thinkLonger, () => searchLonger(result)),
    ),
    answer.jumps && paragraph(written(answer.jumps), "soft"),
  ];
}

/** @type {(census: Answers["census"]) => Child[]} */
const censusResult = ({ layers, total, limit }) => [
  paragraph(limit ? `${words.limits[limit]} ${words.censusSoFar}` : words.censusTotal(total)),
  chart(
    words.censusColumns,
    layers.map(({ jumps, positions }) => [jumps, positions]),
  ),
];

/** @type {(result: Result, session: Session) => [string, Child[]]} Its heading and its contents. */
function describe(result, session) {
  if (result.kind === "search") return [words.objectives[result.search.objective], searchResult(result, session)];
  if (result.kind === "proof") return [words.proof, [row(button(words.drawProof, () => showProof(result.figures)))]];
  if (result.kind === "census") return [words.counts.positions, censusResult(result.answer)];
  const { finishes } = result.answer;
  const table =
    finishes &&
    chart(
      words.finishColumns,
      finishes.map(({ pegs, games }) => [pegs, BigInt(games)]),
    );
  return [words.counts[result.counted], [paragraph(countText(result.answer)), table]];
}

/** @type {(result: Result, session: Session) => Child} */
function card(result, session) {
  const [heading, contents] = describe(result, session);
  const title = h("h3", {}, `${heading} · ${words.afterJumps(result.after.length)}`);
  return h(
    "article",
    { class: "card" },
    h(
      "header",
      {},
      title,
      iconButton("close", words.forget, () => forget(result)),
    ),
    ...contents,
  );
}

function conditions() {
  const { search } = state;
  /** @param {Partial<Search>} change */
  const change = (change) => update({ search: { ...state.search, ...change } });
  const takesMarks = search.objective !== "fewest_pegs" && search.objective !== "most_pegs";
  return h(
    "details",
    {},
    h("summary", {}, words.conditions),
    checkbox(words.anyVacancy, search.anyVacancy, (anyVacancy) => change({ anyVacancy })),
    takesMarks && textField(words.marked, search.marked, (marked) => change({ marked }), "a4, g4:a4"),
    takesMarks && textField(words.watch, search.watch, (watch) => change({ watch }), "d2"),
  );
}

/** @type {(session: Session) => Child[]} */
export function solveTab(session) {
  const { search, counted, preferences } = state;
  return [
    row(
      choice(words.lookFor, optionsOf(words.objectives), search.objective, (objective) =>
        update({ search: { ...search, objective } }),
      ),
      mainButton(words.find, () => findBest(search)),
    ),
    row(
      choice(words.toCount, optionsOf(words.counts), counted, (counted) => update({ counted })),
      button(words.count, () => count(counted)),
    ),
    h("div", { class: "stack", "aria-live": "polite" }, ...session.game.results.map((result) => card(result, session))),
    conditions(),
    section(
      words.help,
      checkbox(words.light, preferences.light, (light) => prefer({ light })),
      checkbox(words.judgeAll, preferences.judgesAll, (judgesAll) => prefer({ judgesAll })),
      row(button(words.teachMe, teach), button(words.editPosition, editPosition)),
    ),
  ];
}
