/**
 * Keeps what was entered for Back and Forward. A browser would do so by the fields' positions, and even if
 * the variant has been saved since, which can put one card's entries on another.
 */

import { all } from "./fields.js";

/** @param {HTMLFormElement} form */
function entriesOf(form) {
  const entries = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  entries.delete("csrfmiddlewaretoken");
  return entries.toString();
}

/** @param {HTMLFormElement} form */
export function keepEntries(form) {
  const refused = Boolean(document.getElementById("refusal") || history.state?.refused);
  // With this address, Back finds the variant that a new form has made, and never sends a refused form again.
  history.replaceState({ entries: entriesOf(form), refused }, "", form.action);
}

/**
 * Puts the entries back, if they were made for this revision. A reload discards them, unless their save was refused.
 * @param {HTMLFormElement} form
 * @param {(entries: URLSearchParams) => void} [addFields]
 * @returns {boolean} Whether the form now differs from what the server drew.
 */
export function restoreEntries(form, addFields) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const discarded = arrival?.type === "reload" && !history.state?.refused;
  const [kept, drawn] = [new URLSearchParams(history.state?.entries ?? ""), entriesOf(form)];
  if (discarded || kept.get("revision") !== new FormData(form).get("revision")) return false;
  addFields?.(kept);
  for (const field of all(form, "[name]:enabled:not(button)", HTMLElement)) {
    const values = kept.getAll(field.getAttribute("name") ?? "");
    if (field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type)) {
      field.checked = values.includes(field.value);
    } else if (values.length) Object.assign(field, { value: values[0] });
  }
  return entriesOf(form) !== drawn;
}
