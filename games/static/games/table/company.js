/** The people at a table: their names, the tally of their series, and who wants a rematch. */

import { h, part, showIfChanged } from "../dom.js";
import { isolated } from "../isolation.js";
import { request } from "./api.js";
import { botTag } from "./pieces.js";
import { format, gettext, listed } from "./words.js";

/** @typedef {import("./types.js").View} View */

/** A name, which leads to its profile if there is one. @param {import("./types.js").Sitter} sitter */
export function playerName(sitter) {
  const { name, profile } = sitter;
  const text = h("bdi", {}, name);
  const link = profile ? h("a", { href: `/@${encodeURIComponent(name ?? "")}/` }, text) : text;
  return h("span", { class: "player" }, link, botTag(sitter));
}

/** @param {string[]} names */
const named = (names) => ({ names: listed(names.map(isolated)) });

/** Who has had to shuffle how often. @param {View} view */
export function tally({ series, seats }) {
  if (!series) return null;
  const counts = seats
    .filter(({ seat }) => seat in series.losses)
    .map(({ seat, name }) => h("li", { class: "tag" }, h("bdi", {}, name), h("b", {}, `${series.losses[seat]}×`)));
  const title = format(gettext("Game %(number)s of the series. Lost, and had to shuffle:"), { number: series.number });
  return h("div", { class: "tally" }, h("p", {}, title), h("ul", { class: "terms bare" }, ...counts));
}

/** In the menu, where a name can be tapped without a slip of the finger leaving the game. @param {View} view */
export function showCompany(view) {
  const seats = view.seats.filter(({ name }) => name !== null);
  showIfChanged(part("company"), [seats.map(({ name }) => name), view.series], () => [
    h(
      "ul",
      { class: "terms bare" },
      view.rated && h("li", { class: "tag loud" }, gettext("Rated")),
      ...seats.map((sitter) => h("li", {}, playerName(sitter))),
    ),
    tally(view),
  ]);
}

/** @param {NonNullable<View["rematch"]>} rematch */
function rematchNews({ status, joined, seated, declined }) {
  if (status !== "open") return joined ? "" : gettext("The others are playing on without you.");
  const ready = format(gettext("Ready for a rematch: %(names)s."), named(seated));
  return declined.length ? `${ready} ${format(gettext("Declined: %(names)s."), named(declined))}` : ready;
}

/** @param {View} view A finished game. */
export function showRematch({ you, rematch }) {
  const invited = rematch?.status === "open" && !rematch.joined;
  const missed = rematch && rematch.status !== "open" && !rematch.joined;
  const going = rematch?.joined && rematch.status !== "finished";
  part("again").hidden = !you || Boolean(missed);
  const label = invited ? gettext("Join the rematch") : gettext("Rematch");
  part("again").textContent = going ? gettext("To the rematch") : label;
  part("no-rematch").hidden = !invited;
  showIfChanged(part("rematch-news"), rematch, () => [rematch && rematchNews(rematch)]);
}

/** @type {(view: () => View | null, errand: import("./types.js").Errand) => void} */
export function offerRematch(view, errand) {
  const join = async () => {
    const table = await request("POST", `games/${view()?.id}/rematch/`);
    // Not its `url`: friends on one network may know the site by another address.
    location.assign(`../${table.id}/`);
  };
  // The second half of a double tap would break off the next table's loading.
  part("again").addEventListener("click", ({ detail }) => detail < 2 && errand(join));
  part("no-rematch").addEventListener("click", async () => {
    await errand(() => request("POST", `games/${view()?.rematch?.id}/decline/`));
    part("result").focus();
  });
}
