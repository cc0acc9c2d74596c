// Hosts, browsers, links and languages.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { target } from "./hosts.js";
import { frozen, suite } from "./user.js";

const WITH_WORKER = { serviceWorkers: "allow", needsChromium: true };
const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  return readFile(await download.path());
}

suite("the platform", (visit) => {
  visit(
    "a link opens its game, and one that has lost any of its end does not",
    async ({ page, goes, plays, presses, sees }) => {
      await goes("Classic game");
      await plays("d2-d4 f3-d3 e1-e3 e4-e2 e6-e4 g5-e5 d5-f5 g3-g5 g5-e5 c3-e3 a3-c3");
      await presses("More", "Share");
      await sees("works only on this computer");
      const link = await page.getByRole("textbox", { name: "Link to this game" }).inputValue();
      for (const lost of [1, 2, 9]) {
        await goes("Play");
        await page.goto(link.slice(0, -lost));
        await sees("This link is damaged");
      }
      await page.goto(link);
      await sees("Your board");
      await sees("21 pegs");
    },
  );

  visit("the links of every version open, and text stays text", async ({ page, host, opens, sees }) => {
    await page.goto(host.url + (await frozen("link-1.txt")));
    await sees("<b>Mine</b>");
    await sees("2 pegs");
    await page.goto(host.url + (await frozen("link-2.txt")));
    await sees("13 pegs");
    await opens("english", "d2-d6");
    await sees("This link is damaged");
  });

  visit("a refused clipboard is told", async ({ page, presses, sees }) => {
    await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
    await presses("More", "Share", /^Copy: Link/);
    await sees("The browser refused to copy.");
  });

  visit(
    "help needs no AbortSignal.any, which Safari 16 lacks",
    async ({ presses, sees }) => {
      await presses("Hint");
      await sees("You can still win.");
    },
    { prepare: ({ page }) => page.addInitScript(() => delete AbortSignal.any) },
  );

  visit(
    "errors, titles and pictures are in Russian",
    async ({ page, plays, presses, sees }) => {
      await plays("d1-d3");
      await presses("Ещё", "Отправить");
      const svg = String(await downloaded(page, () => presses("SVG")));
      assert.ok(["Уровень 1", "1. d1-d3", "Оставьте одну фишку"].every((words) => svg.includes(words)));
      assert.equal((await downloaded(page, () => presses("PNG"))).toString("latin1", 1, 4), "PNG");
      await presses("Меню", /^Я в тупике/, "Текст");
      await page.getByRole("textbox").fill("pegsol 2; edges: a b c");
      await sees("должно быть разных лунок: 2");
    },
    { locale: "ru", needsChromium: true },
  );

  visit(
    "a fault in the engine is told, and the page goes on",
    async ({ page, goes, presses, sees }) => {
      await goes("Classic game", "Hint");
      await sees("You can still win.");
      // An exception from the clock breaks off the module's work, as a trap does.
      await page.workers()[0].evaluate(() => {
        performance.now = () => {
          delete performance.now;
          throw new WebAssembly.RuntimeError("unreachable");
        };
      });
      await presses("More", "Count");
      await sees("A fault in pegsol stopped this work.");
      await presses("Try again");
      await sees("40,861,647,040,079,968 solutions");
    },
    { needsChromium: true },
  );

  visit("the icons that installing needs are there", async ({ page, host }) => {
    const { icons } = await (await fetch(`${host.url}manifest.webmanifest`)).json();
    const apple = await page.locator("link[rel='apple-touch-icon']").getAttribute("href");
    const sizes = [];
    for (const path of [apple, ...icons.filter(({ type }) => type === "image/png").map(({ src }) => src)]) {
      sizes.push(Buffer.from(await (await fetch(host.url + path)).arrayBuffer()).readUInt32BE(16));
    }
    assert.deepEqual(sizes, [180, 192, 512, 512]);
  });

  visit(
    "a second visit works, offline too, on a host that redirects index.html",
    async ({ page, host, presses, sees }) => {
      await isControlled(page);
      for (const path of ["index.html", "js/main.js", "pegsol.wasm"]) host.replaced.set(path, null);
      await page.reload();
      await presses("Hint");
      await sees("You can still win.");
    },
    { serviceWorkers: "allow" },
  );

  visit(
    "a new version is told of",
    async ({ page, host, plays, presses, sees }) => {
      await isControlled(page);
      await plays("d1-d3");
      const worker = await readFile(`${target}/web-site/service-worker.js`, "utf8");
      host.replaced.set("service-worker.js", worker.replace('VERSION = "', 'VERSION = "next'));
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await presses("Reload");
      await sees("2 pegs");
    },
    WITH_WORKER,
  );

  visit(
    "the worker of the last release gives way, and its game is kept",
    async ({ page, host, sees }, context) => {
      await isControlled(page);
      host.replaced.clear();
      // This is the fault of that release.
      await assert.rejects(page.reload());
      // The browser would look for a new worker by itself, but only after most of a minute.
      const other = await context.newPage();
      await other.goto(`${host.url}icons/icon.svg`);
      await other.evaluate(async () => {
        const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
        await (await navigator.serviceWorker.ready).update();
        await changed;
      });
      await page.goto(host.url);
      await sees("pegsol has been updated");
      await sees("13 pegs");
    },
    {
      ...WITH_WORKER,
      async prepare({ host }) {
        const script = `localStorage.pegsol = ${JSON.stringify(await frozen("storage-1.json"))};
          navigator.serviceWorker.register("service-worker.js");`;
        host.replaced.set("index.html", `<script>${script}</script>`);
        host.replaced.set("service-worker.js", await frozen("service-worker-1.js"));
      },
    },
  );
});

suite(
  "the local server",
  (visit) => {
    visit("it gives hints, progress, and the boards", async ({ goes, picks, presses, sees }) => {
      await goes("Boards", "Square 9×9", "More");
      await picks("Look for", "The fewest moves");
      await presses("Find");
      await sees("Best so far");
      await presses("Cancel");
      await goes("Boards", "Cross", "Hint");
      await sees("You can still win.");
    });

    visit("a server that has gone is told of, and the game goes on", async ({ page, plays, presses, sees }) => {
      await page.route("**/api", (route) => route.abort(), { times: 1 });
      await presses("Hint");
      await sees("cannot be reached");
      await presses("Try again");
      await sees("You can still win.");
      await plays("d1-d3 d3-d5");
      await sees("You have won!");
    });
  },
  [["chromium", "server"]],
);
