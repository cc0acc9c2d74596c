// The menu.

/** @import {Child} from "../dom.js" */
/** @import {Screen} from "../state.js" */

import { openCentralGame, openDaily, openLevel } from "../actions/choose.js";
import { goTo } from "../actions/navigation.js";
import { prefer } from "../actions/preferences.js";
import { dayOf, nextLevelIndex, streak } from "../actions/trophies.js";
import { thumbnail } from "../board/drawing.js";
import { LEVELS } from "../content/levels.js";
import { h } from "../dom.js";
import { state } from "../state.js";
import { language, words } from "../text/index.js";
import { titleOf } from "../text/sentences.js";
import { button, entry, row } from "../widgets.js";
import { page } from "./frame.js";

export function homeScreen() {
  const { session, trophies } = state;
  const earned = Object.values(trophies.stars).flat().filter(Boolean).length;
  const days = streak() > 0 ? words.streak(streak()) : words.dailyDetail;
  const daily = dayOf(new Date()) in trophies.days ? `${words.wonToday} ${days}` : days;
  /** @type {(screen: Exclude<Screen, "play" | "home">, detail: string) => Child} */
  const link = (screen, detail) => entry(words.screens[screen], detail, () => goTo(screen));
  const other =
    language === "en"
      ? { code: /** @type {const} */ ("ru"), name: "Русский" }
      : { code: /** @type {const} */ ("en"), name: "English" };
  return page(
    words.appName,
    session &&
      entry(
        words.goOn,
        titleOf(session.game, session.setting.title),
        () => goTo("play"),
        thumbnail(session.setting, session.pegs),
      ),
    h(
      "div",
      { class: "entries" },
      entry(words.play, words.level(nextLevelIndex() + 1), () => openLevel(nextLevelIndex())),
      link("path", words.starCount(earned, 3 * LEVELS.length)),
      entry(words.daily, daily, openDaily),
      entry(words.classicGame, words.details.classic, openCentralGame),
      link("editor", words.details.editor),
      link("boards", words.details.boards),
      link("learn", words.details.learn),
      link("games", words.details.games),
      link("booklet", words.details.booklet),
      link("settings", words.details.settings),
    ),
    row(button(other.name, () => prefer({ language: other.code }), { lang: other.code })),
  );
}
