// The list of games, and the one that is open. Nothing here ever replaces one game with another.

/** @import {Turn} from "../state.js" */
/** @import {Game, Origin, Question, Setting} from "../types.js" */

import { Refusal } from "../engine/errors.js";
import { ask } from "../engine/index.js";
import { beginsWith, isSameLine, played } from "../rules/moves.js";
import { isWon, positionAfter } from "../rules/position.js";
import { readSetting, settingOfView } from "../rules/setting.js";
import { state, update } from "../state.js";
import { newGame, newId } from "../storage/new-game.js";
import { changePreferences, readGame, readGames, removeGame, writeGame } from "../storage/records.js";
import { words } from "../text/index.js";
import { expectOpening, goTo } from "./navigation.js";
import { checkWritten, notify } from "./notices.js";
import { recordWin } from "./trophies.js";
import { cancelWork } from "./work.js";

/** @type {() => Turn} */
const newTurn = () => ({ id: Symbol(), hint: 0, patience: 1 });

/** The open game as this tab last saw it in the storage. If it is otherwise there, another tab has played it. */
let lastStored = "";
/** The number of the last request to open a game. An earlier one that is slower must not replace it. */
let lastOpening = 0;

/** @param {string} problem */
export const loadSetting = async (problem) =>
  readSetting(problem) ?? settingOfView(await ask({ ask: "view", problem }));

/** @param {Omit<Question<"view">, "ask">} stated Gives the one text for a problem that is stated with options. */
export async function problemText(stated) {
  const view = await ask({ ask: "view", ...stated });
  return view.problem;
}

/** @param {Game[]} games */
const newestFirst = (games) => [...games].sort((a, b) => b.playedAt - a.playedAt);

/** Reads the list, and keeps the open game in it even if that could not be stored. */
export function loadGames() {
  const stored = readGames();
  const open = state.session?.game;
  update({ games: newestFirst(open && !stored.some(({ id }) => id === open.id) ? [open, ...stored] : stored) });
}

/** @param {Game} game Stores it, under a new id if it would overwrite another tab's play, and gives it. */
function store(game) {
  const stored = readGame(game.id);
  const kept = stored && JSON.stringify(stored) !== lastStored ? { ...game, id: newId() } : game;
  const isWritten = writeGame(kept);
  if (isWritten) lastStored = JSON.stringify(kept);
  checkWritten(isWritten);
  if (kept !== game) remember(kept);
  update({ games: newestFirst([kept, ...state.games.filter(({ id }) => id !== kept.id)]) });
  return kept;
}

/** @param {Game} game Makes it the one that this tab opens after a reload, and that a new tab opens. */
function remember({ id }) {
  changePreferences({ lastGame: id });
  try {
    sessionStorage.setItem("pegsol/game", id);
  } catch {
    // Then a reload opens the game that any tab opened last.
  }
}

/** The game that was open last, if there was one. */
export function lastGame() {
  /** @type {(string | null | undefined)[]} */
  const ids = [state.preferences.lastGame];
  try {
    ids.unshift(sessionStorage.getItem("pegsol/game"));
  } catch {
    // The browser refuses storage.
  }
  return ids.map((id) => state.games.find((game) => game.id === id)).find(Boolean) ?? state.games.at(0);
}

/**
 * Makes a game the open one. It fails if the engine is needed and cannot be reached, or if the game is not legal.
 * @type {(game: Game, setting?: Setting) => Promise<void>}
 */
export async function load(game, setting) {
  const opening = ++lastOpening;
  setting ??= await loadSetting(game.problem);
  const pegs = positionAfter(setting, game.jumps) && positionAfter(setting, played(game));
  if (!pegs) throw new Refusal({ code: "bad_saved_game", what: "a jump is illegal", text: "a jump is illegal" });
  if (opening !== lastOpening) return;
  const stored = readGame(game.id);
  lastStored = JSON.stringify(game);
  if (!stored) store(game);
  remember(game);
  update({ session: { game, setting, pegs, turn: newTurn() } });
}

/** @type {(game: Game, setting?: Setting) => Promise<void>} Loads a game, and shows it if it is still wanted then. */
export async function open(game, setting) {
  const isWanted = expectOpening();
  setting ??= await loadSetting(game.problem);
  if (!isWanted()) return;
  await load(game, setting);
  goTo("play");
}

/**
 * Opens the latest game of a problem that `isFit`, or else a new one.
 * @param {Origin} origin
 * @param {string | Promise<string>} problem
 * @param {{isFit?: (game: Game) => boolean, fields?: Partial<Game>}} [how] `fields` are those of a new game.
 * @returns {Promise<boolean>} Whether it has opened. It does not if the player has gone elsewhere while it loaded.
 */
export async function begin(origin, problem, { isFit = (game) => game.jumps.length === 0, fields } = {}) {
  const isWanted = expectOpening();
  const setting = await loadSetting(await problem);
  if (!isWanted()) return false;
  const isSame = (/** @type {Game} */ game) =>
    game.problem === setting.problem && JSON.stringify(game.origin) === JSON.stringify(origin);
  const known = state.games.find((game) => isSame(game) && isFit(game));
  await open(known ?? { ...newGame(origin, setting.problem), ...fields }, setting);
  return true;
}

/**
 * Changes the open game, whose jumps must stay legal. A line of play that is replaced is kept among its tries.
 * @type {(change: Partial<Game>, turn?: Partial<Turn>) => void} `turn` is what is known of a new position.
 */
export function changeGame(change, turn) {
  const { session } = state;
  if (!session) return;
  const { game: before, setting } = session;
  const changed = { ...before, ...change, playedAt: Date.now() };
  if (!beginsWith(changed.jumps, before.jumps)) {
    changed.tries = [before.jumps, ...before.tries.filter((line) => !beginsWith(before.jumps, line))];
  }
  const pegs = positionAfter(setting, played(changed));
  if (!pegs) return;
  const hasMoved = !isSameLine(played(before), played(changed));
  if (hasMoved) {
    cancelWork();
    update({ notice: undefined });
  }
  const game = store(changed);
  update({ session: { ...session, game, pegs, turn: hasMoved ? { ...newTurn(), ...turn } : session.turn } });
  if (hasMoved && isWon(setting, pegs)) recordWin(game);
}

/** @param {Game} game It must not be the open one. */
export function deleteGame(game) {
  removeGame(game.id);
  update({ games: state.games.filter(({ id }) => id !== game.id) });
  const restore = () => {
    writeGame(game);
    loadGames();
  };
  notify(() => words.deleted, { label: () => words.bringBack, run: restore });
}
