/** Draws the cards that a page's template names with `data-show-card`. */

import { cardFace } from "./faces.js";

for (const holder of document.querySelectorAll("[data-show-card]")) {
  holder.append(cardFace(holder.getAttribute("data-show-card") ?? "back"));
}
