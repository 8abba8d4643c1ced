/** Small things that several parts of the table show. */

import { cardFace } from "../cards/faces.js";
import { h } from "../dom.js";
import { icon } from "./icons.js";
import { cardName, gettext } from "./words.js";

/**
 * A card to look at. Whatever has `data-explain` tells what its card does when tapped or pointed at.
 * @param {string} card
 * @param {string} [kind] More classes.
 */
export function cardPicture(card, kind = "") {
  const attributes = { class: `card ${kind}`, role: "img", "aria-label": cardName(card), "data-explain": card };
  return h("span", attributes, cardFace(card));
}

/** @param {string[]} cards */
export function cardRow(cards) {
  return h("span", { class: "card-row" }, ...cards.map((card) => cardPicture(card)));
}

/** @param {import("./types.js").Sitter} sitter */
export function avatar({ seat, name, bot }) {
  const mark = bot ? icon("bot") : [...(name ?? "")][0]?.toUpperCase();
  return h("span", { class: `avatar seat-${name === null ? "free" : seat}`, "aria-hidden": "true" }, mark);
}

/** @type {(key: string, kind: string, label: string, click: () => void) => HTMLElement} */
export const button = (key, kind, label, click) =>
  h("button", { class: `button ${kind}`, type: "button", "data-key": key, click }, label);

/** @param {() => void} click */
export function closeButton(click) {
  return h("button", { class: "close", type: "button", "aria-label": gettext("Close"), click }, icon("close"));
}
