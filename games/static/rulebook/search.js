/** Shows the results in place of the tab's text as you type. The address keeps the search, so that it can be shared. */

import { drawCards } from "../games/cards/showcase.js";
import { part, show } from "../games/dom.js";
import { pause } from "../games/pauses.js";
import { keepInAddress } from "./address.js";

const TYPING_MS = 200;
const PATIENCE_MS = 6000;

const form = /** @type {HTMLFormElement} */ (part("rule-search"));
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("q"));
const [status, results] = [part("search-status"), part("results")];
let fetching = false;

/** The page of results, or null if none came. @param {string} query */
async function fetchResults(query) {
  const text = await fetch(`${form.action}?${new URLSearchParams({ q: query })}`, {
    signal: AbortSignal.timeout(PATIENCE_MS),
  })
    .then((response) => response.text())
    .catch(() => "");
  const page = new DOMParser().parseFromString(text, "text/html");
  return page.getElementById(results.id) && page;
}

/** @type {(query: string, page: Document | null) => void} */
function showResults(query, page) {
  for (const each of [status, results]) show(each, ...(page?.getElementById(each.id)?.childNodes ?? []));
  if (query && !page) show(status, status.dataset.failed);
  drawCards(results);
  part("tab").hidden = Boolean(page);
  keepInAddress([field]);
}

/** Asks one question at a time, however fast the player types. */
async function search() {
  if (fetching) return;
  fetching = true;
  let query;
  do {
    await pause(TYPING_MS);
    query = field.value.trim();
    showResults(query, query ? await fetchResults(query) : null);
  } while (query !== field.value.trim());
  fetching = false;
}

field.addEventListener("input", search);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  // A phone's keyboard would cover the results.
  if (!matchMedia("(pointer: fine)").matches) field.blur();
  search();
});
// "The cards" is a place in the text that the results have replaced.
addEventListener("hashchange", () => {
  field.value = "";
  showResults("", null);
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
});
if (field.value && !results.childElementCount) search();
