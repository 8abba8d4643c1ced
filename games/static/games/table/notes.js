/** The note above the hand: what a card does, why a move didn't count, or cards that were shown to the player. */

import { h, part, show } from "../dom.js";
import { cardRow, closeButton } from "./pieces.js";

const READING_MS = { warning: 4000, about: 12000, shown: 15000 };
let fading = 0;

export function hideNote() {
  clearTimeout(fading);
  if (part("note").contains(document.activeElement)) part("hand").focus({ preventScroll: true });
  show(part("note"));
}

/** Hides the note if it only describes a card. */
export function hideExplanation() {
  if (part("note").querySelector(".about")) hideNote();
}

/**
 * @param {keyof READING_MS} kind
 * @param {import("../dom.js").Child[]} content
 */
export function note(kind, ...content) {
  hideNote();
  const focusin = () => clearTimeout(fading);
  show(part("note"), h("div", { class: `panel note ${kind}`, focusin }, ...content, closeButton(hideNote)));
  // Many cards scroll, which a keyboard can only do with the focus on them.
  part("note").querySelector(".card-row")?.setAttribute("tabindex", "0");
  fading = setTimeout(hideNote, READING_MS[kind]);
}

/** @param {string} text */
export const warn = (text) => note("warning", h("p", {}, text));

/** @type {(text: string, cards: string[]) => void} */
export const reveal = (text, cards) => note("shown", h("div", {}, h("p", {}, text), cardRow(cards)));
