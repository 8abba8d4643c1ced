/** Builds elements. Strings always become text nodes, so nothing that a player wrote turns into markup. */

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function listens to the event of its name; null and false are left out.
 * @param {Child[]} children
 * @returns {E}
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children. The keyboard focus moves to the new element with the same `data-key`.
 * @param {Element} element
 * @param {Child[]} children
 */
export function show(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  element.replaceChildren(...present(children));
  const heir = focused && element.querySelector(`[data-key="${CSS.escape(focused)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Like `show`, but only when `data` differs from last time, so that a press on a button outlives an update.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => Child[]} draw
 */
export function showIfChanged(element, data, draw) {
  const print = JSON.stringify(data);
  if (drawnFrom.get(element) === print) return;
  drawnFrom.set(element, print);
  show(element, ...draw());
}

/** @param {string} id An element that the page's template has. */
export function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element #${id}.`);
  return element;
}

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (part(id));

/** Adds a style sheet to the page, and settles once it is there. @param {URL} address */
export const loadStyles = ({ href }) =>
  new Promise((load, error) => document.head.append(h("link", { rel: "stylesheet", href, load, error })));
