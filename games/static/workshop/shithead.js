/** The editor for a variant of Shithead: draws each rank with its powers. */

import { cardFace } from "../games/cards/faces.js";
import { startEditor } from "./editor.js";
import { all, one } from "./fields.js";

startEditor({
  cards: "[data-rank]",
  draw(row) {
    const powers = all(row, ":checked", HTMLInputElement).map((tick) => tick.name.split("_")[1]);
    one(row, ".rank-face", HTMLElement).replaceChildren(cardFace(row.dataset.rank ?? "", { powers }));
  },
  deckSize: (copies) => copies * (document.querySelector('[name="options-second_deck"]:checked') ? 2 : 1),
});
