/** Makes the form for a variant quick to fill in. It is the server that checks it. */

import { cardFace } from "../games/cards/faces.js";
import { addCardOnClick, cardCopies, drawNewCard } from "./new-cards.js";
import { keepEntries, restoreEntries } from "./entries.js";
import { all, one, suggestNames } from "./fields.js";

const form = one(document, "#editor", HTMLFormElement);

/** @param {HTMLElement} row A rank's, in Shithead. */
function drawRank(row) {
  const ticked = all(row, ":checked", HTMLInputElement);
  const powers = ticked.map((tick) => tick.name.split("_")[1]);
  one(row, ".rank-face", HTMLElement).replaceChildren(cardFace(row.dataset.rank ?? "", { powers }));
}

function count() {
  let total = 0;
  for (const copies of all(form, "[data-copies]", HTMLInputElement)) {
    total += Number(copies.value);
    copies.closest(".copies, tr")?.classList.toggle("absent", !Number(copies.value));
  }
  for (const card of all(form, ".new-card", HTMLElement)) total += cardCopies(card);
  const decks = form.querySelector('[name="options-second_deck"]:checked') ? 2 : 1;
  const output = one(form, "#total", HTMLOutputElement);
  if (output.value !== String(total * decks)) output.value = String(total * decks);
}

/** @param {HTMLInputElement} input */
function setGroup(input) {
  const group = input.closest("[data-group]");
  if (!group || input.value === "") return;
  for (const copies of all(group, "[data-copies]", HTMLInputElement)) copies.value = input.value;
}

/** @param {HTMLElement} changed */
function follow(changed) {
  if (changed instanceof HTMLInputElement && "setsGroup" in changed.dataset) setGroup(changed);
  const [card, rank] = [changed.closest(".new-card"), changed.closest("[data-rank]")];
  if (card instanceof HTMLElement) drawNewCard(card);
  if (rank instanceof HTMLElement) drawRank(rank);
  suggestNames(form);
  count();
}

let unsaved = restoreEntries(form) || Boolean(document.getElementById("refusal"));
let sent = false;
keepEntries(form);

form.addEventListener("input", ({ target }) => {
  unsaved = true;
  if (target instanceof HTMLElement) follow(target);
});
form.addEventListener("change", () => keepEntries(form));
form.addEventListener("focusout", ({ target }) => {
  if (target instanceof HTMLInputElement && "setsGroup" in target.dataset) target.value = "";
});
form.addEventListener("submit", (event) => {
  // A second click would be taken for another admin's edit, or find its own name taken.
  if (sent) event.preventDefault();
  [sent, unsaved] = [true, false];
  setTimeout(() => (sent = false), 5000);
});
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

addCardOnClick(follow);
all(form, ".new-card", HTMLElement).forEach(drawNewCard);
all(form, "[data-rank]", HTMLElement).forEach(drawRank);
follow(form);
