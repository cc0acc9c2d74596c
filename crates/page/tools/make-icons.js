// Paints site/icons/icon.svg in the sizes that installing the app needs.

import { readFileSync } from "node:fs";
import { browsers } from "../tests/hosts.js";

const folder = new URL("../site/icons/", import.meta.url).pathname;
const browser = await browsers.chromium();
for (const size of [180, 192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; line-height: 0">${readFileSync(`${folder}icon.svg`, "utf8")}`);
  await page.screenshot({ path: `${folder}icon-${size}.png` });
}
await browser.close();
