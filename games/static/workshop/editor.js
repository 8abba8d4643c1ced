/** Makes the form for a variant quick to fill in. It is the server that checks it. */

import { keepEntries, restoreEntries } from "./entries.js";
import { all, one, suggestNames } from "./fields.js";

/**
 * @typedef {object} Game What each game's own script passes to `startEditor`.
 * @property {string} cards Selects the elements that each hold the fields and the picture of a card.
 * @property {(card: HTMLElement) => void} draw
 * @property {(copies: number) => number} deckSize Takes the sum of the fields for copies.
 * @property {(entries: URLSearchParams) => void} [addFields] Adds the fields that restored entries need.
 */

const form = one(document, "#editor", HTMLFormElement);

/** @param {Game} game */
function count(game) {
  let total = 0;
  for (const copies of all(form, "[data-copies]", HTMLInputElement)) {
    total += Number(copies.value);
    copies.closest(".copies, tr")?.classList.toggle("absent", !Number(copies.value));
  }
  const [output, size] = [one(form, "#total", HTMLOutputElement), String(game.deckSize(total))];
  if (output.value !== size) output.value = size;
}

/** @param {HTMLInputElement} input */
function setGroup(input) {
  const group = input.closest("[data-group]");
  if (!group || input.value === "") return;
  for (const copies of all(group, "[data-copies]", HTMLInputElement)) copies.value = input.value;
}

/** Returns the function that brings the page up to date after a change in an element. @param {Game} game */
export function startEditor(game) {
  /** @param {HTMLElement} changed */
  function follow(changed) {
    if (changed instanceof HTMLInputElement && "setsGroup" in changed.dataset) setGroup(changed);
    const card = changed.closest(game.cards);
    if (card instanceof HTMLElement) game.draw(card);
    suggestNames(form);
    count(game);
  }

  let unsaved = restoreEntries(form, game.addFields) || Boolean(document.getElementById("refusal"));
  keepEntries(form);

  form.addEventListener("input", ({ target }) => {
    unsaved = true;
    if (target instanceof HTMLElement) follow(target);
  });
  form.addEventListener("change", () => keepEntries(form));
  form.addEventListener("focusout", ({ target }) => {
    if (target instanceof HTMLInputElement && "setsGroup" in target.dataset) target.value = "";
  });
  form.addEventListener("submit", () => (unsaved = false));
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

  all(form, game.cards, HTMLElement).forEach(game.draw);
  follow(form);
  return follow;
}
