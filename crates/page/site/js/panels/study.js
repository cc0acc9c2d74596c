// Questions about the position: a solution, the shortest, why there is none, and the counts.

/** @import {Figure, Panel} from "../types.js" */

import { app, find, guide, position } from "../app.js";
import { button, html, paragraph, row, section, svg } from "../dom.js";
import { written } from "../store.js";
import { number, words } from "../text/index.js";
import { figureText, verdictText } from "../text/sentences.js";

const TINTS = /** @type {Record<string, string>} */ ({ B: "cool", C: "green", 0: "" });

/** @param {"solve" | "shortest"} ask */
async function solve(ask) {
  const answer = await find("solution", { ask, ...position(), seconds: 30 }, verdictText);
  if (answer?.jumps) guide(answer.jumps);
  if (answer?.reason)
    find("proof", { ask: "prove", ...position(), seconds: 10 }, (proof) =>
      proof.figures ? figureText(proof.figures[0]) : words.noShortProof,
    );
}

/** @returns {Figure[]} */
const figures = () => app.here.proof?.figures ?? [];

/** @param {{solutions?: string, random_win_probability: number, limit: string}} counted */
const countText = ({ solutions, random_win_probability: chance, limit }) =>
  solutions ? words.counted(BigInt(solutions), chance) : words.limits[limit];

/** @param {{layers: {jumps: number, positions: number}[], total: number, limit?: string}} census */
const censusText = ({ total, limit }) =>
  limit ? `${words.limits[limit]} ${words.censusSoFar}` : words.censusTotal(total);

/** @param {Parameters<typeof censusText>[0]} census */
function chart({ layers }) {
  const most = Math.max(...layers.map(({ positions }) => positions));
  /** @param {number} positions */
  const bar = (positions) =>
    svg(
      "svg",
      { "aria-hidden": true },
      svg("rect", { width: `${Math.max(0.5, (100 * positions) / most)}%`, height: "100%", rx: 2 }),
    );
  const rows = layers.map(({ jumps, positions }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, String(jumps)),
      html("td", {}, number(positions)),
      html("td", {}, bar(positions)),
    ),
  );
  return html(
    "table",
    { class: "chart" },
    html("tr", {}, ...words.censusColumns.map((name) => html("th", { scope: "col" }, name)), html("td")),
    ...rows,
  );
}

function proof() {
  const { here } = app;
  const shown = here.figure ?? 0;
  /** @type {(figure: Figure, index: number) => HTMLElement} */
  const pick = ({ finish }, index) =>
    button(finish ?? String(index + 1), () => ((here.figure = index), app.redraw()), {
      "aria-pressed": index === shown,
    });
  return section(
    words.why,
    figures().length > 1 && row(...figures().map(pick)),
    paragraph(figures().length > 0 ? figureText(figures()[shown]) : words.noShortProof),
  );
}

/** @type {Panel} */
export const study = {
  enter() {
    if (app.here.start?.reason && !app.here.solution) solve("solve");
  },
  draw() {
    const { solution, count, census } = app.here;
    return [
      section(
        words.solveTitle,
        row(
          button(words.solve, () => solve("solve"), { class: "main" }),
          button(words.shortest, () => solve("shortest")),
        ),
        solution && paragraph(verdictText(solution), solution.verdict === "solved" ? "solved" : undefined),
        solution?.jumps && paragraph(written(solution.jumps), "soft"),
      ),
      app.here.proof && proof(),
      section(
        words.countTitle,
        row(
          button(words.countSolutions, () => find("count", { ask: "count", ...position() }, countText)),
          button(words.countPositions, () => find("census", { ask: "census", ...position() }, censusText)),
        ),
        count && paragraph(countText(count)),
        census && paragraph(censusText(census)),
        census && chart(census),
      ),
    ];
  },
  scene() {
    const marks = Object.entries(figures()[app.here.figure ?? 0]?.marks ?? {}).filter(([, text]) => text);
    return {
      marks: Object.fromEntries(
        marks.map(([hole, text]) => [hole, { text, tint: TINTS[text] ?? (text.startsWith("-") ? "cool" : "warm") }]),
      ),
    };
  },
};
