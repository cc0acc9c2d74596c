// Checks the answers of the WebAssembly module, with no browser, against known values and an oracle.
//
// The module differs from the native engine in its 32-bit addresses and its vector instructions, so the Rust tests say
// little about it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, test } from "node:test";
import Ajv from "ajv";
import { LEVELS } from "../site/js/content/levels.js";
import { connect } from "../site/js/engine/wasm.js";
import { isWon, legalLines, positionAfter } from "../site/js/rules/position.js";
import { readSetting, settingOfView } from "../site/js/rules/setting.js";
import { target } from "./hosts.js";
import { children, layers, replay } from "./oracle.js";

const askModule = connect(await WebAssembly.compile(await readFile(`${target}/web-site/pegsol.wasm`)));

const { replies } = JSON.parse(await readFile(new URL("../types/api.schema.json", import.meta.url), "utf8"));
const validator = new Ajv({ strict: false, validateFormats: false }).addSchema(replies, "replies");

/** The answer to a question, which must have the type that the page is told of, and the stages that reported progress on the way. */
async function ask(question) {
  const lines = [];
  await askModule(question, (line) => lines.push(line));
  const { answer, error } = lines.pop();
  assert.equal(error, undefined);
  const schema = `replies#/definitions/Answers/properties/${question.ask === "shortest" ? "best" : question.ask}`;
  assert.ok(validator.validate(schema, answer), validator.errorsText());
  return { ...answer, stages: new Set(lines.map((line) => line.progress.stage)) };
}

/** The rows of a table of known answers, as objects. */
async function known(name) {
  const text = await readFile(new URL(`../../pegsol/tests/known/${name}.tsv`, import.meta.url), "utf8");
  const lines = text.trimEnd().split("\n");
  const [heading, ...rows] = lines.map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(heading.map((column, index) => [column, row[index]])));
}

const column = (rows, name) => rows.map((row) => Number(row[name]));

/** A function that gives random whole numbers below a bound, the same ones for each seed. */
function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const toDiagram = (rows) => rows.map((row) => row.join("")).join("/");
const rectangle = (width, height, mark) => Array.from({ length: height }, () => Array(width).fill(mark));

/** A rectangle with a patch of random pegs, 5 by 3, somewhere on it. */
function patchOfPegs(width, height, below) {
  const rows = rectangle(width, height, ".");
  const left = below(width - 4);
  const top = below(height - 2);
  for (let peg = 0; peg < 14; peg++) rows[top + below(3)][left + below(5)] = "o";
  return toDiagram(rows);
}

/** Checks the census of a start, and the count and the verdict for a goal. Gives the stages that ran. */
async function assertAgreesWithOracle(start, expected, goal) {
  const problem = { problem: start, goal, lattice: "square" };
  const deadEnds = (layer) => [...layer.keys()].filter((position) => children(position).length === 0).length;
  const census = await ask({ ask: "census", ...problem });
  assert.deepEqual(
    census.layers.map((layer) => [layer.positions, layer.dead_ends]),
    expected.map((layer) => [layer.size, deadEnds(layer)]),
    start,
  );

  const solutions = expected.find((layer) => layer.has(goal))?.get(goal) ?? 0n;
  const count = await ask({ ask: "count", ...problem });
  assert.equal(count.solutions, String(solutions), `${start} to ${goal}`);

  const solved = await ask({ ask: "solve", ...problem });
  assert.equal(solved.verdict, solutions > 0n ? "solved" : "impossible", `${start} to ${goal}`);
  if (solutions > 0n) assert.equal(replay(start, solved.jumps), goal);
  return census.stages;
}

/** A position that play can end in, and one of the same class that it most likely cannot reach. */
function goals(expected, below) {
  const last = [...expected.at(-1).keys()];
  const reachable = last[below(last.length)];
  // Moving a peg by three holes keeps the class, so the class cannot refute this goal.
  const shifted = reachable.replace(/o([o.]{2})\.|\.([o.]{2})o/, (_, a, b) => (a ? `.${a}o` : `o${b}.`));
  return [reachable, shifted];
}

describe("known answers", () => {
  test("the census of the English board, by the sweep", async () => {
    const census = await ask({ ask: "census", problem: "english" });
    const table = await known("census-english");
    assert.ok(census.stages.has("sweep"));
    assert.deepEqual(column(census.layers, "positions"), column(table, "positions"));
    assert.deepEqual(column(census.layers, "dead_ends"), column(table, "dead_ends"));
  });

  test("the census of the European board, by the sweep", async () => {
    const census = await ask({ ask: "census", problem: "european", vacate: "d4" });
    const positions = column(await known("census-european"), "from_d4").filter((count) => count > 0);
    assert.ok(census.stages.has("sweep"));
    assert.deepEqual(column(census.layers, "positions"), positions);
  });

  test("the solutions of the central game", async () => {
    const count = await ask({ ask: "count", problem: "english" });
    assert.equal(count.solutions, "40861647040079968");
  });

  test("the verdicts on English positions", async () => {
    for (const { board, diagram, finish, verdict } of await known("positions")) {
      if (board !== "english") continue;
      const answer = await ask({ ask: "solve", problem: diagram, finish });
      assert.equal(answer.verdict, verdict, diagram);
    }
  });

  test("the shortest solutions on the triangle", async () => {
    for (const { board, vacate, finish, moves } of await known("shortest")) {
      if (board !== "triangle:5") continue;
      const answer = await ask({ ask: "shortest", problem: board, vacate, finish });
      assert.deepEqual([answer.move_count, answer.optimal], [Number(moves), true], `${vacate} to ${finish}`);
    }
  });
});

describe("random problems", () => {
  // These sizes lie on both sides of each change in the width of keys: at 64, 128 and 320 holes.
  for (const [width, height] of [
    [8, 8],
    [13, 5],
    [16, 8],
    [43, 3],
    [20, 16],
    [107, 3],
    [32, 32],
  ]) {
    test(`a few pegs on ${width * height} holes`, async () => {
      const below = seededRandom(width * height);
      for (let round = 0; round < 4; round++) {
        const start = patchOfPegs(width, height, below);
        const expected = layers(start);
        for (const goal of goals(expected, below)) await assertAgreesWithOracle(start, expected, goal);
      }
    });
  }

  test("nearly full boards of odd shapes, by the sweep", async () => {
    const below = seededRandom(1);
    let sweeps = 0;
    for (let round = 0; round < 8; round++) {
      const rows = rectangle(5, 5, "o");
      for (const mark of "####..") rows[below(5)][below(5)] = mark;
      const start = toDiagram(rows);
      const expected = layers(start);
      for (const goal of goals(expected, below)) {
        const stages = await assertAgreesWithOracle(start, expected, goal);
        if (stages.has("sweep")) sweeps++;
      }
    }
    assert.ok(sweeps >= 8, `only ${sweeps} of them were swept`);
  });
});

describe("large counts", () => {
  const factorial = (n) => Array.from({ length: n }, (_, i) => BigInt(i + 1)).reduce((a, b) => a * b);

  // In a row "oo.o.o.", the first peg must take all others in turn. So the solutions of several such rows, which do not
  // touch, are the ways to interleave their jumps.
  for (const { rows, jumps, bits } of [
    { rows: 3, jumps: 30, bits: 128 },
    { rows: 2, jumps: 200, bits: 384 },
  ]) {
    test(`beyond ${bits} bits`, async () => {
      const wall = `/${"#".repeat(2 * jumps + 1)}/`;
      const board = (row) => Array(rows).fill(row).join(wall);
      const problem = board(`o${"o.".repeat(jumps)}`);
      const goal = board(`${"..".repeat(jumps)}o`);
      const interleavings = factorial(rows * jumps) / factorial(jumps) ** BigInt(rows);
      assert.ok(interleavings > 2n ** BigInt(bits));
      const count = await ask({ ask: "count", problem, goal, lattice: "square" });
      assert.equal(count.solutions, String(interleavings));
    });
  }
});

describe("the page's own rule", () => {
  const sorted = (items) => items.map(String).sort();

  test("it reads a problem and plays it as the engine does", async () => {
    const below = seededRandom(2);
    for (let round = 0; round < 60; round++) {
      const rows = rectangle(1 + below(30), 1 + below(6), "").map((row) => row.map(() => "ooo..#"[below(6)]));
      rows[0][0] = "o";
      const lattice = ["square", "diagonal", "triangular"][round % 3];
      const goal = ["any", "a1", "reach a1", "none"][round % 4];
      const start = await ask({
        ask: "view",
        problem: `pegsol 1; lattice: ${lattice}; goal: ${goal}; ${toDiagram(rows)}; title: a; b`,
      });
      const setting = readSetting(start.problem);
      assert.deepEqual(setting, settingOfView(start));

      const jumps = [];
      for (let legal = start.legal; legal.length > 0 && jumps.length < 8;) {
        const [from, , to] = legal[below(legal.length)];
        jumps.push([from, to]);
        const moves = jumps.map((jump) => jump.join("-")).join(" ");
        const [view, pegs] = [
          await ask({ ask: "view", problem: start.problem, moves, from: "algebraic" }),
          positionAfter(setting, jumps),
        ];
        legal = legalLines(setting, pegs);
        assert.deepEqual(
          [sorted(pegs), sorted(legal), isWon(setting, pegs)],
          [sorted(view.pegs), sorted(view.legal), view.won],
        );
      }
    }
  });
});

describe("the levels", () => {
  test("they rise in their ratings, and each can be won", async () => {
    const ratings = LEVELS.map(({ rating }) => rating);
    assert.deepEqual(
      ratings,
      [...ratings].sort((a, b) => a - b),
    );
    for (const { problem, rating, fewestMoves, purge } of LEVELS) {
      const setting = readSetting(problem);
      assert.ok(
        isWon(setting, positionAfter(setting, purge?.jumps ?? (await ask({ ask: "solve", problem })).jumps)),
        problem,
      );
      // The figures of the full boards would take minutes here. The tool that wrote them had them proved.
      if (setting.start.length > 20) continue;
      assert.equal((await ask({ ask: "count", problem })).rating, rating, problem);
      assert.equal((await ask({ ask: "best", objective: "fewest_moves", problem })).lower_bound, fewestMoves, problem);
    }
  });
});

test("the other answers have their types too", async () => {
  const lost = { problem: "english-cross", moves: "d4-d6" };
  for (const question of [
    { ask: "boards" },
    { ask: "hint", fewest: true, problem: "english-cross" },
    { ask: "review", ...lost },
    { ask: "convert", to: "numbers", ...lost },
    { ask: "teach", problem: "triangle:5" },
    { ask: "prove", problem: "european" },
    { ask: "generate", problem: "english", wish: {}, seed: 1 },
    { ask: "puzzles", problem: "triangle:5", graded: true, count: 3, seed: 1 },
  ]) {
    await ask(question);
  }
});

describe("faults", () => {
  test("a trap becomes an error", async () => {
    // The module panics on a clock that shows a time before zero.
    performance.now = () => -1;
    let last;
    await askModule({ ask: "solve", problem: "english" }, (line) => (last = line));
    delete performance.now;
    assert.equal(last.error.code, "internal");
    assert.match(last.error.text, /RuntimeError/);
  });

  test("the next question is answered", async () => {
    const answer = await ask({ ask: "solve", problem: "oo." });
    assert.deepEqual(answer.jumps, [["a1", "c1"]]);
  });
});
