/**
 * Keeps what was entered for Back and Forward. A browser would do so by the fields' positions, and even if
 * the variant has been saved since, which can put one card's entries on another.
 */

import { all } from "./fields.js";
import { setNumberOfCards } from "./new-cards.js";

/** @param {HTMLFormElement} form */
export function keepEntries(form) {
  const entries = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  entries.delete("csrfmiddlewaretoken");
  // With this address, Back finds the variant that a new form has made, and never sends a refused form again.
  history.replaceState(entries.toString(), "", form.action);
}

/** Only into the revision that they were made for. @param {HTMLFormElement} form */
export function restoreEntries(form) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const [kept, drawn] = [new URLSearchParams(history.state ?? ""), new FormData(form)];
  if (arrival?.type !== "back_forward" || kept.get("revision") !== drawn.get("revision")) return;
  if (kept.has("cards-TOTAL_FORMS")) setNumberOfCards(Number(kept.get("cards-TOTAL_FORMS")));
  for (const field of all(form, "[name]:enabled:not(button)", HTMLElement)) {
    const values = kept.getAll(field.getAttribute("name") ?? "");
    if (field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type)) {
      field.checked = values.includes(field.value);
    } else if (values.length) Object.assign(field, { value: values[0] });
  }
}
