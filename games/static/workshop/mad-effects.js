/** Shows only those fields that the chosen effect has, for a new card or a number. */

import { one } from "./fields.js";

/** @type {(entry: HTMLElement, effect: HTMLSelectElement) => void} */
export function fitAmount(entry, effect) {
  const { unit, most } = effect.selectedOptions[0].dataset;
  entry.hidden = !unit;
  one(entry, "label", HTMLElement).textContent = `${unit} (1–${most})`;
  one(entry, "input", HTMLInputElement).max = unit ? most ?? "" : "";
}

/** @type {(entry: HTMLElement, effect: HTMLSelectElement) => void} */
export function fitHits(entry, effect) {
  const hits = one(entry, "select", HTMLSelectElement);
  const allowed = effect.selectedOptions[0].dataset.hits?.split(" ").filter(Boolean) ?? [];
  entry.hidden = !allowed.length;
  for (const option of hits.options) option.disabled = !allowed.includes(option.value);
  if (allowed.length && !allowed.includes(hits.value)) hits.value = allowed[0];
}

/** A field that is hidden or empty stands for 1. @param {HTMLElement} entry */
export const amountIn = (entry) => (!entry.hidden && Number(one(entry, "input", HTMLInputElement).value)) || 1;
