/** On any page, leads a player to the table that a cup has opened for them. */

import { h, loadStyles } from "../games/dom.js";
import { ignoreEarlyTaps } from "./early-taps.js";

const styles = loadStyles(new URL("call.css", import.meta.url)).catch(() => {});
const bar = h("aside", { id: "cup-call", "aria-live": "assertive", hidden: true });
document.body.append(bar);
const noteChange = ignoreEarlyTaps(bar);
// Only the table loads the scripts' catalogue.
const closeLabel = document.querySelector("[data-close-label]")?.getAttribute("data-close-label");
/** @type {Set<number>} */
const closed = new Set();

/** @param {CupCall[]} calls */
export async function showCalls(calls) {
  dispatchEvent(new Event("cup-calls"));
  await styles;
  // The table and the cup's page need no second way there.
  const call = calls.find(({ game, cup }) => {
    const { game: shownGame } = document.body.dataset;
    return !closed.has(game) && shownGame !== String(game) && !document.querySelector(`[data-cup="${cup}"]`);
  });
  bar.hidden = !call;
  if (!call) return;
  noteChange();
  const close = () => {
    closed.add(call.game);
    showCalls(calls);
  };
  bar.setAttribute("aria-label", call.text);
  bar.replaceChildren(
    h("a", { href: call.path }, call.text, h("span", { "aria-hidden": "true" }, " →")),
    h("button", { type: "button", "aria-label": closeLabel, click: close }, "×"),
  );
}
