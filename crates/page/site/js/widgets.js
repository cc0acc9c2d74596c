// The controls that the screens share.

/** @import {Attribute, Child} from "./dom.js" */

import { h } from "./dom.js";

/** The outline of each icon, in a square of 24. */
const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  back: "M15 5l-7 7 7 7",
  undo: "M8 5l-4 4 4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  restart: "M5 4v5h5M5.5 9A7.5 7.5 0 1 1 4.6 13.5",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 6.5z",
  more: "M5 12h.5M11.75 12h.5M18.5 12h.5",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  play: "M8 5l11 7-11 7z",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  h("svg", { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/** @type {(label: string, onclick: () => unknown, attributes?: Record<string, Attribute>) => Child} */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/** @type {(label: string, onclick: () => unknown) => Child} */
export const mainButton = (label, onclick) => button(label, onclick, { class: "main" });

/**
 * A button that shows only its icon.
 * @type {(name: keyof typeof ICONS, label: string, onclick: () => unknown) => Child}
 */
export const iconButton = (name, label, onclick) =>
  h("button", { type: "button", class: "bare", "aria-label": label, title: label, onclick }, icon(name));

/**
 * A button of a toolbar. While it can do nothing it stays in its place, and can keep the focus.
 * @type {(name: keyof typeof ICONS, label: string, onclick: () => unknown, isEnabled?: boolean) => Child}
 */
export const tool = (name, label, onclick, isEnabled = true) =>
  h(
    "button",
    { type: "button", class: `tool ${name}`, "aria-disabled": !isEnabled, onclick: isEnabled ? onclick : undefined },
    icon(name),
    label,
  );

/** @type {(title: string, ...children: Child[]) => Child} */
export const section = (title, ...children) => h("section", {}, h("h2", {}, title), ...children);

/** @type {(...children: Child[]) => Child} */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @type {(text: string, style?: string) => Child} */
export const paragraph = (text, style) => h("p", { class: style }, text);

/** @type {(label: string, checked: boolean, change: (isOn: boolean) => unknown) => Child} */
export const checkbox = (label, checked, change) =>
  h("label", { class: "check" }, h("input", { type: "checkbox", checked, onchange: () => change(!checked) }), label);

/** @param {Event} event That of a field. */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * @template {string} Value
 * @param {string} label
 * @param {[Value, string][]} options Each value, with its name.
 * @param {Value} value
 * @param {(value: Value) => unknown} change
 * @returns {Child}
 */
export function choice(label, options, value, change) {
  /** @param {Event} event */
  const onchange = (event) => change(/** @type {Value} */ (valueOf(event)));
  const items = options.map(([value, name]) => h("option", { value }, name));
  return h("label", { class: "field" }, h("span", {}, label), h("select", { value, onchange }, ...items));
}

/** @type {(label: string, value: string, change: (value: string) => unknown, placeholder?: string) => Child} */
export function textField(label, value, change, placeholder) {
  /** @param {Event} event */
  const oninput = (event) => change(valueOf(event));
  const input = h("input", { value, placeholder, oninput, autocapitalize: "off", spellcheck: false });
  return h("label", { class: "field" }, h("span", {}, label), input);
}

/**
 * Buttons of which one is chosen.
 * @template {string} Value
 * @param {[Value, string][]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} change
 */
export const tabs = (options, chosen, change) =>
  h(
    "div",
    { class: "tabs" },
    ...options.map(([value, name]) => button(name, () => change(value), { "aria-pressed": value === chosen })),
  );

/**
 * The entries of a record, with the type of its keys.
 * @template {string} Key
 * @param {Record<Key, string>} names
 */
export const optionsOf = (names) => /** @type {[Key, string][]} */ (Object.entries(names));

/**
 * The whole numbers of a range, as the options of a choice.
 * @type {(least: number, most: number) => [string, string][]}
 */
export const numberOptions = (least, most) =>
  Array.from({ length: most - least + 1 }, (_, index) => [String(least + index), String(least + index)]);

/** @type {(earned: boolean[], label: string) => Child} */
export const stars = (earned, label) =>
  h(
    "span",
    { class: "stars", role: "img", "aria-label": label },
    ...earned.map((isEarned) => h("span", { class: isEarned ? "earned" : undefined }, isEarned ? "★" : "☆")),
  );

/**
 * A large button of a list.
 * @type {(title: string, detail: string, onclick: () => unknown, picture?: Child) => Child}
 */
export const entry = (title, detail, onclick, picture) =>
  h(
    "button",
    { type: "button", class: "entry", onclick },
    picture,
    h("span", {}, h("strong", {}, title), " ", h("small", {}, detail)),
  );
