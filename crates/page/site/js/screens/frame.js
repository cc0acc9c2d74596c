// What every screen has: its heading, and a place for messages.

/** @import {Child} from "../dom.js" */

import { goTo } from "../actions/navigation.js";
import { dismiss } from "../actions/notices.js";
import { h } from "../dom.js";
import { state } from "../state.js";
import { words } from "../text/index.js";
import { progressText } from "../text/sentences.js";
import { button, iconButton, mainButton } from "../widgets.js";

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [title]
 * @property {Child} [badge] What stands after the title.
 * @property {string} [tone]
 * @property {boolean} [isLong] Whether the board makes room for it.
 * @property {Child[]} [actions]
 */

/** @type {(title: string, end?: Child) => Child} */
export const header = (title, end) =>
  h(
    "header",
    { class: "top" },
    iconButton("menu", words.menu, () => goTo("home")),
    h("h1", { tabindex: -1 }, title),
    end,
  );

/** @type {() => Message | undefined} */
export function noticeMessage() {
  const { notice } = state;
  if (!notice) return undefined;
  const { action } = notice;
  const run = () => {
    dismiss();
    action?.run();
  };
  return {
    text: notice.text(),
    tone: "notice",
    actions: [action && mainButton(action.label(), run), button(words.close, dismiss)],
  };
}

/** @type {() => Message | undefined} */
export const workMessage = () =>
  state.work && {
    text: progressText(state.work.progress),
    tone: "working",
    actions: [button(words.cancel, state.work.cancel)],
  };

/** @param {Message} message */
export function speech({ text, title, badge, tone = "", isLong, actions = [] }) {
  const said = [title && h("strong", {}, title), badge, title && " ", text];
  return h(
    "div",
    { class: `speech ${tone}${isLong ? " long" : ""}` },
    h("p", { role: "status", tabindex: 0 }, ...said),
    h("div", { class: "actions" }, ...actions.filter(Boolean)),
  );
}

/** A notice or the work that is under way, for a place that has no coach. */
export function banner() {
  const message = noticeMessage() ?? workMessage();
  return message && h("div", { class: "banner" }, speech(message));
}

/**
 * A screen that scrolls.
 * @type {(title: string, ...contents: Child[]) => Child}
 */
export function page(title, ...contents) {
  const back = iconButton("back", words.menu, () => goTo("home"));
  const top = h("header", { class: "top" }, state.screen !== "home" && back, h("h1", { tabindex: -1 }, title));
  return h("div", { class: "page" }, top, h("div", { class: "stack scroll" }, ...contents), banner());
}
