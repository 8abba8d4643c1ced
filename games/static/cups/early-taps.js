/** Keeps a finger from hitting what has only just appeared under it, on pages that have no table. */

const REACTION_MS = 300;

/**
 * Voids the taps on `element` that come too soon after a change.
 * @param {HTMLElement} element
 * @returns {() => void} Call it at each change.
 */
export function ignoreEarlyTaps(element) {
  let changed = -Infinity;
  element.addEventListener("click", (click) => {
    if (click.detail === 0 || click.timeStamp - changed > REACTION_MS) return;
    click.preventDefault();
    click.stopPropagation();
  }, true);
  return () => void (changed = performance.now());
}
