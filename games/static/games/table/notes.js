/** The slip above the hand: what a card does, why a move didn't count, or cards that were shown to the player. */

import { h, part, show, showIfChanged } from "../dom.js";
import { cardPicture, cardRow, closeButton } from "./pieces.js";
import { cardName, cardText } from "./words.js";

const READING_MS = /** @type {Record<string, number>} */ ({ warning: 4000, about: 9000, shown: 15000 });
const LONG_PRESS_MS = 450;
let fading = 0;

export function hideNote() {
  clearTimeout(fading);
  show(part("note"));
}

/** A card's description gives way as soon as there is something better to look at. */
export function hideExplanation() {
  if (part("note").querySelector(".about")) hideNote();
}

/**
 * @param {string} kind
 * @param {import("../dom.js").Child[]} content
 */
function note(kind, ...content) {
  hideNote();
  show(part("note"), h("div", { class: `panel slip ${kind}` }, ...content, closeButton(hideNote)));
  fading = setTimeout(hideNote, READING_MS[kind]);
}

/** @param {string} text */
export const warn = (text) => note("warning", h("p", {}, text));

/** @type {(text: string, cards: string[]) => void} */
export const reveal = (text, cards) => note("shown", h("div", {}, h("p", {}, text), cardRow(cards)));

/** @type {(card: string, remark?: string) => HTMLElement[]} */
export function about(card, remark) {
  const words = [h("h2", {}, cardName(card)), h("p", {}, cardText(card))];
  return [cardPicture(card), h("div", {}, ...words, remark && h("p", { class: "remark" }, remark))];
}

/** @type {(card: string, remark?: string) => void} */
export const explain = (card, remark) => note("about", ...about(card, remark));

/** @param {Event} event */
function cardAt({ target }) {
  return target instanceof Element ? target.closest("[data-explain]")?.getAttribute("data-explain") : null;
}

/** Any card tells what it does: beside the table when pointed at, and on the slip when tapped or held. */
export function explainCards() {
  const main = part("board");
  let holding = 0;
  let held = false;
  for (const type of ["pointerover", "focusin"]) {
    main.addEventListener(type, (event) => {
      const card = cardAt(event);
      if (card) showIfChanged(part("card-help"), card, () => about(card));
    });
  }
  main.addEventListener("pointerdown", (event) => {
    const card = cardAt(event);
    held = false;
    if (!card || event.pointerType === "mouse") return;
    holding = setTimeout(() => {
      held = true;
      explain(card);
    }, LONG_PRESS_MS);
  });
  for (const type of ["pointerup", "pointercancel"]) main.addEventListener(type, () => clearTimeout(holding));
  main.addEventListener("contextmenu", (event) => cardAt(event) && event.preventDefault());
  main.addEventListener("click", (event) => {
    const card = cardAt(event);
    const ownCard = event.target instanceof Element && event.target.closest("button, .panel");
    if (held) event.stopPropagation();
    else if (card && !ownCard) explain(card);
    else hideExplanation();
    held = false;
  }, true);
}
