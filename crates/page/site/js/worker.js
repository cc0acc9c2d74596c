// The analysis, off the page's thread. The first message is the module, and each later one a question.

import { instantiate } from "./wasm.js";

/** @type {ReturnType<typeof instantiate> | undefined} */
let instance;

self.onmessage = async ({ data }) => {
  if (!instance) {
    instance = instantiate(data);
    return;
  }
  try {
    (await instance)(data, (reply) => self.postMessage(reply));
  } catch (error) {
    self.postMessage({ error: { code: "failed", text: String(error) } });
  }
};
