/** Keeps a page's list of the player's own games fresh. The server leaves out the rows that the page has. */

import { drawCards } from "../cards/showcase.js";
import { part, show } from "../dom.js";
import { watchInvitations, watchWaiting } from "./waiting.js";

const PATIENCE_MS = 15000;

const list = part("own-games");
let first = true;
let fetching = false;
let stale = false;
/** False while something may have changed that no row's key tells: an invitation, a name or the date. */
let keepRows = true;

/** @param {ParentNode} within */
function rowsOf(within) {
  return new Map([...within.querySelectorAll("[data-row]")].map((row) => [row.getAttribute("data-row"), row]));
}

async function fetchList() {
  const kept = keepRows ? rowsOf(list) : new Map();
  keepRows = true;
  const address = new URL(location.href);
  address.searchParams.set("known", [...kept.keys()].join(" "));
  // Without an answer the old list stays. The socket's return brings the next try.
  const text = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.text())
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById(list.id);
  if (!fresh) {
    keepRows = false;
    return;
  }
  drawCards(fresh);
  // A copy, since a row that is moved loses the focus before `show` can note it.
  for (const [key, row] of rowsOf(fresh)) row.replaceWith(kept.get(key)?.cloneNode(true) ?? row);
  show(list, ...fresh.children);
}

/** Fetches one list at a time, however many changes come meanwhile. */
async function refresh() {
  stale = true;
  if (fetching) return;
  fetching = true;
  while (stale && !document.hidden) {
    stale = false;
    await fetchList();
  }
  fetching = false;
}

function refreshWhole() {
  keepRows = false;
  refresh();
}

/** @type {(name: string, ids: number[]) => boolean} Whether the list's head of that name has these games. */
function shows(name, ids) {
  const head = list.querySelector(`[${name}]`);
  const listed = head?.getAttribute(name)?.trim().split(" ") ?? [];
  return listed.join() === (head?.hasAttribute("data-more") ? ids.slice(0, listed.length) : ids).join();
}

watchWaiting((games) => {
  if (!first || !shows("data-waiting", games.map(({ id }) => id))) refresh();
  first = false;
});
watchInvitations((ids) => {
  if (!shows("data-invited", ids)) refreshWhole();
});
document.addEventListener("visibilitychange", refreshWhole);
