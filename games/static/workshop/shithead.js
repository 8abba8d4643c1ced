/** The editor for a variant of Shithead: draws each rank with its powers. */

import { cardFace } from "../games/cards/faces.js";
import { startEditor } from "./editor.js";
import { all, one } from "./fields.js";

startEditor({
  cards: "[data-rank]",
  draw(row) {
    const ticked = all(row, ":checked", HTMLInputElement);
    const powers = ticked.map((tick) => tick.name.split("_")[1]);
    const names = ticked.map((tick) => tick.parentElement?.querySelector("b")?.textContent);
    const summary = one(row, "[data-none]", HTMLElement);
    summary.textContent = names.join(", ") || (summary.dataset.none ?? "");
    one(row, ".rank-picture", HTMLElement).replaceChildren(cardFace(row.dataset.rank ?? "", { powers }));
    row.classList.toggle("unused", !Number(one(row, "[data-copies]", HTMLInputElement).value));
  },
  deckSize: (copies) => copies * (document.querySelector('[name="options-second_deck"]:checked') ? 2 : 1),
});
