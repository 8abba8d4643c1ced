/** The middle of the table: stock, pile and chain, what the next card must match, and the forecast. */

import { cardFace } from "../cards/faces.js";
import { colourShape } from "../cards/strokes.js";
import { h, part, showIfChanged } from "../dom.js";
import { isolated } from "../isolation.js";
import { announceState } from "./announcer.js";
import { icon } from "./icons.js";
import { cardPicture, cardRow, verbMark } from "./pieces.js";
import { threatened } from "./seats.js";
import { cardCount, cardName, format, gettext, nameOf, said } from "./words.js";

/** @typedef {import("./types.js").Dealt} Dealt */
/** @typedef {import("./types.js").Laid} Laid */
/** @typedef {import("./types.js").Table} Table */

const STACKED = 4;

/** @param {Laid} laid A Ba shows as the card that it stands for, with its own face in the corner. */
function laidCard({ card, as }) {
  if (!as) return cardPicture(card);
  const picture = cardPicture(as);
  picture.setAttribute("aria-label", `${cardName(card)}: ${cardName(as)}`);
  picture.append(h("span", { class: "disguise" }, cardFace(card)));
  return picture;
}

/**
 * Computer players share their first word, which is all that a narrow card has room for. So it isn't shown.
 * @type {(view: Dealt, seat: string) => HTMLElement}
 */
function signature(view, seat) {
  const name = nameOf(view, seat);
  const cut = view.seats.find((each) => each.seat === seat)?.bot ? name.indexOf(" ") + 1 : 0;
  return h("span", { class: "by" }, cut > 0 && h("span", { class: "unseen" }, name.slice(0, cut)), name.slice(cut));
}

/** @type {(view: Dealt, chain: Laid[]) => HTMLElement} */
function fannedChain(view, chain) {
  const links = chain.map((laid) =>
    h(
      "li",
      { class: laid.void ? "void" : null },
      laidCard(laid),
      verbMark(laid.verb),
      laid.void && h("span", { class: "unseen" }, gettext("cancelled")),
      laid.seat && signature(view, laid.seat),
    ),
  );
  const list = h("ol", { class: "chain bare", "aria-label": gettext("Chain") }, ...links);
  list.style.setProperty("--links", String(chain.length));
  return list;
}

/** @param {Table} table */
function stackedPile({ game, pile, pile_size: size = pile.length }) {
  const top = pile.slice(-STACKED).map((each) => laidCard(typeof each === "string" ? { card: each } : each));
  top.forEach((card, index) => {
    // A card keeps its tilt as others land on it.
    const depth = size - top.length + index;
    card.style.setProperty("--tilt", `${((depth * 7) % 5) * 4 - 8}deg`);
    card.style.setProperty("--place", String(index));
    if (game === "mad" && index < top.length - 1) card.setAttribute("aria-hidden", "true");
  });
  return [
    h("div", { class: `stack ${game}`, role: "group", "aria-label": gettext("Pile") }, ...top),
    game === "shithead" && h("span", { class: "caption" }, cardCount(size)),
  ];
}

/** @param {Table} table */
function toMatch({ game, to_beat: bar, colour, number, pile }) {
  if (game === "shithead") {
    const lower = bar?.strict ? gettext("Lower than %(card)s") : gettext("%(card)s or lower");
    const text = bar?.lower ? lower : gettext("%(card)s or higher");
    return h("span", { class: "match" }, bar ? format(text, { card: cardName(bar.card) }) : gettext("Anything goes"));
  }
  if (!colour && number == null) return null;
  if (!colour) return h("span", { class: "match" }, String(number));
  const top = /** @type {Laid | undefined} */ (pile.at(-1));
  const alone = (top?.as ?? top?.card)?.startsWith(`${colour}-`) ? "%(colour)s" : gettext("Wish: %(colour)s");
  const text = number == null ? alone : gettext("%(colour)s or %(number)s");
  const words = format(text, { colour: said(colour), number: String(number) });
  return h("span", { class: "match", "data-colour": colour }, colourShape(colour), words);
}

/** @param {Dealt} view */
function forecastBubble({ table, you }) {
  const outcomes = table.forecast?.filter(({ text }) => text) ?? [];
  const heading = gettext("If nobody answers");
  announceState("forecast", outcomes.length ? [`${heading}:`, ...outcomes.map(({ text }) => text)] : []);
  if (outcomes.length === 0) return null;
  const reason = table.chain?.findLast(({ keys }) => keys?.reason)?.keys?.reason;
  return h(
    "div",
    { class: threatened(table, you) ? "bubble at-you" : "bubble", tabindex: 0, "data-key": "forecast" },
    h("small", {}, heading),
    // Where the bubble has to scroll, what concerns the player is what they see.
    ...outcomes.map(({ hits, text }) => h("p", { class: you && hits.includes(you) ? "own" : null }, text)),
    reason && h("q", {}, isolated(reason)),
  );
}

/**
 * @param {Dealt} view
 * @param {() => void} draw Called for a tap on the stock.
 */
export function showCentre(view, draw) {
  const { table } = view;
  const { stock, chain = [], spoiled = [] } = table;
  const canDraw = view.offers.some(({ move }) => move.type === "draw");
  showIfChanged(part("stock"), [stock, canDraw], () => [
    // The button beside the prompt does the same, and is the one for keyboards.
    h("div", { class: canDraw ? "stack ready" : "stack", click: canDraw && draw }, stock > 0 && cardFace("back")),
    h("span", { class: "caption" }, format(gettext("Stock: %(count)s"), { count: stock })),
  ]);
  const fanned = chain.length > 1;
  showIfChanged(part("pile"), [table.pile, table.pile_size, fanned && chain], () =>
    fanned ? [fannedChain(view, chain)] : stackedPile(table),
  );
  const facts = [table.colour, table.number, table.pile.at(-1), table.to_beat, table.direction, table.weekday];
  showIfChanged(part("facts"), facts, () => [
    toMatch(table),
    h("span", { class: "fact direction" }, icon(table.direction), h("span", {}, said(table.direction))),
    table.weekday && h("span", { class: "fact" }, icon("day"), said(table.weekday)),
  ]);
  showIfChanged(part("spoiled"), spoiled, () =>
    spoiled.length ? [cardRow(spoiled), h("span", { class: "caption" }, gettext("Spoiled"))] : [],
  );
  showIfChanged(part("forecast"), [table.forecast, chain], () => [forecastBubble(view)]);
}
