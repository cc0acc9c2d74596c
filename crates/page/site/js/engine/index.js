// Asks the engine: the local server, or WebAssembly in this browser.

/** @import {Answers, Note, Progress, Question, Reply} from "../types.js" */

import { askInTurn, askQuickly } from "./browser.js";
import { Refusal, Unreachable } from "./errors.js";
import { askServer } from "./server.js";

export const isStatic = document.querySelector('meta[name="engine"]')?.getAttribute("content") === "wasm";

/** @param {Promise<Reply>} coming */
async function answerIn(coming) {
  const reply = await coming.catch((cause) => {
    throw new Unreachable("the engine did not reply", { cause });
  });
  if (reply.error) throw new Refusal(reply.error);
  return reply.answer;
}

/**
 * Asks a question that needs no search.
 * @template {"boards" | "view" | "convert"} Ask
 * @param {Question<Ask>} question
 */
export async function ask(question) {
  const answer = await answerIn(isStatic ? askQuickly(question) : askServer(question));
  return /** @type {Answers[Ask] & {notes?: Note[]}} */ (answer);
}

/**
 * Asks a question that may take long. It fails if the signal is aborted before the answer has come.
 * @template {keyof Answers} Ask
 * @param {Question<Ask>} question
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} [onProgress]
 */
export async function search(question, signal, onProgress) {
  const answer = await answerIn((isStatic ? askInTurn : askServer)(question, signal, onProgress));
  signal.throwIfAborted();
  return /** @type {Answers[Ask]} */ (answer);
}
