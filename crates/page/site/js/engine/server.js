// Asks the server of `pegsol serve`.

/** @import {Progress, Reply} from "../types.js" */
/** @import {Request} from "../../../types/request.js" */

/** @type {(question: Request, signal?: AbortSignal, onProgress?: (progress: Progress) => void) => Promise<Reply>} */
export async function askServer(question, signal, onProgress) {
  const response = await fetch("api", { method: "POST", body: JSON.stringify(question), signal });
  if (!response.body) throw new Error("the reply is empty");
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (text + part.value).split("\n");
    text = lines.pop() ?? "";
    for (const line of lines) {
      /** @type {Reply} */
      const reply = JSON.parse(line);
      if (!reply.progress) return reply;
      onProgress?.(reply.progress);
    }
  }
  return JSON.parse(text);
}
