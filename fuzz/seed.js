// Fills corpus/TARGET with first inputs for each fuzz target, mostly from the samples of the tests.

import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";

const TESTS = new URL("../crates/pegsol/tests/", import.meta.url);

const sample = (path) => readFileSync(new URL(path, TESTS), "utf8");
const textsOf = (path) => JSON.parse(sample(path)).map((entry) => entry.text);

/** The frozen samples whose names begin with `prefix`. */
function frozen(prefix) {
  const names = readdirSync(new URL("frozen/", TESTS)).filter((name) => name.startsWith(prefix));
  return names.map((name) => sample(`frozen/${name}`));
}

/** Writes a corpus. Each input gets zeros for the bytes from which its target takes its options. */
function writeCorpus(target, optionBytes, inputs) {
  const folder = new URL(`corpus/${target}/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  for (const [index, input] of inputs.entries()) {
    writeFileSync(new URL(`seed-${index}`, folder), Buffer.concat([Buffer.alloc(optionBytes), Buffer.from(input)]));
  }
}

/** A task on a square of 3 by 3 holes whose jumps go along `axes`, with a plan of one jump. */
function task(axes, moreFacts, goal) {
  const name = ([row, column]) => `p${row}-${column}`;
  const cells = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => [row, column]));
  const facts = cells.map((cell, index) => `(${index === 2 ? "free" : "occupied"} ${name(cell)})`);
  for (const [row, column] of cells) {
    for (const [down, right] of axes) {
      const line = [0, 1, 2].map((steps) => [row + steps * down, column + steps * right]);
      if (line[2].every((coordinate) => coordinate >= 0 && coordinate < 3)) {
        facts.push(`(in-line ${line.map(name).join(" ")})`, `(in-line ${line.reverse().map(name).join(" ")})`);
      }
    }
  }
  return `(define (problem p) (:domain pegs) (:init ${moreFacts} ${facts.join("\n")}) ${goal})
    ; plan
    (jump p0-0 p0-1 p0-2) (end-move p0-2)`;
}

const RIGHT = [0, 1];
const DOWN = [1, 0];
const DOWN_RIGHT = [1, 1];
const DOWN_LEFT = [1, -1];

writeCorpus("pddl", 0, [
  task([RIGHT, DOWN], "", "(:goal (and (occupied p0-2)))"),
  task([RIGHT, DOWN, DOWN_RIGHT], "(move-ended) (= (total-cost) 0)", "(:metric minimize (total-cost))"),
  task([RIGHT, DOWN, DOWN_LEFT], "", "(:goal (occupied p0-0))"),
  task([RIGHT, DOWN, DOWN_RIGHT, DOWN_LEFT], "", "(:goal (free p1-1))"),
  "(define (:init (occupied p0-0) (free p0-1)) (:goal (and (free p0-0) (occupied p0-1))))",
]);

writeCorpus("moves", 2, [...textsOf("known/moves.json"), "x:x=ex,lj", "5-17", "42-44", "FED HILL", "d4,1:3,x"]);

writeCorpus("boards", 4, [
  ...textsOf("known/boards.json"),
  ...frozen("problem"),
  ...frozen("game"),
  "triangle:4",
  "cube:3x2x2",
  "graph6:IheA@GUAo",
  "3x2:OPOPPH",
  "SAVEFILE:1:x\nGAME:4:Pegs\nPARAMS:3:4x1\nDESC:4:PPHP\nSTATEPOS:1:2\nMOVE:7:0,0-2,0\n",
  Buffer.from("\ufeff● ● ○ ●", "utf16le"),
  Buffer.from("\x95\xa0\x95\xa0o\xa0\x95", "latin1"),
]);

writeCorpus("certificates", 0, [
  ...frozen("certificate"),
  ...[
    { kind: "pagoda", weights: { b1: 1, e1: "1" } },
    {
      kind: "integer",
      nodes: [{ split: { jump: ["a1", "c1"], at_most: 0 } }, { weights: { b1: 1 } }, { weights: { b1: 2 } }],
    },
    { kind: "cases", cases: [{ finish: "b1", proof: { kind: "pagoda", weights: { b1: 1 } } }] },
    {
      kind: "search",
      symmetries: [["c1", "b1", "a1"]],
      pagodas: [{ b1: 1 }],
      layers: [{ positions: "F", pagodas: [0] }],
    },
    {
      kind: "search",
      regions: [["a1", "b1"]],
      pagodas: [{ b1: 1, d1: 1 }],
      layers: [{ positions: "F M", pagodas: [0] }, { positions: "Q" }],
    },
  ].flatMap((proof) =>
    ["o.o", "goal: b1; o.o..", "goal: reach b1; o.o.."].map((problem) =>
      JSON.stringify({ format: "pegsol-certificate", version: proof.kind === "search" ? 2 : 1, problem, proof }),
    ),
  ),
]);

const QUESTIONS = ["view", "render", "solve", "shortest", "prove", "count", "census", "hint", "review", "teach"];
const STATEMENTS = [
  { problem: "oo.o", moves: "a1-c1", from: "algebraic" },
  { problem: "triangle:4", vacate: "b2", finish: "any", seconds: 100 },
  { problem: "rect:4x3", pegs: "a1,b1,b2,c3", reach: "d3", lattice: "diagonal" },
  { problem: "graph6:Cl", moves: "v2-(v1)-v0" },
  { problem: "pegsol 2; lines: a b c, b c d, c d a; vacant: b" },
  { problem: "english-cross", after: "d3-f3", goal: "d4", reaches: true },
  { problem: "2 1 1\n1 0 1", peg: "1", off_board: "2", shape: "drawn" },
];

// The page opens a link by asking for the view of its problem and its jumps.
const link = new URLSearchParams(sample("frozen/link-1.txt").trim().slice(1));

const requests = [
  { ask: "boards" },
  { ask: "view", problem: link.get("problem"), moves: link.get("jumps"), from: "algebraic" },
  { ask: "convert", problem: "english", moves: "d2-d4", to: "pairs" },
  { ask: "hint", problem: "oo.o", fewest: true },
  { ask: "generate", problem: "rect:4x4", seed: 1, wish: { size: 4, difficulty: "easy", unique: true } },
  ...QUESTIONS.flatMap((ask) => STATEMENTS.map((statement) => ({ ask, ...statement }))),
];
writeCorpus(
  "requests",
  0,
  requests.map((request) => JSON.stringify(request)),
);
