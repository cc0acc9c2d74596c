// Takes a game out of the page: as moves, as a picture, or on the clipboard.

/** @import {Session} from "../state.js" */
/** @import {Game} from "../types.js" */

import { diagram, diagramBox, label } from "../board/diagram.js";
import { build, h } from "../dom.js";
import { ask } from "../engine/index.js";
import { speak } from "../feedback.js";
import { jumpText, played, written } from "../rules/moves.js";
import { positionsOf } from "../rules/position.js";
import { state, update } from "../state.js";
import { words } from "../text/index.js";
import { goalText, titleOf } from "../text/sentences.js";
import { notify } from "./notices.js";

const MAX_PIXELS = 12e6;
const CAPTION_HEIGHT = 30;
const TITLE_HEIGHT = 50;

/** @param {Game} game A famous game is given whole, however far it has been stepped through. */
export const jumpsToShare = (game) => (game.origin.kind === "famous" || game.at === 0 ? game.jumps : played(game));

/** Has the engine write the game's moves, if they are to be shown and have changed. It is called after every change. */
export async function writeMoves() {
  const { session, tab, screen } = state;
  if (!session || tab !== "share" || screen !== "play") return;
  const [{ problem }, moves] = [session.game, written(jumpsToShare(session.game))];
  // The other notations name a hole by its row and column.
  const to = session.setting.shape.network ? "algebraic" : state.notation;
  const key = JSON.stringify([problem, moves, to]);
  if (state.written?.key === key) return;
  update({ written: { key } });
  const found = await ask({ ask: "convert", problem, moves, from: "algebraic", to }).catch((error) => ({ error }));
  if (state.written?.key === key) update({ written: { key, ...found } });
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(() => words.copied);
  } catch {
    notify(() => `${words.notCopied}\n${text}`);
  }
  speak(state.notice?.text() ?? "");
}

/** @param {string} text Offers it to other apps where the browser can, and copies it elsewhere. */
export async function shareText(text) {
  if (!navigator.share) return copy(text);
  try {
    return await navigator.share({ text });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    return wasCancelled ? undefined : copy(text);
  }
}

/** @param {Session} session Draws the board before each move, and at the end. */
function sheetOfMoves({ game, setting }) {
  const jumps = jumpsToShare(game);
  const positions = positionsOf(setting, jumps);
  const firsts = [...jumps.keys()].filter((index) => jumps[index][0] !== jumps[index - 1]?.[1]);
  const box = diagramBox(setting);
  const columns = Math.ceil(Math.sqrt(firsts.length + 1));
  const panels = [...firsts, jumps.length].map((first, index) => {
    const move = jumps.slice(first, firsts[index + 1]);
    const landings = move.slice(1).map((jump) => jumpText(jump).slice(jump[0].length));
    const caption = move.length > 0 ? `${index + 1}. ${jumpText(move[0])}${landings.join("")}` : goalText(setting);
    const x = (index % columns) * box.width - box.x;
    const y = TITLE_HEIGHT + Math.floor(index / columns) * (box.height + CAPTION_HEIGHT) - box.y;
    const size = Math.min(16, (1.8 * box.width) / caption.length);
    const below = label(caption, box.x + box.width / 2, box.y + box.height + 8, size);
    return h("g", { transform: `translate(${x} ${y})` }, ...diagram(setting, positions[first], move), below);
  });
  const [width, height] = [
    columns * box.width,
    TITLE_HEIGHT + Math.ceil(panels.length / columns) * (box.height + CAPTION_HEIGHT),
  ];
  const title = titleOf(game, setting.title);
  const heading = label(title, width / 2, TITLE_HEIGHT / 2, Math.min(24, (1.7 * width) / title.length));
  const paper = h("rect", { width, height, fill: "#fff" });
  return build(h("svg", { width, height, viewBox: `0 0 ${width} ${height}` }, paper, heading, ...panels));
}

/** @type {(session: Session, format: "svg" | "png") => Promise<void>} */
export async function savePicture(session, format) {
  const drawing = new Blob([new XMLSerializer().serializeToString(sheetOfMoves(session))], { type: "image/svg+xml" });
  if (format === "svg") return download(drawing, "pegsol.svg");
  const image = new Image();
  image.src = URL.createObjectURL(drawing);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(2, Math.sqrt(MAX_PIXELS / image.width / image.height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [scale * image.width, scale * image.height];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toBlob((blob) => blob && download(blob, "pegsol.png"));
}

/** @type {(blob: Blob, name: string) => void} */
function download(blob, name) {
  const link = document.createElement("a");
  [link.href, link.download] = [URL.createObjectURL(blob), name];
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
