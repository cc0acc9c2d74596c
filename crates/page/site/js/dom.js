// Builds elements. Text is only ever added as text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Element} element */
const keyOf = (element) => element.getAttribute("data-key") ?? element.textContent;

/**
 * Replaces the contents of an element if they differ, and keeps the focus on the like of what had it.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function refill(parent, children) {
  const fresh = html("div", {}, ...children);
  if (fresh.innerHTML === parent.innerHTML) return;
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...fresh.childNodes);
  if (!focused) return;
  const controls = [...parent.querySelectorAll(/** @type {"button"} */ ("button, input, select, textarea"))];
  (controls.find((control) => keyOf(control) === keyOf(focused)) ?? controls[0])?.focus({ preventScroll: true });
}

/** @type {(label: string, onclick: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, label);

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const section = (title, ...children) => html("section", {}, html("h2", {}, title), ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => html("div", { class: "row" }, ...children);

/** @type {(text: string, style?: string) => HTMLElement} */
export const paragraph = (text, style) => html("p", { class: style }, text);

/** @type {(label: string, isOn: boolean, change: (isOn: boolean) => unknown) => HTMLElement} */
export const checkbox = (label, isOn, change) =>
  html(
    "label",
    { class: "row" },
    html("input", {
      type: "checkbox",
      checked: isOn ? "" : undefined,
      "data-key": label,
      onchange: (event) => change(event.target.checked),
    }),
    label,
  );

/** @type {(label: string, options: [string, string][], chosen: string, change: (value: string) => unknown) => HTMLElement} */
export function choice(label, options, chosen, change) {
  const items = options.map(([value, name]) =>
    html("option", { value, selected: value === chosen ? "" : undefined }, name),
  );
  return html(
    "label",
    { class: "row" },
    label,
    html("select", { "data-key": label, onchange: (event) => change(event.target.value) }, ...items),
  );
}
