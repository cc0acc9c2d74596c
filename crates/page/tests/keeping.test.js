// Nothing that a person has made is ever lost.

import assert from "node:assert/strict";
import { frozen, suite, userOf } from "./user.js";

const FOUR_JUMPS = "d2-d4 f3-d3 e1-e3 e4-e2";

suite("keeping", (visit) => {
  visit(
    "a famous solution replaces no game, and exports all of its moves",
    async ({ page, goes, plays, presses, sees }) => {
      await goes("Classic game");
      await plays(FOUR_JUMPS);
      await goes("Learn", /^Bergholt/, "More", "Share");
      await page.waitForFunction(() => document.querySelectorAll("textarea")[1].value.endsWith("b4-d4"));
      await presses("Close", "Next jump");
      await goes("Learn", /^Bergholt/);
      await sees("31 pegs");
      await goes("My games", /^English 4 jumps/);
      await sees("28 pegs");
    },
  );

  visit("a restarted game is kept, with the jumps that were replaced", async ({ page, goes, plays, presses, sees }) => {
    await goes("Classic game");
    await plays(FOUR_JUMPS);
    await presses("Restart");
    await goes("Play");
    await page.reload();
    await goes("My games", /^English 0 jumps/);
    await plays("b4-d4");
    await presses("More", "Moves", /^4 jumps: d2-d4/);
    await sees("28 pegs");
  });

  visit(
    "a draft outlasts other screens, a reload and a change of language",
    async ({ page, goes, hole, presses, sees }) => {
      await goes("I am stuck", "None");
      for (const name of ["d1", "d2", "d4"]) await hole(name).click();
      await presses("Menu", /^Go on/, "More", "Find");
      await presses("Menu", "Русский", /^Я в тупике/);
      await page.reload();
      await sees("3 фишки");
      await presses("Играть");
      await hole("d1").and(page.locator(".movable")).waitFor();
      await presses("Меню", "English", /^Play/);
      await goes("My games", /^Your board 0 jumps/, "More", "Find");
      await sees("Solved in 2 jumps");
    },
  );

  visit(
    "a lesson and a guide belong to their game, and outlast a reload",
    async ({ page, goes, presses, sees, seesNo }) => {
      await goes("Learn", /^The central game by heart/, "Next jump");
      await page.reload();
      await sees("Step 1 of");
      await goes("Classic game");
      await sees("32 pegs");
      await seesNo("Step 1 of");
      await presses("More", "Find", "Show me", "Next jump");
      await page.reload();
      await sees("Jump 2 of 31");
      await goes("Learn", /^The central game by heart/);
      await sees("31 pegs");
      await sees("Step 1 of");
    },
  );

  visit("to be shown the way leaves the jumps that can be redone", async ({ opens, presses, sees }) => {
    await opens("english", "d2-d4 d5-d3 b4-d4 d3-d5 d6-d4", 3);
    await presses("Hint", "Which peg?", "Which jump?", "Show me the way");
    await sees("Jump 4 of 31");
    await presses("Redo", "Redo");
    await sees("27 pegs");
  });

  visit("two tabs that play one game each keep their own", async ({ page, host, goes, plays, sees }, context) => {
    await goes("Classic game");
    await plays("d2-d4");
    const other = userOf(await context.newPage(), host);
    await other.page.goto(host.url);
    await other.plays("f3-d3 e1-e3");
    await page.bringToFront();
    await plays("b3-d3");
    await page.reload();
    await sees("30 pegs");
    await goes("My games", /^English 3 jumps/);
    await sees("29 pegs");
  });

  visit(
    "a search that is cancelled keeps its best game, and can go on",
    async ({ page, opens, picks, presses, sees, button }) => {
      await opens("rect:8x8");
      await presses("More");
      await picks("Look for", "The fewest moves");
      await page.evaluate(async () => {
        window.redraws = 0;
        (await import("./js/state.js")).subscribe(() => (window.redraws += 1));
      });
      await presses("Find");
      await sees("It is not proved shortest");
      assert.ok((await page.evaluate(() => window.redraws)) < 40, "progress is drawn only when its words change");
      await presses("Cancel", "Think longer", "Cancel", "Show me");
      await button("Next jump").waitFor();
    },
  );

  visit(
    "a game that is slow to open does not take the player from another screen",
    async ({ page, host, goes, hole, presses, sees }) => {
      await goes("I am stuck", "None");
      for (const name of ["d1", "d2", "d4"]) await hole(name).click();
      await presses("Play it", "Menu", /^My games/);
      host.release();
      await page.evaluate(async () => (await import("./js/engine/index.js")).ask({ ask: "boards" }));
      assert.equal(await page.evaluate(() => history.state.screen), "games");
      await goes("I am stuck");
      await sees("3 pegs");
    },
    { prepare: ({ host }) => host.holdBack("pegsol.wasm") },
  );

  visit("a deleted game can be brought back", async ({ goes, plays, sees }) => {
    await goes("Classic game");
    await plays("d2-d4");
    await goes("Play");
    await goes("My games", "Delete English", "Bring it back", /^English 1 jump/);
    await sees("31 pegs");
  });

  visit("the storage of version 1 opens whole", async ({ page, goes, presses, sees }) => {
    await page.evaluate((text) => localStorage.setItem("pegsol", text), await frozen("storage-1.json"));
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await sees("pegsol has been updated");
    await sees("13 pegs");
    await sees("Can be won");
    await presses("Redo");
    await sees("12 pegs");
    await goes("My games", /^Your board 1 jump · won/);
    await sees("You have won!");
  });

  visit("the storage of version 2 opens whole", async ({ page, goes, presses, sees }) => {
    const records = JSON.parse(await frozen("storage-2.json"));
    await page.evaluate((records) => Object.assign(localStorage, records), records);
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await sees("Step 1 of");
    await presses("More");
    await sees("Solved in 31 jumps");
    await presses("Moves");
    await sees("1 jump: d2-d4");
    await presses("Menu");
    await sees("3 of 180 stars");
    await presses(/^I am stuck/);
    await sees("31 pegs");
    await goes("My games", /^Level 1/);
    await sees("You have won!");
  });

  visit("damaged records are set aside, and those of a later release are left alone", async ({ page, plays, sees }) => {
    const records = { pegsol: '{"version":1,"game":', "pegsol/game/a": "[]", "pegsol/game/b": '{"version":3}' };
    await page.evaluate((records) => Object.assign(localStorage, records), records);
    await page.reload();
    await sees("could not be read");
    await plays("d1-d3");
    const kept = await page.evaluate(() => ({ ...localStorage }));
    assert.deepEqual(
      [kept["pegsol-unreadable"], kept["pegsol-unreadable-2"], kept["pegsol/game/b"]],
      Object.values(records),
    );
  });

  visit("a full storage is told, and the game goes on", async ({ page, plays, sees }) => {
    await sees("3 pegs");
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await plays("d1-d3");
    await sees("does not let the game be saved");
    await plays("d3-d5");
    await sees("You have won!");
  });

  visit(
    "a failed request is neither a broken link nor an unreadable save",
    async ({ page, host, presses, sees, seesNo }) => {
      await page.goto(`${host.url}#v=1&problem=graph6:Cl&jumps=&at=0`);
      await sees("cannot be reached");
      await seesNo("damaged");
      host.replaced.clear();
      await presses("Try again");
      await page.locator("[data-hole='v3']").waitFor();

      host.replaced.set("pegsol.wasm", null);
      await page.reload();
      await sees("cannot be reached");
      host.replaced.clear();
      await presses("Try again");
      await page.locator("[data-hole='v3']").waitFor();
    },
    { prepare: ({ host }) => host.replaced.set("pegsol.wasm", null), needsChromium: true },
  );
});
