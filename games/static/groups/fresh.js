/**
 * Keeps the parts of a page that have `data-fresh` and an id up to date, by asking for the page again.
 *
 * `data-fresh` can give the seconds between two asks. A part's `data-state` is sent as `?known=`, which lets the
 * page answer 204. An element with `data-stale` is shown while asking fails. A part that has changed gets the
 * event "freshened".
 */

import { drawCards } from "../games/cards/showcase.js";
import { show } from "../games/dom.js";
import { watchWaiting } from "../games/site/waiting.js";

const USUAL_SECONDS = 30;
const PATIENCE_MS = 15000;
/** Nothing moves for so long after a touch, since another may follow. */
const CALM_MS = 1500;

const parts = [...document.querySelectorAll("[data-fresh]")];
/** As the server sent them, since scripts and the player change the page's own. */
const gists = new Map(parts.map((part) => [part, gist(part)]));
let touched = -CALM_MS;
let fetching = false;
let stale = false;
let failures = 0;
let timer = 0;

/** What tells one state of a part from another. Forms' tokens differ each time. @param {Element} part */
function gist(part) {
  const links = [...part.querySelectorAll("a, form")].map((each) =>
    each.getAttribute("href") ?? each.getAttribute("action"));
  const copy = /** @type {Element} */ (part.cloneNode(true));
  for (const card of copy.querySelectorAll("[data-show-card]")) card.remove();
  return `${copy.textContent}${links}`.replace(/\s+/g, "");
}

/**
 * A fold with a `data-key` stays open. Any other that is open keeps its part as it is.
 * @param {Element} part
 * @param {Element} fresh
 */
function take(part, fresh) {
  for (const name of ["data-fresh", "data-state", "hidden"]) {
    const value = fresh.getAttribute(name);
    if (value === null) part.removeAttribute(name);
    else part.setAttribute(name, value);
  }
  if (gist(fresh) === gists.get(part) || part.querySelector("details[open]:not([data-key])")) return;
  gists.set(part, gist(fresh));
  for (const fold of part.querySelectorAll("details[open]")) {
    fresh.querySelector(`details[data-key="${fold.getAttribute("data-key")}"]`)?.setAttribute("open", "");
  }
  drawCards(fresh);
  show(part, ...fresh.children);
  part.dispatchEvent(new Event("freshened", { bubbles: true }));
}

/** Returns whether the page is up to date now. Without an answer, or without the right to one, it stays as it is. */
async function fetchParts() {
  const address = new URL(location.href);
  const state = document.querySelector("[data-fresh][data-state]")?.getAttribute("data-state");
  if (state) address.searchParams.set("known", state);
  const answer = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (answer.status === 204) return true;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  while (performance.now() < touched + CALM_MS) await new Promise((calm) => setTimeout(calm, CALM_MS));
  for (const part of parts) {
    const fresh = page.getElementById(part.id);
    if (fresh) take(part, fresh);
  }
  return Boolean(page.querySelector("[data-fresh]"));
}

/** Fetches one page at a time, however many changes come meanwhile. */
export async function refresh() {
  stale = true;
  if (fetching) return;
  fetching = true;
  while (stale) {
    stale = false;
    failures = (await fetchParts().catch(() => false)) ? 0 : failures + 1;
  }
  fetching = false;
  document.querySelector("[data-stale]")?.toggleAttribute("hidden", failures < 2);
  planRefresh();
}

function refreshIfSeen() {
  if (!document.hidden) refresh();
}

function planRefresh() {
  const seconds = Math.min(...parts.map((each) => Number(each.getAttribute("data-fresh")) || USUAL_SECONDS));
  clearTimeout(timer);
  timer = setTimeout(refreshIfSeen, seconds * 1000);
}

if (parts.length) {
  let first = true;
  watchWaiting(() => {
    if (!first) refreshIfSeen();
    first = false;
  });
  planRefresh();
  document.addEventListener("visibilitychange", refreshIfSeen);
  document.addEventListener("pointerdown", () => (touched = performance.now()));
}
