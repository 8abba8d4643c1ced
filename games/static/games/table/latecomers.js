/** Latecomers: the link that players send them, and the offer to take over a computer player's seat. */

import { banner } from "../correspondence/banners.js";
import { dialog, h, loadStyles, part, show, showIfChanged } from "../dom.js";
import { request } from "./api.js";
import { button } from "./pieces.js";
import { invitation } from "./waiting-room.js";
import { cardCount, format, gettext, nameOf } from "./words.js";

const sheet = dialog("late-dialog");
const choices = h("div", { class: "seat-choices" });
/** @type {Promise<unknown> | undefined} */
let styles;

/** @type {(title: string, text: string, ...content: HTMLElement[]) => Promise<void>} */
async function open(title, text, ...content) {
  await (styles ??= loadStyles(new URL("../css/invitation.css", import.meta.url)).catch(() => {}));
  const close = h("form", { method: "dialog" }, h("button", { class: "button" }, gettext("Close")));
  show(sheet, h("h2", { id: "late-title" }, title), h("p", {}, text), ...content, close);
  if (!sheet.open) sheet.showModal();
}

/** @param {string} link */
export function showLink(link) {
  const text = gettext("Whoever has this link can watch, and take over a computer player's seat.");
  open(gettext("Invite a latecomer"), text, invitation(link));
}

/** @type {(view: View, player: Sitter, perform: Perform) => HTMLElement} */
function seatButton(view, { seat }, perform) {
  const cards = cardCount(view.table?.seats[seat].cards ?? 0);
  const label = format(gettext("%(name)s, with %(cards)s"), { name: nameOf(view, seat), cards });
  return button(`take ${seat}`, "primary", label, () => {
    sheet.close();
    perform(() => request("POST", `games/${view.id}/take-seat/`, { seat }));
  });
}

/** Offers an onlooker who is welcome the seats that can be taken. @type {(view: View, perform: Perform) => void} */
export function offerSeats(view, perform) {
  const seats = view.you ? [] : view.seats.filter((player) => player.can_be_taken);
  const counts = seats.map(({ seat }) => [seat, view.table?.seats[seat].cards]);
  showIfChanged(choices, counts, () => seats.map((player) => seatButton(view, player, perform)));
  if (seats.length === 0 && sheet.contains(choices)) sheet.close();
  const text = gettext("You play on with its cards, and keep the seat to the end of the game.");
  const choose = () => open(gettext("Whose seat do you take?"), text, choices);
  showIfChanged(part("take-over"), seats.length > 0, () => [
    seats.length > 0 &&
      banner(
        gettext("You can take over a computer player's seat."),
        button("take-over", "small primary", gettext("Take over"), choose),
      ),
  ]);
}
