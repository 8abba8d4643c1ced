/** How the chooser names each choice in a move and each of its options. */

import { cardFace } from "../cards/faces.js";
import { SHAPES, colourShape } from "../cards/strokes.js";
import { h } from "../dom.js";
import { endsGame } from "./defaults.js";
import { icon } from "./icons.js";
import { cardRow } from "./pieces.js";
import { cardCount, cardName, format, gettext, isWild, nameOf, nameOrYou, wordFor } from "./words.js";

/** @import { Child } from "../dom.js" */
/** @import { Option, Step } from "./offers.js" */

const MOST_IN_FULL = 4;

/** @param {Step} step */
const cancels = ({ options }) => options.some(({ keys }) => keys.lift || keys.unspoil || keys.cancel);

/** @param {Step} step */
const mixes = ({ options }) => options.some(({ keys }) => new Set([keys.cards].flat()).size > 1);

/** Cards that go together. Of many it shows the ends and any wild, and their number. @param {string[]} cards */
function cardsLabel(cards) {
  if (cards.length <= MOST_IN_FULL) return [cardRow(cards)];
  const telling = new Set([cards[0], ...cards.filter(isWild), ...cards.slice(-1)]);
  const row = cardRow([...telling]);
  if (telling.size > 1) row.firstChild?.after("…");
  return [row, h("small", {}, cardCount(cards.length))];
}

/** @param {Step} step */
export function choiceTitle(step) {
  /** @type {Record<string, string>} */
  const titles = {
    as: gettext("As which card?"),
    type: gettext("How?"),
    from: gettext("From where?"),
    effect: cancels(step) ? gettext("What should it end?") : gettext("What for?"),
    instead: gettext("Instead of whom?"),
    target: gettext("Who?"),
    direction: gettext("Which way?"),
    demand: gettext("Which colour must they make?"),
    factor: gettext("Times what?"),
    weekday: gettext("Which day shall it be?"),
    reason: gettext("Why?"),
    swap: gettext("Swap hands?"),
    throw: gettext("Your throw"),
    cards: step.taken?.open || mixes(step) ? gettext("Which cards?") : gettext("How many?"),
    colour: gettext("Wish for a colour"),
  };
  return titles[step.choice] ?? step.choice;
}

/** Asks whether a move without cards is meant. @type {(move: Move, view: Dealt) => string} */
export function moveQuestion({ type, slot }, { table }) {
  const onTurn = table.drawn ? gettext("Keep the card and end your turn?") : gettext("Pass?");
  /** @type {Record<string, string>} */
  const questions = {
    draw: gettext("Draw?"),
    pass: table.phase === "window" ? gettext("Let it happen?") : onTurn,
    pickup: gettext("Take the pile?"),
    gamble: gettext("Gamble on the top card of the stock?"),
    flip: format(gettext("Turn over face-down card %(slot)s?"), { slot: String(slot) }),
  };
  return questions[type] ?? gettext("Your choice");
}

/** What it means to leave a choice's keys out. @param {Step} step */
function leftOut(step) {
  if (step.choice === "effect" && cancels(step)) return gettext("Nothing");
  /** @type {Record<string, string>} */
  const labels = {
    as: gettext("Just as a wish"),
    effect: gettext("For its effect"),
    demand: gettext("Same as the wish"),
    weekday: gettext("No change"),
    colour: gettext("Later"),
  };
  return labels[step.choice] ?? gettext("None");
}

/** @type {(card: string) => Child[]} */
export const cardLabel = (card) => [cardFace(card), h("span", { class: "unseen" }, cardName(card))];

/** @type {(seat: string, view: Dealt) => Child[]} */
export function seatLabel(seat, view) {
  const name = nameOrYou(view, seat);
  return [h("span", { class: "name" }, name), h("span", { class: "held" }, String(view.table.seats[seat].cards))];
}

/** @type {(option: Option, step: Step, view: Dealt, card: string | null) => Child[]} */
export function optionLabel(option, step, view, card) {
  const [entry] = Object.entries(option.keys);
  if (step.choice === "effect" && endsGame(card)) {
    const end = view.table.match ? gettext("End the deal") : gettext("End the game");
    return [entry ? gettext("Only wish a colour") : end];
  }
  if (!entry) return [option.open ? gettext("Choose") : leftOut(step)];
  const [key, value] = entry;
  const word = String(value);
  /** @type {Record<string, string>} */
  const verbs = { play: gettext("Play"), blitz: gettext("Blitz"), defend: gettext("Defend") };
  switch (key) {
    case "type":
      return [icon(word), verbs[word] ?? word];
    case "plain":
      return [gettext("Just as a wish")];
    case "lift":
      if (word === view.you) return [gettext("Your open hand")];
      return [format(gettext("%(name)s's open hand"), { name: nameOf(view, word) })];
    case "unspoil":
      return [format(gettext("Spoiled: %(card)s"), { card: cardName(word) })];
    case "weekday":
      return [h("abbr", { title: wordFor(word) }, wordFor(word).slice(0, 2))];
    case "cancel":
      return [cardName(word)];
  }
  if (Array.isArray(value)) return cardsLabel(value);
  if (word in view.table.seats) return seatLabel(word, view);
  return [word in SHAPES ? colourShape(word) : icon(word), wordFor(word)];
}
