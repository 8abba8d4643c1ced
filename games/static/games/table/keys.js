/** The table by keyboard. Every key presses or focuses something that is on the screen. */

import { part } from "../dom.js";

/** @type {(within: ParentNode, selector: string) => HTMLElement[]} */
const all = (within, selector) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {number} by */
function step(by) {
  const choices = all(part("chooser"), ".step button, .confirm:enabled");
  const reach = choices.length ? choices : all(part("dock"), "button.card:enabled");
  const here = reach.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const usable = reach.find((button) => button.dataset.verb) ?? reach[0];
  (here < 0 ? usable : reach.at((here + by) % reach.length))?.focus();
}

/** @param {string} key */
function target(key) {
  if (/^[1-9]$/.test(key)) return all(part("chooser"), ".sends button")[Number(key) - 1];
  if (key === "B") return all(part("hand"), '[data-verb="defend"]')[0] ?? all(part("hand"), '[data-verb="blitz"]')[0];
  const controls = all(document, "#actions button, #toolbar:not([hidden]) > *, #call:not([hidden]), .catch");
  return controls.find((control) => control.getAttribute("aria-keyshortcuts")?.split(" ").includes(key));
}

/**
 * @param {{escape: () => void, explain: () => void}} board
 * @param {boolean} playable If not, the page may have its own use for the other keys.
 */
export function listenToKeys({ escape, explain }, playable) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") return escape();
    const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (isTyping || part("board").hidden) return;
    if (event.key === "?") return explain();
    if (event.key.toUpperCase() === "S" && !event.repeat) return part("sound").click();
    if (!playable) return;
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      event.preventDefault();
      step(event.key === "ArrowLeft" ? -1 : 1);
    } else if (!event.repeat) {
      target(event.key.toUpperCase())?.click();
    }
  });
}
