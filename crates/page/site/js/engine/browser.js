// Asks the WebAssembly module. It is fetched when it is first needed, because it is far larger than the page.

/** @import {Progress, Reply} from "../types.js" */
/** @import {Request} from "../../../types/request.js" */

import { connect } from "./wasm.js";

/** Ending the Worker loses its tables, so work that is no longer wanted first gets this long to finish. */
const GRACE_MS = 400;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {ReturnType<typeof connect> | undefined} */
let askHere;
/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

async function compile() {
  const response = await fetch("pegsol.wasm");
  if (!response.ok) throw new Error(`pegsol.wasm: ${response.status}`);
  // Many hosts give the file no type, without which it cannot be compiled as a stream.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** The module. After a failure, the next call tries again. */
async function loadModule() {
  try {
    return await (compiled ??= compile());
  } catch (error) {
    compiled = undefined;
    throw error;
  }
}

/**
 * Asks on the page's own thread, where no search can keep the question waiting.
 * @param {Request} question
 */
export async function askQuickly(question) {
  const module = await loadModule();
  askHere ??= connect(module);
  /** @type {Reply} */
  let last = {};
  await askHere(question, (reply) => (last = reply));
  return last;
}

/**
 * Asks the Worker, once it has answered the questions before this one.
 * @type {(question: Request, signal: AbortSignal, onProgress?: (progress: Progress) => void) => Promise<Reply>}
 */
export function askInTurn(question, signal, onProgress) {
  const reply = queue.then(() => askWorker(question, signal, onProgress));
  queue = reply.catch(() => {});
  return reply;
}

/** @type {(question: Request, signal: AbortSignal, onProgress?: (progress: Progress) => void) => Promise<Reply>} */
async function askWorker(question, signal, onProgress) {
  const module = await loadModule();
  signal.throwIfAborted();
  if (!worker) {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage(module);
  }
  const busy = worker;
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => setTimeout(reject, GRACE_MS, signal.reason));
      busy.onerror = () => reject(new Error("the Worker could not run"));
      /** @param {MessageEvent<Reply>} message */
      busy.onmessage = ({ data }) => (data.progress ? onProgress?.(data.progress) : resolve(data));
      busy.postMessage(question);
    });
  } catch (error) {
    busy.terminate();
    worker = undefined;
    throw error;
  }
}
