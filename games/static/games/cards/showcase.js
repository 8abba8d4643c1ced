/**
 * Draws the cards that a page's template names with `data-show-card`.
 * Where a variant has a say in their looks, that is in the card's `data-art` or the page's `data-deck`.
 */

import { cardFace, learnArt } from "./faces.js";

/** @param {ParentNode} within */
export function drawCards(within) {
  for (const holder of within.querySelectorAll("[data-show-card]")) {
    const art = JSON.parse(holder.getAttribute("data-art") || "null") ?? undefined;
    holder.append(cardFace(holder.getAttribute("data-show-card") ?? "back", art));
  }
}

learnArt(JSON.parse(document.querySelector("[data-deck]")?.getAttribute("data-deck") || "{}"));
drawCards(document);
