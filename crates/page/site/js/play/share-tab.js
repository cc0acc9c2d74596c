// The tab Share: the game as a link, as moves, or as a picture.

/** @import {Child} from "../dom.js" */
/** @import {Session} from "../state.js" */
/** @import {Notation} from "../types.js" */

import { attempt } from "../actions/notices.js";
import { copy, savePicture } from "../actions/share.js";
import { h } from "../dom.js";
import { state, update } from "../state.js";
import { linkTo } from "../storage/link.js";
import { words } from "../text/index.js";
import { faultText } from "../text/sentences.js";
import { button, choice, paragraph, row, section } from "../widgets.js";

/** @type {Notation[]} */
const NOTATIONS = ["algebraic", "numbers", "letters", "pairs", "rowcol", "wolstenholme"];
const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** @type {(label: string, text: string) => Child} */
const copyable = (label, text) =>
  row(
    h("textarea", { readonly: "", rows: 2, "aria-label": label, value: text }),
    button(words.copy, () => copy(text), { "aria-label": `${words.copy}: ${label}` }),
  );

/** @type {(session: Session) => Child[]} */
export function shareTab(session) {
  const { written, notation } = state;
  /** @type {[Notation, string][]} */
  const notations = NOTATIONS.map((name) => [name, words.notations[name]]);
  return [
    section(words.link, copyable(words.link, linkTo(session.game)), isLocal && paragraph(words.localLink, "soft")),
    section(
      words.movesAsText,
      !session.setting.shape.network && choice(words.notation, notations, notation, (notation) => update({ notation })),
      written?.error ? paragraph(faultText(written.error), "soft") : copyable(words.movesAsText, written?.text ?? ""),
    ),
    section(
      words.picture,
      row(
        button("PNG", () => attempt(() => savePicture(session, "png"))),
        button("SVG", () => attempt(() => savePicture(session, "svg"))),
      ),
    ),
  ];
}
