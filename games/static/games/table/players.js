/** The players of a game: their names, and the tally of their series. */

import { h, part, showIfChanged } from "../dom.js";
import { format, gettext } from "./words.js";

/** A name, which leads to its profile if there is one. @param {Sitter} player */
export function playerName({ name, profile, bot_account: isProgram }) {
  const text = h("bdi", {}, name);
  const link = profile ? h("a", { href: `/@${encodeURIComponent(name ?? "")}/` }, text) : text;
  const title = gettext("A program plays for this account.");
  return h("span", { class: "player" }, link, isProgram && h("span", { class: "tag", title }, gettext("Bot")));
}

/** Who has had to shuffle how often. @param {View} view */
export function tally({ series, seats }) {
  if (!series) return null;
  const counts = seats
    .filter(({ seat }) => seat in series.losses)
    .map(({ seat, name }) => h("li", { class: "tag" }, h("bdi", {}, name), h("b", {}, `${series.losses[seat]}×`)));
  const title = format(gettext("Game %(number)s of the series. Lost, and had to shuffle:"), { number: series.number });
  return h("div", { class: "tally" }, h("p", {}, title), h("ul", { class: "terms bare" }, ...counts));
}

/** Lists the players in the menu, where no stray tap on a name leaves the game. @param {View} view */
export function showPlayers(view) {
  const seats = view.seats.filter(({ name }) => name !== null);
  showIfChanged(part("players"), [seats.map(({ name }) => name), view.series, view.void], () => [
    h(
      "ul",
      { class: "terms bare" },
      view.rated && h("li", { class: "tag loud" }, view.void ? gettext("Doesn't count") : gettext("Rated")),
      ...seats.map((player) => h("li", {}, playerName(player))),
    ),
    tally(view),
  ]);
}
