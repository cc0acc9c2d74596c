// Calls the WebAssembly module. The wasm crate is the other half.

/** @import {Reply} from "../types.js" */
/** @import {Request} from "../../../types/request.js" */

/**
 * Gives a function that asks the module one question after another, and gives each line of a reply to `hear`.
 *
 * A panic in the engine is a trap, which leaves the instance's memory half updated. So the reply then ends with an
 * error, and the next question goes to a new instance.
 * @param {WebAssembly.Module} module
 * @returns {(question: Request, hear: (reply: Reply) => void) => Promise<void>}
 */
export function connect(module) {
  /** @type {Awaited<ReturnType<typeof instantiate>> | undefined} */
  let instance;
  let queue = Promise.resolve();

  /** @type {(question: Request, hear: (reply: Reply) => void) => Promise<void>} */
  async function ask(question, hear) {
    try {
      instance ??= await instantiate(module);
      instance(question, hear);
    } catch (error) {
      instance = undefined;
      hear({ error: { code: "internal", text: `a fault in pegsol stopped this request (${error})` } });
    }
  }

  return (question, hear) => {
    queue = queue.then(() => ask(question, hear));
    return queue;
  };
}

/**
 * A new instance, with a memory of its own. It gives each line of a reply to `hear`.
 * @param {WebAssembly.Module} module
 * @returns {Promise<(question: Request, hear: (reply: Reply) => void) => void>}
 */
async function instantiate(module) {
  /** @type {(reply: Reply) => void} */
  let listener;
  /** @type {(at: number, length: number) => Uint8Array} */
  const bytes = (at, length) => new Uint8Array(exports.memory.buffer, at >>> 0, length);
  /** @type {(at: number, length: number) => void} */
  const tell = (at, length) => listener(JSON.parse(new TextDecoder().decode(bytes(at, length))));
  const instance = await WebAssembly.instantiate(module, { page: { now: () => performance.now(), tell } });
  const exports =
    /** @type {{memory: WebAssembly.Memory, pegsol_room: (length: number) => number, pegsol_reply: () => void}} */ (
      instance.exports
    );
  return (question, hear) => {
    const request = new TextEncoder().encode(JSON.stringify(question));
    listener = hear;
    bytes(exports.pegsol_room(request.length), request.length).set(request);
    exports.pegsol_reply();
  };
}
