/** Countdowns by the server's clock. */

import { h } from "../dom.js";
import { duration } from "./words.js";

const URGENT_SECONDS = 5;
let serverAheadMs = 0;

/** @param {string} now The server's time, fresh from a view. */
export function setClock(now) {
  serverAheadMs = Date.parse(now) - Date.now();
}

/** @param {string} time */
export const secondsUntil = (time) => Math.max(0, (Date.parse(time) - Date.now() - serverAheadMs) / 1000);

/** @param {HTMLElement} element */
function tick(element) {
  const left = Math.min(secondsUntil(element.dataset.deadline ?? ""), Number(element.dataset.standsAt ?? Infinity));
  element.style.setProperty("--left", Math.min(1, left / Number(element.dataset.span)).toFixed(3));
  element.classList.toggle("urgent", left < URGENT_SECONDS);
  const text = left < 90 ? String(Math.ceil(left)) : duration(left);
  if (element.matches(".digits") && element.textContent !== text) element.textContent = text;
}

/**
 * An element that counts down by itself. CSS gets the share that is left as `--left`.
 * @param {"digits" | "ring" | "fuse"} kind
 * @param {string} deadline
 * @param {number} [span] The whole time allowed in seconds; by default what is left now.
 * @param {number} [standsAt] The seconds on a clock that is paused. It goes on when the deadline is as near.
 */
export function countdown(kind, deadline, span, standsAt) {
  const element = h("span", {
    class: `countdown ${kind}`,
    role: kind === "digits" ? "timer" : null,
    "data-deadline": deadline,
    "data-stands-at": standsAt,
    "data-span": span || secondsUntil(deadline) || 1,
  });
  tick(element);
  return element;
}

/**
 * The time that an awaited seat was given, where the view tells.
 * @param {Dealt} view
 */
export function timeAllowed({ table, clock }) {
  if (table.phase === "look") return undefined;
  return table.phase === "window" ? clock.answer : clock.turn;
}

setInterval(() => {
  for (const element of document.querySelectorAll(".countdown")) tick(/** @type {HTMLElement} */ (element));
}, 200);
