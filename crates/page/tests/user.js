// Runs tests in a browser, and does to a page what a person would.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, describe, test } from "node:test";
import axe from "axe-core";
import { browsers, hosts } from "./hosts.js";

export const PHONE = { width: 360, height: 640 };

export const frozen = async (name) =>
  (await readFile(new URL(`../../pegsol/tests/frozen/${name}`, import.meta.url), "utf8")).trim();

export function userOf(page, host) {
  const hole = (name) => page.locator(`#board [data-hole="${name}"]`);
  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" }).first();
  const text = (words) => page.locator("main").getByText(words).filter({ visible: true }).first();

  async function presses(...names) {
    for (const name of names) await button(name).click();
  }

  return {
    page,
    host,
    hole,
    button,
    presses,
    sees: (words) => text(words).waitFor(),
    seesNo: (words) => text(words).waitFor({ state: "hidden" }),
    picks: (label, option) => page.getByLabel(label).first().selectOption({ label: option }),

    /** Goes to an entry of the menu, and presses some buttons there. */
    goes: (entry, ...names) => presses("Menu", new RegExp(`^${entry}`), ...names),

    /** Opens a link of version 1, which anyone can write by hand. */
    async opens(problem, jumps = "", at = jumps.split(" ").filter(Boolean).length) {
      await page.goto(`${host.url}#${new URLSearchParams({ v: 1, problem, jumps, at })}`);
      await page.waitForFunction(() => !location.hash);
    },

    async plays(jumps) {
      for (const [from, to] of jumps.split(" ").map((jump) => jump.split("-"))) {
        await hole(from).and(page.locator(".movable")).click();
        await hole(to).click();
        await hole(to).locator(".peg").waitFor({ state: "attached" });
      }
    },

    /** The holes that have pegs, or that have some class. */
    holesWith: (selector = ":has(.peg)") =>
      page
        .locator(`#board [data-hole]${selector}`)
        .evaluateAll((holes) => holes.map((hole) => hole.dataset.hole).join(" ")),

    async passesAxe() {
      const { violations } = await page.evaluate(`${axe.source}; axe.run()`);
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(
        serious.map(({ id, nodes }) => [id, nodes[0].html]),
        [],
      );
    },
  };
}

/** The browsers and builds that a suite runs on, unless it names others. */
const USUAL_SETUPS = [
  ["chromium", "static"],
  ["firefox", "static"],
];

/**
 * Declares tests. `declare` is given `visit`, which declares one. Each has a new profile and a phone's screen, and fails
 * on any error of the page and any request to another host. One that `needsChromium` uses what only that can be told.
 */
export function suite(name, declare, setups = USUAL_SETUPS) {
  const runsInFirefox = process.env.FIREFOX_SUITES?.split(",").includes(name) ?? true;
  for (const [browserName, hostName] of setups) {
    if (browserName === "firefox" && !runsInFirefox) continue;
    describe(`${name}, in ${browserName} on the ${hostName} build`, () => {
      let browser, host;
      before(async () => ([browser, host] = await Promise.all([browsers[browserName](), hosts[hostName]()])));
      after(async () => {
        host.stop();
        await browser.close();
      });
      const usual = browserName === "chromium" ? { reducedMotion: "reduce", serviceWorkers: "block" } : {};
      declare((name, steps, { needsChromium, ...options } = {}) => {
        if (!needsChromium || browserName === "chromium")
          test(name, () => run(browser, host, steps, { ...usual, ...options }));
      });
    });
  }
}

async function run(browser, host, steps, { prepare, ...options }) {
  const context = await browser.newContext({ locale: "en-GB", viewport: PHONE, ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
  context.on("request", (request) => request.url().includes(new URL(host.url).host) || faults.push(request.url()));
  const user = userOf(page, host);
  try {
    await prepare?.(user);
    await page.goto(host.url);
    await steps(user, context);
  } finally {
    host.replaced?.clear();
    host.release?.();
    await context.close();
    assert.deepEqual(faults, []);
  }
}
