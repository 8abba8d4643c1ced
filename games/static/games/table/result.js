/** How the game ended, and the way to another. */

import { h, part, showIfChanged } from "../dom.js";
import { partsOf } from "./by-game.js";
import { avatar, cardPicture } from "./pieces.js";
import { playerName, tally } from "./players.js";
import { showRematch } from "./rematch.js";
import { cardName, format, gettext, nameOf, ngettext } from "./words.js";

const TIE_BREAKS = ["tied", "broke_tie", "lot"];

/** @type {GameEvent[]} The count, and whatever broke a tie. */
const endingEvents = [];

/** Keeps the events that explain the result. @param {GameEvent[]} events */
export function noteEnding(events) {
  endingEvents.push(...events.filter(({ type }) => type === "counted" || TIE_BREAKS.includes(type)));
}

/** @param {Dealt} view */
function whoEnded(view) {
  const { seat, card } = endingEvents.find(({ type }) => type === "counted") ?? {};
  if (!seat || !card) return "";
  const text =
    card === "antijoker"
      ? gettext("%(name)s ended the game with the %(card)s: the fewest points lose.")
      : gettext("%(name)s ended the game with the %(card)s: the most points lose.");
  return format(text, { name: nameOf(view, seat), card: cardName(card) });
}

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
    stalemate: gettext("Nobody could finish, so the game was counted as it stood."),
    max_turns: gettext("The game reached its limit of turns, and was counted as it stood."),
    resigned: gettext("Too few players were left to go on."),
    stopped: gettext("An admin ended this game."),
    abandoned: gettext("Nobody was playing any more, so the game was ended."),
  };
  return causes[ending];
}

/** Who won and why, with the last card, which the result would hide before anybody has seen it. */
function heading(/** @type {Dealt} */ view, /** @type {Result} */ result) {
  const card = !["resigned", "abandoned", "stopped"].includes(result.ending) && partsOf(view.table).topCard(view.table);
  const tie = endingEvents.filter(({ type }) => TIE_BREAKS.includes(type)).map(({ text }) => text);
  const why = [cause(result.ending) ?? whoEnded(view), ...tie].join(" ").trim();
  const title = h("h2", { id: "result-title" }, headline(view, result));
  const words = h("div", {}, title, why && h("p", { class: "soft" }, why));
  return h("header", { class: "about" }, words, card && cardPicture(card));
}

/** @param {Sitter} player */
function ratingChange({ rating, stand_in: replaced }) {
  if (!rating) return null;
  const change = `${rating.after < rating.before ? "−" : "+"}${Math.abs(rating.after - rating.before)}`;
  const text = format(gettext("Rating %(rating)s (%(change)s)"), { rating: rating.after, change });
  return h("span", { class: "rating" }, text, replaced && ` · ${gettext("replaced, so counted as last")}`);
}

/** @type {(view: Dealt, result: Result, seat: string) => HTMLElement} */
function placeLine(view, { points, loser }, seat) {
  const player = view.seats.find((each) => each.seat === seat);
  const fate = view.table.resigned.includes(seat) ? gettext("resigned") : seat === loser && gettext("loses");
  return h(
    "li",
    { class: seat === view.you ? "own" : null },
    player && avatar(player),
    player && h("span", { class: "name" }, playerName(player), ratingChange(player)),
    fate && h("span", { class: "tag" }, fate),
    seat in points && h("span", { class: "soft" }, ngettext("%(count)s point", "%(count)s points", points[seat])),
  );
}

/** @param {Dealt} view */
export function showResult(view) {
  const { result } = view;
  part("result").hidden = !result;
  if (!result) return;
  const kind = result.winner ? "places ranked bare" : "places bare";
  const unrated = view.rated && !result.winner && !view.seats.some((each) => each.rating);
  showIfChanged(part("outcome"), [result, endingEvents, view.series], () => [
    heading(view, result),
    h("ol", { class: kind }, ...result.places.map((seat) => placeLine(view, result, seat))),
    unrated && h("p", { class: "soft" }, gettext("With no result, no rating changes.")),
    tally(view),
  ]);
  showRematch(view);
}
