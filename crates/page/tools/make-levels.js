// Writes site/js/content/levels.js: the path of levels, in the order of their ratings.
//
//     cargo build --release && node crates/page/tools/make-levels.js && npm run format
//
// A player's stars are kept by each level's problem, so levels can be added or moved without harm.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const PEGSOL = new URL("../../../target/release/pegsol", import.meta.url).pathname;
const OUTPUT = new URL("../site/js/content/levels.js", import.meta.url);
const LEVELS = 60;

/** The problems that have names, and what states each. */
const CLASSICS = {
  "english-cross": "english-cross",
  "english-plus": "english-plus",
  "english-fireplace": "english-fireplace",
  "english-pyramid": "english-pyramid",
  "english-arrow": "english-arrow",
  "english-diamond": "english-diamond",
  "triangle:5": "triangle:5",
  "triangle:6": "triangle:6",
  hoppers: "hoppers",
  english: "english",
  anywhere: "english --finish any",
  edge: "english --vacate d1 --finish d1",
  corner: "english --vacate c1 --finish c1",
  "rect:6x6": "rect:6x6 --vacate a1 --finish a1",
  french: "european --vacate c1 --finish e1",
};

/** The sets from which the other levels are chosen. */
const SETS = [
  "english --symmetric --size 4-17 --count 120",
  "english --symmetric --size 5-16 --finish d4 --count 40",
  "triangle:5 --graded --size 4-12 --count 30",
  "european --symmetric --size 8-16 --count 30",
  "triangle:6 --symmetric --size 6-17 --count 30",
];

/** The lessons in which each kind of purge is looked for. */
const LESSONS = [
  "english",
  "triangle:5",
  "triangle:6",
  "english --vacate c1",
  "english-diamond",
  "english-pyramid",
  "english-arrow",
  "english --vacate d1",
  "english --vacate c3",
  "triangle:5 --vacate a3",
  "triangle:6 --vacate a4",
  "triangle:6 --vacate b3",
  "hexagon37",
];

const pegsol = (...words) => JSON.parse(execFileSync(PEGSOL, [...words, "--json"], { encoding: "utf8" }));
const problemOf = (line) => pegsol("show", ...line.split(" ")).problem.replace(/; title:.*/, "");
const purgesOf = (problem) => pegsol("teach", problem).steps.filter((step) => step.kind !== "jumps");
const rated = (level) => ({ ...level, rating: pegsol("count", level.problem).rating });
const byRating = (a, b) => a.rating - b.rating;

/** For each kind of purge, the easiest level that has nothing but its package and its catalyst. */
function drills() {
  const found = new Map();
  for (const line of LESSONS) {
    const whole = problemOf(line);
    for (const { kind, removes, catalyst, jumps } of purgesOf(whole)) {
      // One hole of the catalyst has a peg, and only with that one do the jumps work.
      for (const peg of catalyst) {
        const { problem } = pegsol("show", whole, "--pegs", [...removes, peg].join(","), "--finish", peg);
        const drill = solves(problem, jumps) && rated({ problem, purge: { kind, removes, catalyst, jumps } });
        if (drill && drill.rating < (found.get(kind)?.rating ?? Infinity)) found.set(kind, drill);
      }
    }
  }
  return [...found.values()];
}

function solves(problem, jumps) {
  try {
    return pegsol("verify", problem, "--moves", jumps.map((jump) => jump.join("-")).join(" ")).solved;
  } catch {
    return false;
  }
}

/** Adds puzzles one at a time, each in the widest gap between two ratings that it can fill. */
function fillGaps(levels, candidates) {
  while (levels.length < LEVELS) {
    // A step between high ratings is felt less than one between low ones.
    const worth = (candidate) => {
      const distance = Math.min(...levels.map((level) => Math.abs(level.rating - candidate.rating)));
      return distance / (6 + candidate.rating);
    };
    levels.push(candidates.reduce((best, candidate) => (worth(candidate) > worth(best) ? candidate : best)));
  }
}

const first = rated({ problem: problemOf("english --pegs d1,d2,d4") });
const purges = drills();
const classics = Object.entries(CLASSICS).map(([name, line]) => rated({ name, problem: problemOf(line) }));

/** Whether a puzzle comes after the level that teaches each purge of its own lesson. */
const isPrepared = ({ problem, rating }) =>
  purgesOf(problem).every(({ kind }) => purges.some((drill) => drill.purge.kind === kind && drill.rating < rating));
const candidates = SETS.flatMap((line) => pegsol("generate", ...line.split(" "), "--seed", "1").puzzles)
  .map(({ problem, rating }) => ({ problem, rating }))
  .filter(isPrepared);

for (const { name } of classics.filter((level) => !isPrepared(level)))
  console.log(`${name} comes before a purge of its lesson`);

const levels = [first, ...purges, ...classics];
fillGaps(levels, candidates);
levels.sort(byRating);
for (const level of levels) {
  const shortest = pegsol("solve", level.problem, "--shortest");
  if (!shortest.optimal) throw new Error(`the fewest moves of ${level.problem} are not proved`);
  level.fewestMoves = shortest.move_count;
}

writeFileSync(
  OUTPUT,
  `// The path of levels. This file is written by tools/make-levels.js.

/** @type {import("../types.js").Level[]} */
export const LEVELS = ${JSON.stringify(levels)};
`,
);
