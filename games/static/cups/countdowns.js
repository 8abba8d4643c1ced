/** Counts down in the elements that have `data-left`, the seconds from when the server drew them. */

const COUNTED_FROM_SECONDS = 3600;

/** @type {WeakMap<Element, number>} When each countdown ends, whatever this device takes the time to be. */
const ends = new WeakMap();

/** Also counts in the parts that `groups/fresh.js` brings later. @param {HTMLElement} within */
export function keepCounting(within) {
  const tick = () => {
    for (const counter of within.querySelectorAll("[data-left]")) {
      const end = ends.get(counter) ?? Date.now() + 1000 * Number(counter.getAttribute("data-left"));
      const seconds = Math.max(0, Math.round((end - Date.now()) / 1000));
      const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      ends.set(counter, end);
      counter.textContent = seconds < COUNTED_FROM_SECONDS ? shown : "";
    }
  };
  tick();
  setInterval(tick, 1000);
  within.addEventListener("freshened", tick);
}
