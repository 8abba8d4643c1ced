/** Keeps a finger from hitting a control that has just appeared under it. */

import { decidedBefore } from "./taps.js";

/**
 * Voids each tap on `element` that was decided on before now. So is one that follows a void tap within a reaction
 * time: whoever hammers on a card to blitz goes on for a moment.
 * @param {HTMLElement} element
 */
export function ignoreStrayTaps(element) {
  let unseenUntil = performance.now();
  element.addEventListener("click", (click) => {
    if (!decidedBefore(unseenUntil)) return;
    unseenUntil = performance.now();
    click.preventDefault();
    click.stopPropagation();
  }, true);
}
