// Starts the page, and draws it whenever the state has changed.

/** @import {Child} from "./dom.js" */
/** @import {Screen} from "./state.js" */

import { loadCatalogue } from "./actions/choose.js";
import { inquire } from "./actions/coach.js";
import { dismiss, report } from "./actions/notices.js";
import { keepOffline } from "./actions/offline.js";
import { lift, redo, undo } from "./actions/play.js";
import { writeMoves } from "./actions/share.js";
import { start } from "./actions/start.js";
import { h, render } from "./dom.js";
import { changeText, redoEdit, undoEdit } from "./editor/actions.js";
import { editorScreen } from "./editor/screen.js";
import { isStatic } from "./engine/index.js";
import { playScreen } from "./play/screen.js";
import { tellChange } from "./play/stage.js";
import { boardsScreen } from "./screens/boards.js";
import { bookletScreen } from "./screens/booklet.js";
import { page } from "./screens/frame.js";
import { gamesScreen } from "./screens/games.js";
import { homeScreen } from "./screens/home.js";
import { learnScreen } from "./screens/learn.js";
import { pathScreen } from "./screens/path.js";
import { settingsScreen } from "./screens/settings.js";
import { state, subscribe, update } from "./state.js";
import { language, words } from "./text/index.js";
import { paragraph } from "./widgets.js";

/** @type {Record<Screen, () => Child>} */
const SCREENS = {
  play: () => (state.session ? playScreen(state.session) : page(words.appName, paragraph(words.working, "soft"))),
  editor: editorScreen,
  home: homeScreen,
  path: pathScreen,
  boards: boardsScreen,
  games: gamesScreen,
  learn: learnScreen,
  booklet: bookletScreen,
  settings: settingsScreen,
};

/** Where the focus goes when what had it is gone: the first of these that is in view. */
const REFUGES = [".has-sheet .sheet button", "#board [tabindex='0']", "h1"];

const root = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Screen | undefined} */
let lastScreen;

function draw() {
  const { screen, session } = state;
  const focused = document.activeElement;
  document.documentElement.lang = language;
  document.title = words.title;
  render(root, [h("div", { key: screen, class: "screen" }, SCREENS[screen]())]);

  const isInView = (/** @type {Element | null} */ element) => Boolean(element?.getClientRects().length);
  if (focused && focused !== document.body && !isInView(focused)) {
    const refuges = REFUGES.map((selector) => /** @type {HTMLElement | null} */ (root.querySelector(selector)));
    refuges.find(isInView)?.focus({ preventScroll: true });
  }
  if (screen === "play" && session) tellChange(session);
  if (screen === "boards" && lastScreen !== screen) loadCatalogue();
  if (screen === "path" && lastScreen !== screen)
    root.querySelector("[aria-current='true']")?.scrollIntoView({ block: "center" });
  lastScreen = screen;
}

/** @param {Event} event */
const isInField = ({ target }) =>
  target instanceof HTMLElement && target.matches("textarea, input:not([type='checkbox'])");

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const { screen, session, notice } = state;
  if (event.key === "Escape") {
    if (screen === "play" && session?.turn.lifted) lift(undefined);
    else if (notice) dismiss();
    else update({ isSheetOpen: false });
  }
  // The code names the same key on a Russian keyboard, and the key does on one whose letters are elsewhere.
  const isZ = event.key.toLowerCase() === "z" || (event.code === "KeyZ" && !/^[a-z]$/i.test(event.key));
  if (!isZ || !(event.ctrlKey || event.metaKey) || isInField(event)) return;
  event.preventDefault();
  if (screen === "play") (event.shiftKey ? redo : undo)();
  if (screen === "editor") (event.shiftKey ? redoEdit : undoEdit)();
}

/** @param {ClipboardEvent} event In the editor, a board can be pasted anywhere. */
function paste(event) {
  const text = event.clipboardData?.getData("text/plain");
  if (state.screen === "editor" && text && !isInField(event)) changeText(text);
}

subscribe(draw);
subscribe(inquire);
subscribe(writeMoves);
addEventListener("keydown", shortcut);
document.addEventListener("paste", paste);
start()
  .then(() => isStatic && keepOffline())
  .catch(report);
