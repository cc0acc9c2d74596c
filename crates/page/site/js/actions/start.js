// Brings back what the browser has kept, and follows a link if the address has one.

/** @import {Game} from "../types.js" */

import { LEVELS } from "../content/levels.js";
import { isBadInput } from "../engine/errors.js";
import { isSameLine } from "../rules/moves.js";
import { state, update } from "../state.js";
import { readLink } from "../storage/link.js";
import { migrate } from "../storage/migrate.js";
import { newGame } from "../storage/new-game.js";
import { hasSetAside, PREFIX, readDraft, readPreferences, readTrophies } from "../storage/records.js";
import { setLanguage, words } from "../text/index.js";
import { begin, lastGame, load, loadGames } from "./games.js";
import { followHistory, goTo } from "./navigation.js";
import { notify, report } from "./notices.js";

/** Reads all but the open game, which belongs to this tab. */
function loadStorage() {
  update({
    preferences: { ...state.preferences, ...readPreferences() },
    trophies: readTrophies() ?? state.trophies,
    draft: readDraft() ?? state.draft,
  });
  setLanguage(state.preferences.language);
  loadGames();
}

/** Opens the game that was open last, or on a first visit the first level. */
async function resume() {
  try {
    await load(lastGame() ?? newGame({ kind: "level" }, LEVELS[0].problem));
  } catch (error) {
    goTo("home");
    if (isBadInput(error)) notify(() => words.unplayableGame);
    else report(error, () => resume().then(() => state.session && goTo("play")));
  }
}

/** Opens the game of the address, if it has one. */
async function followLink() {
  if (location.hash.length <= 1) return;
  const line = readLink(location.hash);
  try {
    if (line) {
      const { problem, jumps, at } = line;
      const isFit = (/** @type {Game} */ game) => game.at === at && isSameLine(game.jumps, jumps);
      await begin({ kind: "own" }, problem, { isFit, fields: { jumps, at } });
    } else notify(() => words.brokenLink);
  } catch (error) {
    // The link may well be sound, so it stays in the address.
    if (!isBadInput(error)) return report(error, followLink);
    notify(() => words.brokenLink);
  }
  // From here on, a reload should find the game as it has been played.
  return history.replaceState(history.state, "", location.pathname + location.search);
}

export async function start() {
  const wasMigrated = migrate();
  loadStorage();
  followHistory();
  addEventListener("popstate", followHistory);
  addEventListener("hashchange", followLink);
  window.addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && loadStorage());
  await resume();
  if (hasSetAside) notify(() => words.damagedStorage);
  else if (wasMigrated && !state.notice) notify(() => words.updated);
  await followLink();
}
