/** How the game ended, and the way to another. */

import { h, part, showIfChanged } from "../dom.js";
import { avatar, cardPicture } from "./pieces.js";
import { cardName, cardText, format, gettext, nameOf, ngettext } from "./words.js";

/** @typedef {import("./types.js").Dealt} Dealt */
/** @typedef {import("./types.js").Result} Result */

/** @type {(view: Dealt, result: Result) => string} */
function headline(view, { winner, loser }) {
  if (!winner) return gettext("Nobody wins.");
  if (winner === view.you) return gettext("You win!");
  if (loser && loser === view.you) return gettext("You lose this one.");
  return format(gettext("%(name)s wins."), { name: nameOf(view, winner) });
}

/** @param {string} ending */
function cause(ending) {
  /** @type {Record<string, string>} */
  const causes = {
    stalemate: gettext("Nobody could move, so the hands were counted."),
    max_turns: gettext("The game reached its limit of turns, and was counted as it stood."),
    resigned: gettext("Too few players were left to go on."),
    abandoned: gettext("Nobody was playing any more, so the game was ended."),
  };
  return causes[ending];
}

/** With the last card, which the result would hide before anybody has seen it. */
function heading(/** @type {Dealt} */ view, /** @type {Result} */ result) {
  const top = ["resigned", "abandoned"].includes(result.ending) ? undefined : view.table.pile.at(-1);
  const card = typeof top === "object" ? (top.as ?? top.card) : top;
  const why = card && result.ending === "count" ? `${cardName(card)}: ${cardText(card)}` : cause(result.ending);
  const words = h("div", {}, h("h2", {}, headline(view, result)), why && h("p", { class: "soft" }, why));
  return h("header", { class: "about" }, words, card && cardPicture(card));
}

/** @type {(view: Dealt, result: Result, seat: string) => HTMLElement} */
function placeLine(view, { points, loser }, seat) {
  const sitter = view.seats.find((each) => each.seat === seat);
  const fate = view.table.resigned.includes(seat) ? gettext("resigned") : seat === loser && gettext("loses");
  return h(
    "li",
    { class: seat === view.you ? "own" : null },
    sitter && avatar(sitter),
    h("span", { class: "name" }, nameOf(view, seat)),
    fate && h("span", { class: "tag" }, fate),
    seat in points && h("span", { class: "soft" }, ngettext("%(count)s point", "%(count)s points", points[seat])),
  );
}

/** @type {(view: Dealt, again: () => void) => void} */
export function showResult(view, again) {
  const { result } = view;
  part("result").hidden = !result;
  if (!result) return;
  const kind = result.winner ? "places ranked bare" : "places bare";
  showIfChanged(part("outcome"), result, () => [
    heading(view, result),
    h("ol", { class: kind }, ...result.places.map((seat) => placeLine(view, result, seat))),
  ]);
  part("again").hidden = !view.you;
  part("again").onclick = again;
}
