/** What a plan will do, in words. */

import { partsOf } from "../table/by-game.js";
import { cardName, format, gettext, listed, nameOrYou, ngettext, wordFor } from "../table/words.js";

/** The card that a plan's move lays. @param {Move} move */
export const cardOf = (move) => move.cards?.[0] ?? "";

/** What was chosen with a move's cards. @type {(move: Move, view: Dealt) => string[]} */
function choicesIn(move, view) {
  return Object.entries(move).flatMap(([key, value]) => {
    if (key === "type" || key === "cards") return [];
    if (key === "plain") return gettext("wish only");
    if (key === "call") return "MAD!";
    return [value].flat().map((each) => {
      if (["as", "unspoil", "cancel"].includes(key)) return cardName(String(each));
      return each in view.table.seats ? nameOrYou(view, String(each)) : wordFor(each);
    });
  });
}

/** Such as "Wollig (ben, Red)". @type {(move: Move, view: Dealt) => string} */
export function moveInWords(move, view) {
  const [cards, choices] = [(move.cards ?? []).map(cardName), choicesIn(move, view)].map((each) => each.join(", "));
  return cards && choices ? `${cards} (${choices})` : cards || choices;
}

/** @param {Plan} plan */
function conditions({ rival_cards: rival, own_cards: own }) {
  return [
    rival && ngettext("somebody is down to %(count)s card", "somebody is down to %(count)s cards", rival),
    own && ngettext("you are down to %(count)s card", "you are down to %(count)s cards", own),
  ].filter((each) => typeof each === "string");
}

/**
 * @param {Plan} plan
 * @param {Dealt} view
 * @param {boolean} [brief] For where the cards are shown beside it.
 */
export function planInWords(plan, view, brief = false) {
  const ranked = plan.cards;
  const rankable = new Set(view.plan?.offers.map(({ move }) => cardOf(move)));
  const kept = [...rankable].filter((card) => !ranked.some((move) => cardOf(move) === card));
  const named = format(gettext("Lays the first that fits: %(cards)s."), {
    cards: ranked.map((move) => moveInWords(move, view)).join(", "),
  });
  const others = brief ? gettext("only a card outside the plan fits") : gettext("only %(cards)s fits");
  const calls = [...(kept.length ? [format(others, { cards: either(kept.map(cardName)) })] : []), ...conditions(plan)];
  return [
    ranked.length > 0 && (brief ? gettext("Lays the first that fits.") : named),
    ...partsOf(view.table).planWords(plan, brief, view.table),
    view.table.call_last_card && ranked.length > 0 && !brief && gettext("It never forgets to say “MAD!”"),
    calls.length > 0 && format(gettext("Calls you if %(conditions)s."), { conditions: either(calls) }),
  ].filter(Boolean).join(" ");
}

/** @param {string[]} items */
const either = (items) => listed(items, "disjunction");
