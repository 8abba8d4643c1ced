/** What only MAD has on the table: the chain, the colour to match, spoiled cards, and what weighs on a seat. */

import { cardFace } from "../cards/faces.js";
import { colourShape } from "../cards/strokes.js";
import { allOrders, tick } from "../correspondence/orders-form.js";
import { h, part, showIfChanged } from "../dom.js";
import { icon } from "./icons.js";
import { badge, cardRow, directionFact, laidCard, stack, verbMark } from "./pieces.js";
import { CATCH, cardName, format, gettext, nameOrYou, ngettext, playerAt, wordFor } from "./words.js";

/**
 * The name under a card of the chain. A computer player's first word is hidden, since they all share it.
 * @type {(view: Dealt, seat: string) => HTMLElement}
 */
function laidBy(view, seat) {
  const name = nameOrYou(view, seat);
  const cut = playerAt(view, seat)?.bot ? name.indexOf(" ") + 1 : 0;
  return h("span", { class: "by" }, cut > 0 && h("span", { class: "unseen" }, name.slice(0, cut)), name.slice(cut));
}

/** A catch is no card, so there is none to explain. */
const catchPicture = () => h("span", { class: "card", role: "img", "aria-label": cardName(CATCH) }, cardFace(CATCH));

/** @type {(view: Dealt, chain: ChainCard[]) => HTMLElement} */
function fannedChain(view, chain) {
  const links = chain.map((laid) =>
    h(
      "li",
      { class: laid.void ? "void" : null },
      laid.card === CATCH ? catchPicture() : laidCard(laid),
      verbMark(laid.verb),
      laid.void && h("span", { class: "unseen" }, gettext("cancelled")),
      laid.seat && laidBy(view, laid.seat),
    ),
  );
  const list = h("ol", { class: "chain bare", "aria-label": gettext("Chain") }, ...links);
  list.style.setProperty("--links", String(chain.length));
  return list;
}

/** @param {MadTable} table */
function stackedPile(table) {
  const pile = stack(table.game, table.pile, table.pile_size, laidCard);
  for (const covered of [...pile.children].slice(0, -1)) covered.setAttribute("aria-hidden", "true");
  return pile;
}

/** @param {MadTable} table */
function topCard({ pile }) {
  const top = pile.at(-1);
  return top?.as ?? top?.card;
}

/** @param {MadTable} table */
function toMatch(table) {
  const { colour, number } = table;
  if (!colour) return number !== null && h("span", { class: "match" }, String(number));
  const alone = topCard(table)?.startsWith(`${colour}-`) ? "%(colour)s" : gettext("Wish: %(colour)s");
  const text = number === null ? alone : gettext("%(colour)s or %(number)s");
  const words = format(text, { colour: wordFor(colour), number: String(number) });
  return h("span", { class: "match", "data-colour": colour }, colourShape(colour), words);
}

/** @param {Dealt & {table: MadTable}} view */
function showPile(view) {
  /** @type {MadTable} */
  const table = view.table;
  const { pile, chain, spoiled, direction, weekday } = table;
  const fanned = chain.length > 1 || chain[0]?.card === CATCH;
  showIfChanged(part("pile"), [pile, table.pile_size, chain], () => [
    fanned ? fannedChain(view, chain) : stackedPile(table),
    !fanned && chain[0]?.seat && laidBy(view, chain[0].seat),
  ]);
  showIfChanged(part("facts"), [table.colour, table.number, pile.at(-1), direction, weekday], () => [
    toMatch(table),
    directionFact(direction),
    h("span", { class: "fact" }, icon("day"), wordFor(weekday)),
  ]);
  showIfChanged(part("spoiled"), spoiled, () =>
    spoiled.length ? [cardRow(spoiled), h("span", { class: "caption" }, gettext("Spoiled"))] : [],
  );
}

/** @param {MadSeat} seat */
function badges({ skips, barred, banned, demands }) {
  const demand = format(gettext("must make %(colours)s"), { colours: demands.map(wordFor).join(", ") });
  return [
    skips > 0 && badge(icon("skip"), ngettext("skips %(count)s turn", "skips %(count)s turns", skips)),
    barred && badge(icon("barred"), gettext("can't blitz")),
    banned > 0 &&
      badge(icon("lock"), ngettext("no specials for %(count)s round", "no specials for %(count)s rounds", banned)),
    demands.length > 0 && badge(colourShape(demands[0]), demand),
  ];
}

/** @param {Plan} plan */
function planFields(plan) {
  const hint = gettext("For Gib zwei and OCH: cards that can't be played, then the first of the plan.");
  return [tick(plan.gives, (on) => (plan.gives = on), gettext("Choose for me the cards that I must give away"), hint)];
}

/** @type {import("./by-game.js").GameParts["planWords"]} */
function planWords(plan, brief) {
  const whole = gettext("If no card fits, it draws, and lays that card if it fits and is no wild.");
  return [brief ? gettext("If no card fits, it draws.") : whole];
}

/** @type {import("./by-game.js").GameParts} */
export const MAD = { showPile, topCard, badges, orderFields: allOrders, planFields, planWords };
