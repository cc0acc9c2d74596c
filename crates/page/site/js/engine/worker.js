// The analysis, off the page's thread. The first message is the module, and each later one a question.

import { connect } from "./wasm.js";

/** @type {ReturnType<typeof connect> | undefined} */
let ask;

self.onmessage = ({ data }) => {
  if (ask) ask(data, (reply) => self.postMessage(reply));
  else ask = connect(data);
};
