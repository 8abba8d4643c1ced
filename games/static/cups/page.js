/** A cup's page counts down to what happens next, and shows a call at once, in the tab's title too. */

import { part } from "../games/dom.js";
import { remarkInTitle } from "../games/site/tab.js";
import { refresh } from "../groups/fresh.js";
import { ignoreEarlyTaps } from "./early-taps.js";

const COUNTED_FROM_SECONDS = 3600;

const cup = part("cup");
/** @type {WeakMap<Element, number>} When each countdown ends, whatever this device takes the time to be. */
const ends = new WeakMap();

function tick() {
  for (const counter of cup.querySelectorAll("[data-left]")) {
    const end = ends.get(counter) ?? Date.now() + 1000 * Number(counter.getAttribute("data-left"));
    const seconds = Math.max(0, Math.round((end - Date.now()) / 1000));
    const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    ends.set(counter, end);
    counter.textContent = seconds < COUNTED_FROM_SECONDS ? shown : "";
  }
  remarkInTitle(cup.querySelector("[data-remark]")?.textContent ?? "");
}

tick();
setInterval(tick, 1000);
cup.addEventListener("freshened", tick);
cup.addEventListener("freshened", ignoreEarlyTaps(cup));
addEventListener("cup-calls", refresh);
