/** Draws the cards that a page's template names with `data-show-card`. */

import { cardFace } from "./faces.js";

/** @param {ParentNode} within */
export function drawCards(within) {
  for (const holder of within.querySelectorAll("[data-show-card]")) {
    holder.append(cardFace(holder.getAttribute("data-show-card") ?? "back"));
  }
}

drawCards(document);
