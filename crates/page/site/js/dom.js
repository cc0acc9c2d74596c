// Describes elements, and brings the document into line with such a description.
//
// Elements are changed in place wherever they can be. So the focus, a scroll position and a finger that is down all
// outlast a redraw. Text is only ever added as text.

/** @typedef {string | number | boolean | undefined | ((event: never) => unknown)} Attribute */
/** @typedef {{tag: string, attributes: Record<string, Attribute>, children: Child[]}} Description */
/** @typedef {Description | Node | string | false | null | undefined} Child A node is put in as it is. */

const SVG = "http://www.w3.org/2000/svg";
/** The user changes these as properties, after which their attributes count for nothing. */
const PROPERTIES = new Set(["value", "checked"]);

/** @type {WeakMap<Node, Description>} What each element was last drawn from. */
const drawnFrom = new WeakMap();

/**
 * Describes an element. One whose attribute `key` has changed is made anew.
 * @type {(tag: string, attributes?: Record<string, Attribute>, ...children: Child[]) => Description}
 */
export const h = (tag, attributes = {}, ...children) => ({ tag, attributes, children });

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes.item(index);
    const node = nodeFor(child, old, parent);
    if (!old) parent.append(node);
    else if (node !== old) parent.replaceChild(node, old);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * The node of a child, which is `old` if that can serve.
 * @type {(child: Child, old: Node | null, parent: Element) => Node}
 */
function nodeFor(child, old, parent) {
  if (child instanceof Node) return child;
  if (!child || typeof child === "string") {
    // An absent child leaves an empty text, so that its siblings keep their places.
    const text = old instanceof Text ? old : new Text();
    if (text.data !== (child || "")) text.data = child || "";
    return text;
  }
  const before = old ? drawnFrom.get(old) : undefined;
  const canServe =
    old instanceof Element && before?.tag === child.tag && before.attributes.key === child.attributes.key;
  const element = canServe ? old : create(child.tag, parent);
  // A select can take a value only once it has its options.
  render(element, child.children);
  setAttributes(element, canServe ? before.attributes : {}, child.attributes);
  drawnFrom.set(element, child);
  return element;
}

/** @type {(tag: string, parent: Element) => Element} */
function create(tag, parent) {
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @type {(element: Element, before: Record<string, Attribute>, now: Record<string, Attribute>) => void} */
function setAttributes(element, before, now) {
  for (const name of Object.keys({ ...before, ...now })) {
    const value = now[name];
    if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (PROPERTIES.has(name) && value !== undefined) {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (name === "key" || value === before[name]) continue;
    else if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/**
 * A new element that is not in the document.
 * @type {(description: Description, isInSvg?: boolean) => Element}
 */
export function build(description, isInSvg = false) {
  const parent = isInSvg ? document.createElementNS(SVG, "g") : document.createElement("div");
  render(parent, [description]);
  return parent.children[0];
}
