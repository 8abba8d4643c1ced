/**
 * Draws the cards that a page's template names with `data-show-card`.
 * Where a variant has a say in their looks, that is in the card's `data-art` or the page's `data-deck`.
 * An element whose `data-shape` names a colour gets that colour's shape.
 */

import { cardFace, learnArt } from "./faces.js";
import { SHAPES, colourShape } from "./strokes.js";

/** @param {ParentNode} within */
export function drawCards(within) {
  for (const holder of within.querySelectorAll("[data-show-card]")) {
    const art = JSON.parse(holder.getAttribute("data-art") || "null") ?? undefined;
    holder.append(cardFace(holder.getAttribute("data-show-card") ?? "back", art));
  }
}

learnArt(JSON.parse(document.querySelector("[data-deck]")?.getAttribute("data-deck") || "{}"));
drawCards(document);
for (const holder of document.querySelectorAll("[data-shape]")) {
  const colour = holder.getAttribute("data-shape") ?? "";
  if (Object.hasOwn(SHAPES, colour)) holder.prepend(colourShape(colour));
}
