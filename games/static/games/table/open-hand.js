/** Another player's open hand. It has two rows at most, however many cards, and a tap lays it out in the note. */

import { h, part } from "../dom.js";
import { isolated } from "../isolation.js";
import { hideNote, note } from "./notes.js";
import { cardRow } from "./pieces.js";
import { cardName, format, gettext } from "./words.js";

/** @type {(player: import("./types.js").Sitter, cards: string[]) => HTMLElement} */
export function openHand({ seat, name }, cards) {
  const title = format(gettext("The hand of %(name)s"), { name: isolated(name ?? "") });
  const layOut = () =>
    note("about", h("div", { "data-hand": seat, "data-cards": String(cards) }, h("h2", {}, title), cardRow(cards)));
  const label = `${title}: ${cards.map(cardName).join(", ")}`;
  const attributes = { class: "open-hand", type: "button", "aria-label": label, "data-key": `hand ${seat}` };
  const button = h("button", { ...attributes, click: layOut }, cardRow(cards));
  button.style.setProperty("--half", String(Math.ceil(cards.length / 2)));
  return button;
}

/** Hides the note if the hand in it has changed, or is hidden again. @param {import("./types.js").Table} table */
export function dropStaleHand({ seats }) {
  const laidOut = part("note").querySelector("[data-hand]");
  if (!(laidOut instanceof HTMLElement)) return;
  const { hand = "", cards } = laidOut.dataset;
  if (String(seats[hand].open) !== cards) hideNote();
}
