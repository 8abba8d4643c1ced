/** The player's own cards: the hand, and any that lie before them. */

import { cardFace } from "../cards/faces.js";
import { h, part, showIfChanged } from "../dom.js";
import { partsOf } from "./by-game.js";
import { harms, offersFor } from "./offers.js";
import { verbMark } from "./pieces.js";
import { statuses } from "./seats.js";
import { spread } from "./spread.js";
import { cardName, cardText, format, gettext } from "./words.js";

/** @typedef {{lay: (card: string) => void, flip: (slot: number) => void}} Plays */

/**
 * Marks a card's button with what it can do now.
 * @type {(button: HTMLElement, view: Dealt, card: string) => void}
 */
function mark(button, view, card) {
  const verbs = new Set(offersFor(view.offers, card).map(({ move }) => move.type));
  const kept = view.ranked && !view.ranked.includes(card);
  const verb = kept ? undefined : ["defend", "play", "blitz"].find((each) => verbs.has(each));
  const spoiled = Boolean(view.table.spoiled?.includes(card));
  /** @type {Record<string, string>} */
  const hints = { play: gettext("can be played"), blitz: gettext("can blitz"), defend: gettext("can defend") };
  const rank = view.ranked?.includes(card) && format(gettext("no. %(rank)s"), { rank: view.ranked.indexOf(card) + 1 });
  const use = view.ranked ? rank || gettext("left to you") : verb && hints[verb];
  const harmful = Boolean(verb) && harms(view, card);
  const label = [cardName(card), spoiled && gettext("spoiled"), use, harmful && gettext("would harm you")];
  button.querySelector(".unseen")?.replaceChildren(label.filter(Boolean).join(", "));
  button.classList.toggle("spoilt", spoiled);
  button.classList.toggle("harmful", harmful);
  if ((button.dataset.verb ?? "") === (verb ?? "")) return;
  button.querySelector(".verb")?.remove();
  if (verb) button.dataset.verb = verb;
  else delete button.dataset.verb;
  button.append(verbMark(verb) || "");
}

/** @type {(card: string, key: string, plays: Plays) => HTMLElement} */
function cardButton(card, key, plays) {
  const attributes = { class: "card", type: "button", "data-key": key, "data-card": card, "data-explain": card };
  const more = { "aria-description": cardText(card), click: () => plays.lay(card) };
  return h("button", { ...attributes, ...more }, cardFace(card), h("span", { class: "unseen" }));
}

/**
 * Scrolls the hand to a card that can be laid. It does so only at a new `at`, when a tap that is already on its
 * way is void and so can't land on another card.
 * @param {Dealt} view
 */
function bringIntoSight({ at }) {
  const hand = part("hand");
  if (hand.dataset.at === at) return;
  hand.dataset.at = at ?? "";
  const { top, bottom } = hand.getBoundingClientRect();
  const playable = [...hand.querySelectorAll("[data-verb]")].map((card) => card.getBoundingClientRect());
  const inSight = playable.some((box) => box.top >= top && box.top + box.height / 2 <= bottom);
  if (playable.length && !inSight) hand.scrollTop += playable[0].top - top - playable[0].height / 4;
}

/** Lets the Tab key reach only one card. The arrows lead to the others. */
function keepOneTabStop() {
  const cards = /** @type {HTMLElement[]} */ ([...part("hand").children]);
  const stop = cards.find((card) => card === document.activeElement) ?? cards.find((card) => card.dataset.verb);
  for (const card of cards) card.tabIndex = card === (stop ?? cards[0]) ? 0 : -1;
}

/** Updates the hand's buttons in place, so that they keep their focus and can glide. */
function showHandCards(/** @type {Dealt} */ view, /** @type {Plays} */ plays) {
  const hand = part("hand");
  const cards = [...view.hand];
  for (const card of view.table.chosen ?? []) cards.splice(cards.indexOf(card), 1);
  const keys = cards.map((card, index) => `${card} ${index - cards.indexOf(card)}`);
  const old = new Map([...hand.querySelectorAll("button")].map((button) => [button.dataset.key, button]));
  const hadFocus = hand.contains(document.activeElement);
  for (const [key, button] of old) if (!keys.includes(key ?? "")) button.remove();
  cards.forEach((card, index) => {
    const button = old.get(keys[index]) ?? cardButton(card, keys[index], plays);
    if (hand.children[index] !== button) hand.insertBefore(button, hand.children[index] ?? null);
    mark(button, view, card);
  });
  const asked = !view.watching && view.table.asked.includes(view.you ?? "");
  hand.classList.toggle("deciding", Boolean(view.planning) || asked);
  keepOneTabStop();
  if (hadFocus && !hand.contains(document.activeElement)) hand.focus({ preventScroll: true });
}

/** @type {(view: Dealt, plays: Plays) => void} */
export function showHand(view, plays) {
  const { you, table } = view;
  part("held").hidden = !you || [...table.out, ...table.resigned].includes(you);
  part("own-next").hidden = table.next !== you;
  showHandCards(view, plays);
  const paused = view.waiting_for.find(({ seat }) => seat === you)?.paused_until;
  const own = you && table.seats[you];
  showIfChanged(part("standing"), [own, table.out, table.resigned, paused], () => (you ? statuses(view, you) : []));
  /** @type {(card: string, key: string) => HTMLElement} */
  function playable(card, key) {
    const button = cardButton(card, key, plays);
    mark(button, view, card);
    return button;
  }
  showIfChanged(part("own"), [you, own, table.chosen, view.offers, view.hand], () =>
    you ? (partsOf(table).ownCards?.(view, playable, plays.flip) ?? []) : [],
  );
  spread();
  bringIntoSight(view);
}

part("hand").addEventListener("focusin", keepOneTabStop);
