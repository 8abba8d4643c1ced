/** Keeps a cup's page up to date, and counts down to what happens next. */

import { part, show } from "../games/dom.js";
import { remarkInTitle } from "../games/site/tab.js";
import { ignoreEarlyTaps } from "./early-taps.js";

const EVERY_MS = { live: 2500, otherwise: 30000 };
const PATIENCE_MS = 10000;
const COUNTED_FROM_SECONDS = 3600;

const cup = part("cup");
const noteChange = ignoreEarlyTaps(cup);
/** What the server last sent for each part, since the player opens and closes things in the page's own. */
const sent = [...cup.children].map(textOf);
let timer = 0;
let failures = 0;

/** A part's markup without what differs in every answer. @param {Element} element */
function textOf(element) {
  return new XMLSerializer().serializeToString(element).replace(/(data-left|"csrfmiddlewaretoken" value)="[^"]*"/g, "");
}

/** @param {Element} fresh */
function take(fresh) {
  [...fresh.children].forEach((child, index) => {
    if (sent[index] === textOf(child)) return;
    sent[index] = textOf(child);
    const shown = cup.children[index];
    const opened = [...shown.querySelectorAll("details[open] > summary")].map(({ textContent }) => textContent);
    for (const summary of child.querySelectorAll("summary")) {
      if (opened.includes(summary.textContent)) summary.parentElement?.setAttribute("open", "");
    }
    shown.toggleAttribute("hidden", child.hasAttribute("hidden"));
    show(shown, ...child.children);
    noteChange();
  });
  cup.dataset.state = fresh.getAttribute("data-state") ?? "";
  cup.toggleAttribute("data-live", fresh.hasAttribute("data-live"));
  tick();
}

/** Asks for the page unless it is as it was, and returns whether that has worked. */
async function fetchPage() {
  const answer = await fetch(`?known=${cup.dataset.state}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (answer.status === 204) return true;
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById(cup.id);
  if (fresh) take(fresh);
  return Boolean(fresh);
}

async function refresh() {
  // A live cup's tab must show its call from the background too.
  if (!document.hidden || "live" in cup.dataset) failures = (await fetchPage().catch(() => false)) ? 0 : failures + 1;
  part("cup-stale").hidden = failures < 2;
  planRefresh();
}

function planRefresh() {
  const isFarOff = [...cup.querySelectorAll("[data-left]")].some(({ textContent }) => !textContent);
  clearTimeout(timer);
  timer = setTimeout(refresh, "live" in cup.dataset && !isFarOff ? EVERY_MS.live : EVERY_MS.otherwise);
}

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
planRefresh();
document.addEventListener("visibilitychange", refresh);
addEventListener("cup-calls", refresh);
