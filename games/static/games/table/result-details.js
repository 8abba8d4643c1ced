/** The panels of the end screen: the places with their cards, the wildest moment, and the series. */

import { h } from "../dom.js";
import { icon } from "./icons.js";
import { howItEnded, scoreTable } from "./match-scores.js";
import { avatar, cardPicture, verbMark } from "./pieces.js";
import { playerName } from "./players.js";
import { champion } from "./result-verdict.js";
import { format, gettext, ngettext, playerAt } from "./words.js";

/** @import { Child } from "../dom.js" */

/** A larger hand is drawn smaller. */
const ROOMY_HAND = 16;
/** From here on, a tally's strokes can't be counted at a glance. */
const MOST_STROKES = 15;

/** @type {(text: string, kind?: string) => HTMLElement} */
const tag = (text, kind = "") => h("span", { class: `tag ${kind}` }, text);

/** @param {number} amount */
const signed = (amount) => `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;

/** @type {(player: Sitter, resignedAhead: boolean) => Child} */
function ratingChange({ rating, stand_in: replaced }, resignedAhead) {
  if (!rating) return null;
  const change = signed(rating.after - rating.before);
  const text = format(gettext("Rating %(rating)s (%(change)s)"), { rating: rating.after, change });
  const why = replaced ? gettext("replaced, so counted as last") : resignedAhead && gettext("counted as last");
  return h("span", { class: "rating soft" }, text, why && ` · ${why}`);
}

/** The cards that a seat was left with, each over its points. @param {Placing} placing */
function laidOut({ cards, tie_break: extra }) {
  if (cards.length + extra.length === 0) return null;
  const items = [
    ...cards.map(({ card, points }) => h("span", {}, cardPicture(card), points !== null && h("b", {}, `${points}`))),
    ...extra.map(({ card, points }) => h("span", { class: "extra" }, cardPicture(card), h("b", {}, signed(points)))),
  ];
  items.forEach((item, index) => item.style.setProperty("--nth", String(index / items.length)));
  return h("div", { class: items.length > ROOMY_HAND ? "laid-out large" : "laid-out" }, ...items);
}

/** The points, or else the number of cards. @type {(points?: number, placing?: Placing) => Child} */
function score(points, placing) {
  const amount = points ?? placing?.cards.length;
  if (amount === undefined || (points === undefined && !amount)) return null;
  const text =
    points === undefined
      ? ngettext("%(count)s card", "%(count)s cards", amount)
      : ngettext("%(count)s point", "%(count)s points", amount);
  const extra = placing?.tie_break ?? [];
  const after = extra.reduce((sum, each) => sum + each.points, amount);
  const unit = text.replace(String(amount), "");
  return h("span", { class: "score" }, h("b", {}, String(amount)), unit, extra.length > 0 && h("i", {}, `→ ${after}`));
}

/** A match's score, and what its last deal has added. @type {(match: Match, seat: string) => HTMLElement} */
function matchScore({ scores, scored, deal }, seat) {
  const added = scored[deal - 1]?.[seat];
  return h("span", { class: "score" }, h("b", {}, String(scores[seat])), added !== undefined && signed(added));
}

/** @type {(view: Dealt, match: Match) => (string | false)[]} */
function matchNotes(view, { last, scored, deal }) {
  if (!last || scored.length < deal) return [gettext("The last deal wasn't played out, and scores nothing.")];
  return [gettext("The cards, and the points with a plus, are those of the last deal."), howItEnded(view, last)];
}

/** @type {(view: Dealt, result: Result, player: Sitter, placing?: Placing) => HTMLElement} */
function placeLine({ you, table, rated, void: isVoid }, { points, winner, loser, places }, player, placing) {
  if (rated && isVoid) winner = null;
  const { seat } = player;
  const hasLost = Boolean(winner) && seat === loser;
  const hasResigned = table.resigned.includes(seat);
  const tags = [
    hasResigned && tag(gettext("resigned")),
    hasLost && !hasResigned && tag(seat === you ? gettext("you lose") : gettext("loses"), "lost"),
    table.out.includes(seat) && !placing?.cards.length && tag(gettext("out")),
    placing?.safe && tag(gettext("33: safe"), "safe"),
    placing?.tied && tag(gettext("tied")),
    player.stand_in && !hasResigned && tag(gettext("the computer stood in")),
    player.taken_over && tag(format(gettext("since move %(number)s"), { number: player.taken_over.seq })),
  ];
  const rating = ratingChange(player, hasResigned && !hasLost);
  const kinds = [seat === you && "own", hasLost && "last"];
  return h(
    "li",
    { class: kinds.filter(Boolean).join(" "), "data-place-of": seat },
    winner && h("b", { class: "rank" }, String(places.indexOf(seat) + 1)),
    seat === winner ? champion(player) : avatar(player),
    h(
      "div",
      { class: "whose" },
      h("div", { class: "line" }, h("span", { class: "name" }, playerName(player)), ...tags, rating),
      placing && laidOut(placing),
    ),
    table.match ? matchScore(table.match, seat) : score(points[seat], placing),
  );
}

/** @type {(view: Dealt, result: Result, summary: Summary | null) => HTMLElement} */
export function placesPanel(view, result, summary) {
  const unrated = view.rated && !view.seats.some((each) => each.rating);
  const notes = [
    ...(view.table.match ? matchNotes(view, view.table.match) : []),
    ...(summary?.notes ?? [gettext("The cards that were left can't be loaded just now.")]),
    unrated && gettext("With no result, no rating changes."),
  ].filter(Boolean);
  const lines = result.places.map((seat, index) => {
    const player = playerAt(view, seat);
    return player && placeLine(view, result, player, summary?.placings[index]);
  });
  return h(
    "div",
    { id: "placings", class: "panel" },
    h("ol", { class: "bare", "aria-label": gettext("Places") }, ...lines),
    notes.length > 0 && h("p", { class: "notes soft" }, notes.join(" ")),
  );
}

/** @type {(view: Dealt, highlight: GameHighlight) => HTMLElement} */
export function highlightPanel(view, { kind, cards, text, url }) {
  const titles = {
    chain: cards.length > 1 ? gettext("Wildest chain") : gettext("Hardest hit"),
    picked_up: gettext("Biggest pile"),
    burned: gettext("Biggest fire"),
  };
  const items = cards.map(({ card, seat, verb }) => {
    const name = seat === view.you ? gettext("You") : playerAt(view, seat)?.name;
    return h("li", {}, cardPicture(card), verbMark(verb ?? ""), seat && h("bdi", { class: "name" }, name));
  });
  const row = h("ol", { class: `bare ${kind === "chain" ? "links" : "heap"}` }, ...items);
  row.style.setProperty("--cards", String(cards.length));
  // Friends on one network may know the site by another address.
  const { pathname, search } = new URL(url, location.href);
  const link = { class: "button", href: pathname + search, "data-key": "watch" };
  const watch = h("a", link, icon("recap"), gettext("Watch it"));
  return h("section", { id: "highlight", class: "panel" }, h("h3", {}, titles[kind]), h("p", {}, text), row, watch);
}

/** @param {Dealt} view */
export function dealsPanel(view) {
  const { match } = view.table;
  return match && match.scored.length > 1 && h("div", { id: "deals", class: "panel" }, scoreTable(view, match));
}

/** Chalk strokes in fives, as on a beer mat. @param {number} count */
function strokes(count) {
  const marks = count <= MOST_STROKES ? Array.from({ length: count }, () => h("i")) : [];
  return h("span", { class: "strokes", "aria-hidden": "true" }, ...marks);
}

/** @param {View} view */
export function seriesPanel({ series, seats }) {
  if (!series) return null;
  const counted = seats.map(({ seat, name }) => ({ name, losses: series.losses[seat] ?? 0 }));
  const lines = counted
    .sort((one, other) => other.losses - one.losses)
    .map(({ name, losses }) =>
      h("li", {}, h("bdi", { class: "name" }, name), strokes(losses), h("b", {}, `${losses}×`)));
  const title = format(gettext("The series after game %(number)s"), { number: series.number });
  const header = h("header", {}, h("h3", {}, title), h("p", {}, gettext("Lost so far:")));
  return h("section", { id: "series", class: "panel" }, header, h("ul", { class: "bare" }, ...lines));
}
