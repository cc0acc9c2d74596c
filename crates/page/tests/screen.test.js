// One screen on a phone: touches, keys, and what stays in view.

import assert from "node:assert/strict";
import { PHONE, suite } from "./user.js";

const TOUCH = { hasTouch: true, isMobile: true, reducedMotion: "no-preference", needsChromium: true };

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Sends real touches, which the browser may take for a scroll, as it would on a phone. */
async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const between = (from, to, part) => ({ x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) });
  return {
    async slide(...paths) {
      await send(
        "touchStart",
        paths.map(([from]) => from),
      );
      for (let step = 1; step <= 8; step++)
        await send(
          "touchMove",
          paths.map(([from, to]) => between(from, to, step / 8)),
        );
    },
    lift: () => send("touchEnd", []),
  };
}

/** Asserts that the board, the goal, the coach's words and its first action are all in view, and gives their places. */
async function layoutOf(page) {
  const boxes = [];
  for (const part of ["#board", ".status", ".table .speech", ".toolbar"])
    boxes.push(await page.locator(part).first().boundingBox());
  for (const { x, y, width, height } of boxes)
    assert.ok(x >= 0 && y >= 0 && x + width <= PHONE.width && y + height <= PHONE.height);
  const hidden = await page
    .locator(".speech p")
    .first()
    .evaluate((words) => words.scrollHeight - words.clientHeight);
  assert.ok(hidden <= 2, `${hidden} pixels of the words are out of view`);
  return boxes;
}

suite("the screen", (visit) => {
  visit(
    "a finger drags a peg, and sees where it can land",
    async ({ page, goes, hole, holesWith, sees }) => {
      await goes("Classic game");
      const fingers = await fingersOn(page);
      await fingers.slide([await centreOf(hole("d2")), await centreOf(hole("d4"))]);
      await hole("d4").and(page.locator(".landing")).waitFor();
      assert.equal(await holesWith(".landing"), "d4");
      await fingers.lift();
      await sees("31 pegs");
      await hole("b3").tap();
      await hole("d3").tap();
      await sees("30 pegs");
    },
    TOUCH,
  );

  visit(
    "two fingers zoom a large board, and one moves it",
    async ({ page, opens, hole, presses }) => {
      await opens("rect:20x20");
      const [fingers, small] = [await fingersOn(page), await hole("j10").boundingBox()];
      await fingers.slide(
        [
          { x: 160, y: 240 },
          { x: 100, y: 240 },
        ],
        [
          { x: 200, y: 240 },
          { x: 260, y: 240 },
        ],
      );
      await fingers.lift();
      await page.waitForFunction(
        (width) => document.querySelector("[data-hole='j10']").getBoundingClientRect().width > 2 * width,
        small.width,
      );
      const before = await centreOf(hole("j10"));
      await fingers.slide([await centreOf(hole("i9")), { x: 300, y: 300 }]);
      await fingers.lift();
      assert.ok((await centreOf(hole("j10"))).x > before.x + 30);
      await presses("Zoom out", "Zoom out", "Zoom out", "Zoom out");
      assert.equal(Math.round((await hole("j10").boundingBox()).width), Math.round(small.width));
    },
    TOUCH,
  );

  visit("a mouse drags a peg, and one that cannot jump shakes", async ({ page, goes, hole, sees }) => {
    await goes("Classic game");
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...options) {
        window.moved ??= this.closest("[data-hole]")?.dataset.hole;
        return animate.apply(this, options);
      };
    });
    await hole("c1").click();
    assert.equal(await page.evaluate(() => window.moved), "c1");
    const [from, to] = [await centreOf(hole("d2")), await centreOf(hole("d4"))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
    await sees("31 pegs");
  });

  visit(
    "the board, the verdict and the next action stay in view, and in place",
    async ({ page, goes, plays, presses, sees }) => {
      await goes("Classic game");
      const first = await layoutOf(page);
      await plays("d2-d4 d5-d3 b4-d4 d3-d5");
      await presses("Hint", "Which peg?", "Which jump?");
      await sees("You cannot win. The best that you can do is to leave 2 pegs. Play");
      assert.deepEqual(await layoutOf(page), first);
      await presses("Find my mistake", "Back to the mistake");
      await sees("Here you played d3-d5");
      assert.deepEqual(await layoutOf(page), first);
      await presses("More", "Teach me from here");
      await sees("Step 1 of");
      assert.deepEqual(await layoutOf(page), first);
      await goes("Learn", /^The famous impossible/);
      await sees("can never be won");
      assert.deepEqual(await layoutOf(page), first);
      await presses("Why?");
      await sees("12 on A");
      await layoutOf(page);
    },
  );

  visit(
    "a notice covers nothing, goes with its cause, and gives the focus back",
    async ({ page, host, plays, presses, sees, seesNo }) => {
      await sees("3 pegs");
      const first = await layoutOf(page);
      await page.goto(`${host.url}#nonsense`);
      await sees("This link is damaged");
      assert.deepEqual(await layoutOf(page), first);
      await plays("d1-d3");
      await seesNo("This link is damaged");
      await presses("Menu");
      await page.evaluate(() => (location.hash = "nonsense"));
      await page.getByRole("button", { name: "Close" }).press("Enter");
      assert.notEqual(await page.evaluate(() => document.activeElement.tagName), "BODY");
    },
  );

  visit("to judge every jump hides no hint", async ({ page, opens, presses, sees, holesWith }) => {
    await opens("english", "d2-d4 d5-d3 b4-d4");
    await presses("More");
    await page.getByLabel("Judge every jump").check();
    await presses("Close", "Hint", "Which peg?", "Which jump?");
    await sees(/Play \w\d-\w\d/);
    await page.locator(".shaft.impossible").waitFor({ state: "attached" });
    const kinds = await page.locator(".shaft").evaluateAll((shafts) => shafts.map((shaft) => shaft.classList[1]));
    assert.deepEqual([kinds.filter((kind) => kind === "solved").length, kinds.length, kinds.at(-1)], [7, 9, "next"]);
    assert.match(await holesWith(".pointed"), /^\w\d$/);
  });

  visit("the keyboard alone plays, and a screen reader hears it", async ({ page, opens, hole, holesWith, sees }) => {
    await opens("triangle:5");
    const focused = () => page.evaluate(() => document.activeElement.dataset.hole);
    await hole("a1").focus();
    for (const row of "2345") {
      await page.keyboard.press("ArrowDown");
      assert.equal((await focused())[1], row);
    }
    await hole("a3").press("Enter");
    assert.equal(await holesWith(".lifted"), "a3");
    await page.keyboard.press("Escape");
    assert.equal(await holesWith(".lifted"), "");
    await page.keyboard.press("Enter");
    await hole("a1").press("Space");
    await page.getByRole("log").getByText("a3 jumped over a2 to a1. 13 pegs.").waitFor();
    await page.keyboard.press("Control+z");
    await sees("14 pegs");
  });

  visit(
    "with reduced motion, a jump moves nothing",
    async ({ page, plays }) => {
      await plays("d1-d3 d3-d5");
      assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
    },
    { needsChromium: true },
  );

  for (const [colorScheme, locale] of [
    ["light", "en"],
    ["dark", "ru"],
  ]) {
    visit(
      `every screen fits a phone and passes axe, ${colorScheme} and in ${locale}`,
      async ({ page, passesAxe }) => {
        const check = async () => {
          await passesAxe();
          const size = await page.evaluate(() => [
            document.documentElement.scrollWidth,
            document.documentElement.scrollHeight,
          ]);
          assert.deepEqual(size, [PHONE.width, PHONE.height]);
          // Russian has no Latin words but the names of programs, formats and keys.
          const words = await page.locator("main").evaluate((main) => main.textContent + document.title);
          if (locale === "ru")
            assert.deepEqual(
              words
                .replace(/pegsol|English|PNG|SVG|PDF|Enter|Esc|Ctrl/g, "")
                .match(/[a-z]{4,}/gi)
                ?.filter((word) => !/^[a-g]+$/.test(word)) ?? [],
              [],
            );
        };
        await page.locator(".tool.more").click();
        for (const tab of await page.locator(".sheet .tabs button").all()) {
          await tab.click();
          await check();
        }
        for (const entry of [1, 4, 5, 6, 7, 8, 9]) {
          await page.locator(".top button").click();
          await page.locator(".entries .entry").nth(entry).click();
          if (entry === 5) await page.locator(".gallery").waitFor();
          await check();
        }
      },
      { colorScheme, locale, needsChromium: true },
    );
  }
});
