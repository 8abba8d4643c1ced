/** What only Shithead has on the table: the card to beat, and each seat's face-up and face-down cards. */

import { cardFace } from "../cards/faces.js";
import { choice, forcedTick, tick } from "../correspondence/orders-form.js";
import { h, part, showIfChanged } from "../dom.js";
import { ofType } from "./offers.js";
import { cardPicture, cardRow, directionFact, laidCard, stack } from "./pieces.js";
import { cardCount, cardName, format, gettext } from "./words.js";

/** The numbers of the places for table cards. @param {{slots?: number}} table */
const slotsOf = ({ slots = 3 }) => Array.from({ length: slots }, (_, index) => index + 1);

/** @param {ToBeat | null} toBeat */
function toBeatText(toBeat) {
  if (!toBeat) return gettext("Anything goes");
  if (toBeat.pickup) return gettext("Pass it on or take the pile");
  const lower = toBeat.strict ? gettext("Lower than %(card)s") : gettext("%(card)s or lower");
  return format(toBeat.lower ? lower : gettext("%(card)s or higher"), { card: cardName(toBeat.card) });
}

/** @param {{table: ShitheadTable}} view */
function showPile({ table: { game, pile, faces, to_beat: toBeat, direction, no_gambling: noGambling } }) {
  document.getElementById("gamble-key")?.toggleAttribute("hidden", Boolean(noGambling));
  const laid = pile.map((card, index) => ({ card, as: faces?.[index] === card ? null : faces?.[index] }));
  showIfChanged(part("pile"), laid, () => [
    stack(game, laid, pile.length, laidCard),
    h("span", { class: "caption" }, cardCount(pile.length)),
  ]);
  showIfChanged(part("facts"), [toBeat, direction], () => [
    h("span", { class: "match" }, toBeatText(toBeat)),
    directionFact(direction),
  ]);
}

/** What a seat's face-down cards are, which only a replay knows. @param {string[]} [cards] */
function blindCards(cards = []) {
  return cards.length > 0 && h("span", { class: "blind" }, h("small", {}, gettext("Face down")), cardRow(cards));
}

/** @type {Map<string, (string | undefined)[]>} Where each seat's face-up cards were last shown. */
const shownUp = new Map();

/**
 * A seat's face-up cards by slot. Each stays where it lay when others go.
 * @type {(seat: string, up: string[], numbers: number[]) => (string | undefined)[]}
 */
function inSlots(seat, up, numbers) {
  const left = [...up];
  const take = (card = "") => left.includes(card) && left.splice(left.indexOf(card), 1)[0];
  const stayed = numbers.map((slot) => take(shownUp.get(seat)?.[slot - 1]));
  const slots = stayed.map((card) => card || left.shift());
  shownUp.set(seat, slots);
  return slots;
}

/** @type {(seat: string, held: ShitheadSeat, gone: boolean, table: ShitheadTable) => import("../dom.js").Child[]} */
function seatCards(seat, { up, down, blind }, gone, table) {
  const lying = inSlots(seat, up, slotsOf(table));
  const slots = slotsOf(table).map((slot) => {
    const back = { class: "card", role: "img", "aria-label": gettext("Face-down card") };
    const beneath = down.includes(slot) && h("span", back, cardFace("back"));
    const card = lying[slot - 1];
    return h("span", { class: "slot" }, beneath, card && cardPicture(card, "up"));
  });
  return [!gone && slots.length > 0 && h("span", { class: "slots" }, ...slots), blindCards(blind)];
}

/** @type {import("./by-game.js").OwnCards} */
function ownCards(view, playable, flip) {
  const table = /** @type {ShitheadTable} */ (view.table);
  const { seats, chosen } = table;
  if (table.slots === 0) return [];
  const { up, down, blind } = seats[view.you ?? ""];
  const canFlip = ofType(view.offers, "flip").length > 0;
  // While the hand lasts, an equal card on the table must not pass for one in the hand.
  const later = view.hand.length > 0;
  const lying = inSlots(view.you ?? "", chosen.length ? chosen : up, slotsOf(table));
  const slots = slotsOf(table).map((slot) => {
    const card = lying[slot - 1];
    const top = card ? (later ? cardPicture(card) : playable(card, `up ${slot}`)) : null;
    top?.classList.add("up");
    top?.toggleAttribute("data-later", later && !view.watching);
    const back = {
      class: "card",
      ...(canFlip ? { type: "button", "data-verb": "flip", click: () => flip(slot) } : { role: "img" }),
      "aria-label": format(gettext("Face-down card %(slot)s"), { slot }),
      "data-key": `down ${slot}`,
      "data-slot": slot,
    };
    const beneath = down.includes(slot) && h(canFlip ? "button" : "span", back, cardFace("back"));
    return h("span", { class: "slot" }, beneath, top);
  });
  return [h("div", { class: later ? "slots" : "slots in-play" }, ...slots), blindCards(blind)];
}

/** @type {import("../correspondence/orders-form.js").Fields} */
function orderFields({ orders }) {
  const hint = gettext("Where the rules allow it out of turn. In MAD this order blitzes an identical number.");
  const set = (/** @type {boolean} */ on) => (orders.blitz_identical = on);
  return [forcedTick(orders), tick(orders.blitz_identical, set, gettext("Complete four of a kind for me"), hint)];
}

/** @type {(plan: Plan, table: ShitheadTable) => import("../dom.js").Child[]} */
function planFields(plan, { slots, no_gambling: noGambling }) {
  /** @type {[Plan["stuck"], string][]} */
  const ways = [
    ["gamble", gettext("Gamble")],
    ["pickup", gettext("Take the pile")],
    [null, gettext("Call me")],
  ];
  const together = gettext("Lay cards together where allowed, unless they always fit");
  return [
    choice(gettext("If no card fits"), ways.slice(noGambling ? 1 : 0), plan.stuck, (way) => (plan.stuck = way)),
    slots !== 0 && tick(plan.blind, (on) => (plan.blind = on), gettext("Turn my face-down cards")),
    tick(plan.together, (on) => (plan.together = on), together),
  ];
}

/** @type {import("./by-game.js").GameParts["planWords"]} */
function planWords({ stuck, blind }, brief, { slots, no_gambling: noGambling }) {
  const ways = {
    gamble: gettext("If no card fits, it gambles or else takes the pile."),
    pickup: gettext("If no card fits, it takes the pile."),
  };
  const flips = blind ? gettext("It turns your face-down cards.") : gettext("Your face-down cards wait for you.");
  const ifStuck = stuck ? ways[noGambling ? "pickup" : stuck] : gettext("If no card fits, it calls you.");
  return [ifStuck, !brief && slots !== 0 && flips];
}

/** @param {ShitheadTable} table */
const topCard = ({ pile }) => pile.at(-1);

/** @type {import("./by-game.js").GameParts} */
export const SHITHEAD = { showPile, topCard, seatCards, ownCards, orderFields, planFields, planWords };
