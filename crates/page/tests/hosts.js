// The two ways to run the page, and the browsers. Both builds must have been made: see docs/web.md.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium, firefox } from "playwright-core";

export const target = process.env.CARGO_TARGET_DIR ?? new URL("../../../target", import.meta.url).pathname;
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };
const FOLDER = "/games/pegs/";

export const hosts = {
  async server() {
    const child = spawn(`${target}/debug/pegsol`, ["serve", "--port", "0", "--no-open"]);
    const [line] = await once(child.stdout, "data");
    return { url: `${String(line).match(/http\S+/)[0]}/`, stop: () => child.kill() };
  },

  /**
   * As a plain host may have it: under a sub-path, with no type for WebAssembly, and with `index.html` redirected to its
   * folder. A test can put other contents in `replaced`, or null for a file that fails. It can also hold one file back.
   */
  async static() {
    const replaced = new Map();
    let heldBack;
    const server = createServer(async (request, response) => {
      if (request.url === `${FOLDER}index.html`) return response.writeHead(308, { location: FOLDER }).end();
      const path = request.url.replace(FOLDER, "") || "index.html";
      if (path === heldBack?.path) await heldBack.released;
      const bytes = replaced.has(path)
        ? replaced.get(path)
        : await readFile(`${target}/web-site/${path}`).catch(() => null);
      if (bytes === null) return response.writeHead(404).end();
      return response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(bytes);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return {
      url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
      replaced,
      holdBack(path) {
        heldBack = { path };
        heldBack.released = new Promise((resolve) => (heldBack.release = resolve));
      },
      release: () => heldBack?.release(),
      stop() {
        server.closeAllConnections();
        server.close();
      },
    };
  },
};

const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

export const browsers = {
  chromium: () =>
    chromium.launch({
      executablePath: process.env.CHROMIUM ?? onPath("chromium"),
      args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
    }),

  /** This is an ordinary Firefox, driven by WebDriver BiDi. After 1.64, Playwright needs commands that its ESR lacks. */
  firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
      // To optimise the whole module for each new page takes longer than most tests do.
      firefoxUserPrefs: { "javascript.options.wasm_optimizingjit": false },
    }),
};
