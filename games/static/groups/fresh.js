/** Keeps the parts of a page that have `data-fresh` and an id up to date, by asking for the page again. */

import { drawCards } from "../games/cards/showcase.js";
import { show } from "../games/dom.js";
import { watchWaiting } from "../games/site/waiting.js";

const USUAL_SECONDS = 30;
const PATIENCE_MS = 15000;
/** Nothing moves for so long after a touch, since another may follow. */
const CALM_MS = 1500;

const parts = [...document.querySelectorAll("[data-fresh]")];
const seconds = Math.min(...parts.map((each) => Number(each.getAttribute("data-fresh")) || USUAL_SECONDS));
let touched = -CALM_MS;
let fetching = false;
let stale = false;

/** What tells one state of a part from another. Forms' tokens differ each time. @param {Element} part */
function gist(part) {
  const links = [...part.querySelectorAll("a, form")].map((each) => each.getAttribute("href") ?? each.getAttribute("action"));
  const copy = /** @type {Element} */ (part.cloneNode(true));
  for (const card of copy.querySelectorAll("[data-show-card]")) card.remove();
  return `${copy.textContent}${links}`.replace(/\s+/g, "");
}

async function fetchParts() {
  // Without an answer, or without the right to one, the page stays as it is.
  const text = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.text())
    .catch(() => "");
  const page = new DOMParser().parseFromString(text, "text/html");
  while (performance.now() < touched + CALM_MS) await new Promise((calm) => setTimeout(calm, CALM_MS));
  for (const part of parts) {
    const fresh = page.getElementById(part.id);
    if (!fresh || gist(fresh) === gist(part) || part.querySelector("details[open]")) continue;
    drawCards(fresh);
    show(/** @type {HTMLElement} */ (part), ...fresh.children);
  }
}

/** Fetches one page at a time, however many changes come meanwhile. */
async function refresh() {
  stale = true;
  if (fetching) return;
  fetching = true;
  while (stale && !document.hidden) {
    stale = false;
    await fetchParts();
  }
  fetching = false;
}

if (parts.length) {
  let first = true;
  watchWaiting(() => {
    if (!first) refresh();
    first = false;
  });
  setInterval(refresh, seconds * 1000);
  document.addEventListener("visibilitychange", refresh);
  document.addEventListener("pointerdown", () => (touched = performance.now()));
}
