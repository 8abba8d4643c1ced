/** The editor for a variant of MAD: adds new cards, hides what their effect doesn't have, and draws them. */

import { cardFace } from "../games/cards/faces.js";
import { renewLines } from "./card-lines.js";
import { startEditor } from "./editor.js";
import { all, one } from "./fields.js";
import { amountIn, fitAmount, fitHits } from "./mad-effects.js";
import { dealInChangedNumbers, drawNumbers } from "./mad-numbers.js";

const language = document.documentElement.lang.startsWith("de") ? "de" : "en";

/** @type {(card: HTMLElement, name: string) => HTMLElement} */
const entry = (card, name) => one(card, `[data-field="${name}"]`, HTMLElement);

/** @type {(card: HTMLElement, name: string) => HTMLInputElement} */
const input = (card, name) => one(card, `[name$="-${name}"]`, HTMLInputElement);

/** @type {(card: HTMLElement, name: string) => HTMLInputElement[]} */
const ticked = (card, name) => all(card, `[name$="-${name}"]:checked`, HTMLInputElement);

/** @param {HTMLElement} card */
function fitToEffect(card) {
  const [effect, , then] = all(card, "select", HTMLSelectElement);
  const design = effect.selectedOptions[0].dataset;

  entry(card, "then").hidden = !("leads" in design);
  for (const option of then.options) option.disabled = option.value === effect.value;
  if (!("leads" in design) || then.value === effect.value) then.value = "";
  fitAmount(entry(card, "amount"), effect);
  fitAmount(entry(card, "then_amount"), then);
  fitHits(entry(card, "hits"), effect);

  entry(card, "defend").hidden = !design.defences;
  one(entry(card, "defend"), ".hint", HTMLElement).textContent = design.defences ?? "";

  for (const colour of all(card, '[name$="-colours"]', HTMLInputElement)) {
    colour.disabled = effect.disabled || "wildOnly" in design;
    if ("wildOnly" in design) colour.checked = false;
  }
  if ("blitzOnly" in design) input(card, "blitz").checked = true;
}

/** @param {HTMLElement} card */
function drawNewCard(card) {
  fitToEffect(card);
  const name = input(card, `name_${language}`).value || input(card, "name_en").value || input(card, "name_de").value;
  const [[emblem], [colour]] = [ticked(card, "emblem"), ticked(card, "colours")];
  const [effect, , then] = all(card, "select", HTMLSelectElement).map(({ value }) => value);
  const [amount, thenAmount] = ["amount", "then_amount"].map((key) => amountIn(entry(card, key)));
  const art = { emblem: emblem?.value, name, effect, amount, then, then_amount: thenAmount };
  const face = cardFace(colour ? `${colour.value}-new` : "new", art);
  one(card, "[data-preview]", HTMLElement).replaceChildren(face);
  one(card, "[data-shows-name]", HTMLElement).textContent = name && `· ${name}`;
  renewLines();
}

/** Counts the cards that it adds to the deck. @param {HTMLElement} card */
function cardCopies(card) {
  if (input(card, "DELETE").checked) return 0;
  return Number(input(card, "copies").value) * Math.max(ticked(card, "colours").length, 1);
}

/** Adds blanks at the end, or takes cards from there. @param {number} wanted */
function setNumberOfCards(wanted) {
  const blanks = one(document, "#blanks", HTMLElement);
  for (const card of [...blanks.children].slice(wanted)) card.remove();
  for (let number = blanks.children.length; number < wanted; number++) {
    const blank = document.importNode(one(document, "#blank", HTMLTemplateElement).content, true);
    for (const element of blank.querySelectorAll("*")) {
      for (const each of element.attributes) each.value = each.value.replaceAll("__prefix__", String(number));
    }
    blanks.append(one(blank, ".new-card", HTMLElement));
  }
  one(document, '[name="cards-TOTAL_FORMS"]', HTMLInputElement).value = String(wanted);
}

const follow = startEditor({
  cards: ".new-card",
  draw: drawNewCard,
  deckSize: (copies) => all(document, ".new-card", HTMLElement).reduce((sum, card) => sum + cardCopies(card), copies),
  addFields(entries) {
    if (entries.has("cards-TOTAL_FORMS")) setNumberOfCards(Number(entries.get("cards-TOTAL_FORMS")));
  },
});

dealInChangedNumbers();
drawNumbers();
one(document, "#editor", HTMLFormElement).addEventListener("input", drawNumbers);

document.getElementById("add-card")?.addEventListener("click", () => {
  setNumberOfCards(all(document, ".new-card", HTMLElement).length + 1);
  const card = one(document, ".new-card:last-child", HTMLElement);
  follow(card);
  input(card, `name_${language}`).focus();
});
