/** The table's own words. Sentences about the rules come from the API. */

import { learnArt } from "../cards/faces.js";
import { isolated } from "../isolation.js";

/** @import { Art } from "../cards/faces.js" */

/** Django's JavaScript catalogue, which the page loads first. */
const catalogue = /** @type {any} */ (window).django;
const language = document.documentElement.lang;
const WEEKDAY_SUFFICES_MS = 6 * 86400 * 1000;

/** @type {(text: string) => string} */
export const gettext = (text) => catalogue.gettext(text);

/** @type {(one: string, many: string, count: number) => string} Fills in `%(count)s`. */
export const ngettext = (one, many, count) => format(catalogue.ngettext(one, many, count), { count });

/** @type {(text: string, values: Record<string, string | number>) => string} */
export const format = (text, values) => text.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));

/** @type {(items: string[], type?: Intl.ListFormatType) => string} */
export const listed = (items, type) => new Intl.ListFormat(language, { type }).format(items);

/** @param {number} count */
export const cardCount = (count) => ngettext("%(count)s card", "%(count)s cards", count);

/** @param {string | number} word A colour, direction, weekday or answer as the API spells it. */
export function wordFor(word) {
  /** @type {Record<string, string>} */
  const words = {
    red: gettext("Red"),
    green: gettext("Green"),
    blue: gettext("Blue"),
    yellow: gettext("Yellow"),
    purple: gettext("Purple"),
    clockwise: gettext("Clockwise"),
    counter: gettext("Counter-clockwise"),
    monday: gettext("Monday"),
    tuesday: gettext("Tuesday"),
    wednesday: gettext("Wednesday"),
    thursday: gettext("Thursday"),
    friday: gettext("Friday"),
    saturday: gettext("Saturday"),
    sunday: gettext("Sunday"),
    rock: gettext("Rock"),
    paper: gettext("Paper"),
    scissors: gettext("Scissors"),
    stock: gettext("Stock"),
    pile: gettext("Pile"),
    yes: gettext("Yes"),
    no: gettext("No"),
  };
  return words[word] ?? String(word);
}

/** A span of time in its largest sensible unit. @param {number} seconds */
export function duration(seconds) {
  const units = /** @type {const} */ ([["day", 86400], ["hour", 3600], ["minute", 60]]);
  const [unit, size] = units.find(([, length]) => seconds >= 1.5 * length) ?? ["second", 1];
  const unitDisplay = unit === "day" ? "long" : "short";
  return new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay }).format(Math.round(seconds / size));
}

/** A time in the account's time zone, with as much of the date as it needs. @param {string} time */
export function when(time) {
  const { timeZone } = document.body.dataset;
  const date = new Date(time);
  const [day, today] = [date, new Date()].map((each) => each.toLocaleDateString(language, { timeZone }));
  const farOff = date.getTime() - Date.now() > WEEKDAY_SUFFICES_MS;
  return date.toLocaleString(language, {
    timeZone,
    ...(day !== today && { weekday: "short" }),
    ...(farOff && { day: "numeric", month: "short" }),
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });
}

/** @type {(view: View, seat: string | null) => Sitter | undefined} */
export const playerAt = (view, seat) => view.seats.find((each) => each.seat === seat);

/**
 * The place of a seat that is out. Where places count, a stand-in gets none before the end, which is 0.
 * @type {(view: View, seat: string) => number}
 */
export function placeSoFar(view, seat) {
  const placesCount = view.rated || view.group;
  return (view.table?.out ?? []).filter((each) => !(placesCount && playerAt(view, each)?.stand_in)).indexOf(seat) + 1;
}

/**
 * Whether a seat is done with the game. In a match, one that is out plays the next deal.
 * @type {(table: Table, seat: string) => boolean}
 */
export const hasLeft = ({ out, resigned, match }, seat) => resigned.includes(seat) || (!match && out.includes(seat));

/** @type {(view: View, seat: string) => string} */
export const nameOf = (view, seat) => isolated(playerAt(view, seat)?.name ?? seat);

/** A name that stands alone, outside a sentence. @type {(view: Dealt, seat: string) => string} */
export const nameOrYou = (view, seat) => (seat === view.you && !view.watching ? gettext("You") : nameOf(view, seat));

/** @type {Record<string, {name: string, text: string, points: number | null, art?: Art}>} */
let deck = {};

/** @param {typeof deck} cards The names and texts of this game's cards. */
export function learnDeck(cards) {
  deck = cards;
  learnArt(cards);
}

/** What a chain has in place of a card where a seat was caught. */
export const CATCH = "catch!";

/** @param {string} card */
export const cardName = (card) => deck[card]?.name ?? (card === CATCH ? gettext("Caught!") : card);

/** What a card does. A number that the variant has changed also says its points. @param {string} card */
export function cardText(card) {
  const { text = "", art } = deck[card] ?? {};
  if (art?.points === undefined) return text;
  const counts = ngettext("It counts %(count)s point.", "It counts %(count)s points.", art.points);
  return `${text} ${counts}`;
}

/** @param {string[]} cards */
export const pointsOf = (cards) => cards.reduce((sum, card) => sum + (deck[card]?.points ?? 0), 0);

/** Those of a card of Shithead. Another game's card has no such list. @param {string} card */
export const powersOf = (card) => deck[card]?.art?.powers;

/** @param {string | null} card */
export const isWild = (card) => Boolean(powersOf(card ?? "")?.includes("wild"));
