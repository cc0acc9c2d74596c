// Fuzzes the page's reader of links, which is JavaScript, with seeded random changes to sound links.
//
// Usage: node fuzz/links.js [SECONDS] [SEED]

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { written } from "../crates/page/site/js/rules/moves.js";
import { linkTo, readLink } from "../crates/page/site/js/storage/link.js";

const seconds = Number(process.argv[2] ?? 10);
let state = Number(process.argv[3] ?? 1);

// `linkTo` puts the page's own address before the fragment.
globalThis.location = { origin: "", pathname: "" };

/** The most links that are kept to be changed further. */
const MAX_POOL = 1000;

/** A longer link is tried, but not kept. */
const MAX_LENGTH = 500;

/** Pieces that mean something to a link, to its escapes or to JavaScript. */
const PIECES = [
  ...["&", "=", "+", "-", "#", "%", "%00", "%0A", "%20", "%2D", "%26", "%FF", "%F0%9F", "é", "\ud800"],
  ...["v=1", "&v=2", "&at=", "&jumps=", "&problem=", "__proto__", "<b>", "a1", "+c1-a1", "-e1", "-(b1)", "(", "A"],
  ...["0", "1", "2", "-0", "-1", "1e1", "0x1", "1.5", "NaN", "Infinity", "99999999999999999999"],
];

/** A whole number below `limit`, from a xorshift generator. */
function random(limit) {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return (state >>> 0) % limit;
}

/** Replaces a few characters after the `#` with a piece, with another part of the link, or with nothing. */
function mutate(link) {
  const start = 1 + random(link.length);
  const copied = random(link.length);
  const replacements = [PIECES[random(PIECES.length)], link.slice(copied, copied + random(20)), ""];
  return link.slice(0, start) + replacements[random(replacements.length)] + link.slice(start + random(5));
}

/** Asserts that the page can rely on a game that was read, and that sharing it again gives the same game. */
function checkGame(game) {
  assert.equal(typeof game.problem, "string");
  assert.ok(Number.isInteger(game.at) && game.at >= 0 && game.at <= game.jumps.length);
  // This is what the rules are sent, so each jump must arrive as exactly one jump.
  assert.match(written(game.jumps), /^([^-() ]+-(\([^-() ]+\)-)?[^-() ]+( |$))*$/);
  // The comparison is of JSON, which the page stores, and in which -0 is 0.
  assert.equal(JSON.stringify(readLink(linkTo(game))), JSON.stringify(game));
}

const frozen = readFileSync(new URL("../crates/pegsol/tests/frozen/link-1.txt", import.meta.url), "utf8");
const pool = [frozen.trim(), linkTo({ problem: "english", jumps: [], at: 0 })];
const deadline = Date.now() + seconds * 1000;
let tried = 0;
let accepted = 0;
while (Date.now() < deadline) {
  let link = pool[random(pool.length)];
  for (let changes = 1 + random(3); changes > 0; changes--) link = mutate(link);
  tried++;
  try {
    const game = readLink(link);
    if (!game) continue;
    checkGame(game);
  } catch (error) {
    console.error(`This link fails: ${JSON.stringify(link)}`);
    throw error;
  }
  accepted++;
  // The first two links stay, so that the pool does not drift away from sound ones.
  if (link.length <= MAX_LENGTH) pool[Math.min(pool.length, 2 + random(MAX_POOL - 2))] = link;
}
assert.ok(accepted > 0);
console.log(`${tried} links were tried, and ${accepted} of them were read as games.`);
