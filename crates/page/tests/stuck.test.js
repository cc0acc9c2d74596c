// Help for a player who is stuck: hints, proofs, lessons and the editor.

import assert from "node:assert/strict";
import { suite } from "./user.js";

suite("the stuck player", (visit) => {
  visit(
    "the European tile can be won, and the impossible start is a lesson",
    async ({ page, goes, plays, presses, sees }) => {
      await goes("Boards", "European (French)", "Hint");
      await sees("You can still win.");
      await goes("Learn", /^The famous impossible/);
      await plays("d2-d4");
      await sees("This start can never be won.");
      assert.equal(await page.locator(".speech .main").count(), 16);
      await presses("d3", "Hint");
      await sees("You can still win.");
    },
  );

  visit("results and a proof's colours stay while the game goes on", async ({ goes, hole, plays, presses, sees }) => {
    await goes("Learn", /^The famous impossible/, "Why?");
    await sees("12 on A, 12 on B and 12 on C");
    await plays("d2-d4");
    await sees("13 on A, 11 on B and 11 on C");
    assert.match(await hole("d4").getAttribute("aria-label"), /d4, peg, A/);
    await presses("More");
    await sees("The proof · at the start");
  });

  visit(
    "a position that is too large to judge still gets a move",
    async ({ page, button, opens, presses, sees }) => {
      await presses("Hint");
      await sees("You can still win.");
      // With this clock, the engine's time runs out long before it can judge, however fast the machine is.
      await page.workers()[0].evaluate(() => {
        const now = performance.now.bind(performance);
        performance.now = () => 500 * now();
      });
      const diagram = "###ooo###/###ooo###/###ooo###/ooooo..oo/oo.oo.o.o/ooo...ooo/###..o###/###o..###/###.oo###";
      await opens(`pegsol 1; lattice: square; goal: e5; ${diagram}`);
      await presses("Hint", "Which peg?", "Which jump?");
      await sees(
        /unknown whether you can win\. You can get down to \d+ pegs\. Play \w\d-\w\d\. That is the best found/,
      );
      await presses("Think longer", "Think longer");
      await button("Think longer").waitFor({ state: "hidden" });
      await sees(/Play \w\d-\w\d\./);
      assert.equal(await page.locator(".shaft.next").count(), 1);
    },
    { needsChromium: true },
  );

  visit("a game with no jump left is lost, and is reviewed", async ({ opens, plays, presses, sees }) => {
    await opens("english-cross");
    await plays("d4-d6 d3-f3");
    await sees("✗ Lost");
    await sees("The best possible was 1. Jump 1, d4-d6, lost the game: d3-b3 or d3-f3 would have kept the win.");
    await presses("Back to the mistake", "Hint");
    await sees("You can still win.");
  });

  visit(
    "a lost finish says where the last peg can end, and a plain cause is plain",
    async ({ opens, presses, sees }) => {
      await opens("pegsol 1; lattice: square; goal: b1; .oo.");
      await presses("Hint");
      await sees("The last peg cannot end on b1, but it can on a1 or d1.");
      await opens("pegsol 1; lattice: square; goal: any; oooo");
      await sees("There is no empty hole to jump into.");
    },
  );

  visit("a lesson takes a purge in another order, and notices a wrong one", async ({ goes, plays, presses, sees }) => {
    await goes("Learn", /^The central game by heart/);
    await sees("Step 1 of 6: Purge of three");
    await plays("f4-d4 e6-e4 d4-f4");
    await sees("Step 2 of 6: L purge");
    // The lesson's own order begins with e2-e4 g3-e3 d3-f3 g5-g3.
    await plays("e2-e4 g3-e3 g5-g3 d3-f3 g3-e3 e4-e2");
    await sees("Step 3 of 6");
    await plays("d1-d3");
    await sees("seem not to lead");
    await presses("Try again");
    await sees("23 pegs");
  });

  visit(
    "the editor has no hidden goal, keeps its kind, and refuses an empty one",
    async ({ goes, hole, picks, presses, sees }) => {
      await goes("Classic game");
      await goes("I am stuck");
      await sees("Goal: One peg anywhere");
      await presses("Goal");
      await picks("Goal", "Fill the rings");
      await presses("Play it");
      await sees("The goal has no hole yet");
      for (const name of ["d4", "d4", "d1"]) await hole(name).click();
      await presses("Play it");
      await sees("Bring a peg to d1");
    },
  );

  visit("a paste is read at once, and in view", async ({ page, goes, holesWith, presses, sees }) => {
    await goes("I am stuck", "Paste");
    await page.getByLabel("Paste or type a board").fill("X X O X");
    await sees("Took 'X' for a peg");
    assert.equal(await holesWith(), "a1 b1 d1");
    await page.getByLabel("Paste or type a board").fill("  X X X\nX X O X X\n  X X X");
    await presses("It is right");
    await sees("10 pegs");
    await page.getByLabel("Paste or type a board").fill("oo...o.oo");
    await presses("Can I win?");
    await sees("5 pegs");
    await sees("You cannot win.");
  });

  visit(
    "the editor undoes its own changes, and its grid stays still",
    async ({ page, goes, hole, holesWith, plays, presses, sees }) => {
      await plays("d1-d3");
      await goes("I am stuck", "Swap");
      assert.equal(await holesWith(), "d4");
      await page.keyboard.press("Control+z");
      await sees("32 pegs");
      const place = () => hole("d4").locator(".reach").boundingBox();
      const before = await place();
      await presses("Holes", "Blank");
      for (const name of ["d4", "e4", "f4"]) await hole(name).click();
      assert.deepEqual(await place(), before);
      await presses("Pegs");
      for (const name of ["d4", "e4"]) await hole(name).click();
      await presses("Play it");
      await plays("a1-c1");
      await sees("You have won!");
      await goes("My games", /^Level 1 1 jump/);
    },
  );

  visit("a graph is pasted, played and kept", async ({ page, goes, hole, plays, presses, sees }) => {
    await goes("I am stuck", "Paste");
    await page.getByLabel("Paste or type a board").fill("pegsol 2; edges: N E, E S, S W, W N; vacant: N");
    await presses("Play it");
    await hole("S").and(page.locator(".movable")).click();
    await hole("N").click();
    await sees("Choose the peg to jump over.");
    await hole("W").click();
    await sees("2 pegs");
    await page.reload();
    await plays("E-W");
    await sees("You have won!");
  });

  visit("the questions of the literature are answered", async ({ page, opens, picks, presses, sees }) => {
    await opens("triangle:5");
    await presses("More");
    for (const [objective, answer] of [
      ["The most pegs left", "8 pegs left after 6 jumps. It is proved"],
      ["The longest move", "Its longest move has"],
      ["The fewest moves", "(10 moves). It is proved"],
    ]) {
      await picks("Look for", objective);
      await presses("Find");
      await sees(answer);
    }
    await picks("Count the", "Games by pegs left");
    await presses("Count");
    await sees("568,630 games in all");
    await page.getByText("More conditions").click();
    await page.getByLabel("Pegs that are never taken").fill("a1");
    await presses("Find");
    await sees("There is no peg on a1.");
    await page.getByLabel("Pegs that are never taken").fill("");
    await page.getByLabel("From a full board").check();
    await presses("Find");
    await sees("(9 moves). It is proved");
    await presses("Show me", "To the end");
    await sees("13 jumps, in 9 moves");
  });
});
