/** The numbers in the editor for MAD: sums up each one's rules, and draws its card. */

import { cardFace } from "../games/cards/faces.js";
import { all, one } from "./fields.js";
import { amountIn, fitAmount, fitHits } from "./mad-effects.js";

const SUITS = ["red", "green", "blue", "yellow"];

/** @type {(face: string | undefined, colours: string[]) => HTMLInputElement[]} */
const copiesOf = (face, colours) =>
  colours.flatMap((colour) => all(document, `[name="deck-${colour}-${face}"]`, HTMLInputElement));

/** @param {HTMLInputElement[]} copies */
const sum = (copies) => copies.reduce((total, { value }) => total + Number(value), 0);

/** @param {HTMLElement} number */
function drawNumber(number) {
  const { face } = number.dataset;
  const entry = (/** @type {string} */ key) => one(number, `[data-field$="-${key}"]`, HTMLElement);
  const effect = one(entry("effect"), "select", HTMLSelectElement);
  fitAmount(entry("amount"), effect);
  fitHits(entry("hits"), effect);

  const points = one(entry("points"), "input", HTMLInputElement).value || face;
  const art = { effect: effect.value, amount: amountIn(entry("amount")), points: Number(points) };
  one(number, "[data-preview]", HTMLElement).replaceChildren(cardFace(`red-${face}`, art));
  const copies = sum(copiesOf(face, [...SUITS, "purple"]));
  number.classList.toggle("absent", !copies);
  for (const [key, text] of Object.entries({ effect: effect.selectedOptions[0].text, points, copies })) {
    one(number, `[data-shows="${key}"]`, HTMLElement).textContent = String(text);
  }
}

export const drawNumbers = () => all(document, ".number-rules", HTMLElement).forEach(drawNumber);

/** Whoever gives rules to a number that the deck lacks gets as many of it as of the commonest other. */
export function dealInChangedNumbers() {
  for (const number of all(document, ".number-rules", HTMLElement)) {
    number.addEventListener("input", ({ target }) => {
      const copies = copiesOf(number.dataset.face, SUITS);
      if (sum(copies) || !(/** @type {HTMLInputElement} */ (target).value)) return;
      const others = [..."0123456789"].flatMap((face) => copiesOf(face, SUITS));
      for (const each of copies) each.value = String(Math.max(1, ...others.map(({ value }) => Number(value))));
    });
  }
}
