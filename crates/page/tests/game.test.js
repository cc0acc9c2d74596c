// What makes it a game: levels, stars, the day's puzzle, new puzzles, and sound.

import assert from "node:assert/strict";
import { suite } from "./user.js";

const starsShown = (page) => page.locator(".speech .stars").getAttribute("aria-label");

suite("the game", (visit) => {
  visit(
    "the first level is won before the engine has come, and Next leads on",
    async ({ page, plays, presses, sees }) => {
      await plays("d1-d3 d3-d5");
      assert.equal(await starsShown(page), "3 of 3 stars");
      await presses("Next");
      await sees("Level 2");
    },
    { prepare: ({ host }) => host.replaced.set("pegsol.wasm", null) },
  );

  visit(
    "help and a longer game each cost a star, which can be won later",
    async ({ page, goes, plays, presses, sees }) => {
      await presses("Hint");
      await plays("d1-d3 d4-d2");
      assert.equal(await starsShown(page), "1 of 3 stars");
      await presses("Play again");
      await plays("d1-d3 d4-d2");
      assert.equal(await starsShown(page), "2 of 3 stars");
      await page.reload();
      await goes("Levels");
      await page.getByLabel("2 of 3 stars").waitFor();
      await presses(/Block purge/);
      await sees("A new trick: Block purge.");
      await presses("Show me", ...Array(6).fill("Next jump"));
      await sees("You have won!");
    },
  );

  visit(
    "the day's puzzle goes on where it was, makes a streak, and can be shared",
    async ({ page, goes, presses, sees }) => {
      for (const day of ["2027-02-28", "2027-03-01"]) {
        await page.clock.setFixedTime(new Date(`${day}T12:00`));
        await goes("Puzzle of the day", "More", "Find", "Show me", "Next jump");
        await goes("Puzzle of the day");
        await sees("11 pegs");
        await presses("To the end");
      }
      await sees("2 days in a row");
      await presses("Share");
      await sees("Copied.");
      assert.match(
        await page.evaluate(() => navigator.clipboard.readText()),
        /1 March 2027\nWon in \d+ moves, with help\. 2 days/,
      );
      await page.clock.setFixedTime(new Date("2027-03-03T12:00"));
      await presses("Menu");
      await sees("A new one every day");
    },
    { permissions: ["clipboard-read", "clipboard-write"], needsChromium: true },
  );

  visit("a lost game has the classic score, and the best that was possible", async ({ opens, sees }) => {
    await opens("english", "d6-d4 d3-d5 f4-d4 c4-e4 a4-c4 d1-d3");
    await sees("26 pegs left: keep trying. No jump is left. The best possible was 1.");
  });

  visit("a number of pegs is not kept for the next board", async ({ page, goes, picks, presses, sees }) => {
    await goes("Boards");
    await picks("Pegs", "30");
    await picks("Board", "Triangle 15");
    assert.equal(await page.getByLabel("Pegs").inputValue(), "");
    await presses("Make a puzzle");
    await sees("5 pegs");
  });

  visit("a booklet has graded puzzles and their answers", async ({ page, goes, sees }) => {
    await goes("For a class", "Make a booklet");
    await sees("12. ★★★ Hard");
    assert.equal(await page.locator("figure").count(), 24);
  });

  visit("sound and vibration can be turned off", async ({ page, goes, plays, presses }) => {
    await page.evaluate(() => {
      window.signals = new Set();
      navigator.vibrate = () => window.signals.add("vibration");
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.signals.add("sound");
    });
    const takeSignals = () =>
      page.evaluate(() => [...window.signals].filter((signal) => window.signals.delete(signal)));
    await plays("d1-d3");
    assert.deepEqual(await takeSignals(), ["vibration", "sound"]);
    await goes("Settings");
    for (const name of ["Sound", "Vibration"]) await page.getByLabel(name).uncheck();
    await presses("Menu", /^Go on/);
    await plays("d3-d5");
    assert.deepEqual(await takeSignals(), []);
  });
});
