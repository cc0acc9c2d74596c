// The catalogue, new puzzles, and the puzzle of the day.

/** @import {Panel, View} from "../types.js" */

import { app, begin, open, report, update, work } from "../app.js";
import { Board } from "../board.js";
import { button, choice, html, paragraph, row, section, svg } from "../dom.js";
import { ask } from "../engine.js";
import { kept } from "../store.js";
import { words } from "../text/index.js";

/** @type {{name: string, view: View}[]} */
let catalogue = [];
const wish = { difficulty: "medium", size: "" };

/** @param {Promise<unknown>} change */
const andPlay = (change) => change.then(() => (open("play"), scrollTo(0, 0)), report);

/** @type {(problem: string, wish: object, seed: number, title: string) => Promise<void>} */
async function generate(problem, wish, seed, title) {
  const made = await work({ ask: "generate", problem, finish: "any", wish, seed });
  if (made) await andPlay(begin(`${made.problem}; title: ${title}`));
}

function daily() {
  const today = new Date();
  const seed = 10_000 * today.getFullYear() + 100 * (today.getMonth() + 1) + today.getDate();
  return generate("english", { size: 12, difficulty: "medium" }, seed, words.dailyTitle(today));
}

function fresh() {
  const seed = Math.floor(Math.random() * 1e9);
  return generate(
    app.game.problem,
    { difficulty: wish.difficulty, size: Number(wish.size) || undefined },
    seed,
    words.puzzleTitle(seed),
  );
}

/** @param {{name: string, view: View}} entry */
function tile({ name, view }) {
  const picture = svg("svg", { class: "board", "aria-hidden": true });
  new Board(picture).show(view);
  return html(
    "button",
    { type: "button", onclick: () => andPlay(begin(view.problem)) },
    picture,
    words.boards[name] ?? name,
  );
}

/** @type {Panel} */
export const boards = {
  enter() {
    if (catalogue.length === 0) ask({ ask: "boards" }).then((all) => ((catalogue = all), app.redraw()), report);
  },
  draw() {
    const sizes = Array.from({ length: Math.min(40, app.view.holes.length - 3) }, (_, index) => String(index + 3));
    return [
      section(
        words.classics,
        html("div", { class: "gallery" }, ...catalogue.filter(({ name }) => name !== "french").map(tile)),
      ),
      section(
        words.puzzles,
        row(button(words.daily, daily, { class: "main" })),
        paragraph(words.puzzleHere, "soft"),
        row(
          choice(
            words.difficulty,
            Object.entries(words.difficulties),
            wish.difficulty,
            (value) => (wish.difficulty = value),
          ),
          choice(
            words.size,
            [["", words.usual], ...sizes.map((size) => /** @type {[string, string]} */ ([size, size]))],
            wish.size,
            (value) => (wish.size = value),
          ),
          button(words.newPuzzle, fresh),
        ),
      ),
      kept.previous && row(button(words.previousGame, () => andPlay(update(() => kept.previous, { isNew: true })))),
    ];
  },
};
