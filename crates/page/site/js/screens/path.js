// The path of levels. Every level is open.

/** @import {Child} from "../dom.js" */
/** @import {Level} from "../types.js" */

import { openLevel } from "../actions/choose.js";
import { NO_STARS, nextLevelIndex } from "../actions/trophies.js";
import { thumbnail } from "../board/drawing.js";
import { LEVELS } from "../content/levels.js";
import { h } from "../dom.js";
import { readSetting } from "../rules/setting.js";
import { state } from "../state.js";
import { words } from "../text/index.js";
import { levelName } from "../text/sentences.js";
import { paragraph, stars } from "../widgets.js";
import { page } from "./frame.js";

/** @type {(level: Level, index: number) => Child} */
function tile(level, index) {
  const [setting, earned] = [readSetting(level.problem), state.trophies.stars[level.problem] ?? NO_STARS];
  return h(
    "button",
    { type: "button", "aria-current": index === nextLevelIndex(), onclick: () => openLevel(index) },
    setting && thumbnail(setting),
    h("span", {}, [index + 1, levelName(level)].filter(Boolean).join(". ")),
    " ",
    stars(earned, words.starCount(earned.filter(Boolean).length, earned.length)),
  );
}

export const pathScreen = () =>
  page(words.screens.path, h("div", { class: "gallery" }, ...LEVELS.map(tile)), paragraph(words.aboutLevels, "soft"));
