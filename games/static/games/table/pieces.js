/** Small elements that several parts of the table show. */

import { cardFace } from "../cards/faces.js";
import { h } from "../dom.js";
import { icon } from "./icons.js";
import { cardName, cardText, gettext, wordFor } from "./words.js";

const STACKED = 4;

/**
 * A card to look at. Whatever has `data-explain` tells what its card does when tapped or pointed at.
 * @param {string} card
 * @param {string} [kind] More classes.
 */
export function cardPicture(card, kind = "") {
  const attributes = { class: `card ${kind}`, role: "img", "aria-label": cardName(card), "data-explain": card };
  return h("span", attributes, cardFace(card));
}

/**
 * A card on the pile. One that stands for another shows as that, with its own face in the corner.
 * @param {{card: string, as?: string | null}} laid
 */
export function laidCard({ card, as }) {
  if (!as) return cardPicture(card);
  const picture = cardPicture(as);
  picture.setAttribute("aria-label", `${cardName(card)}: ${cardName(as)}`);
  picture.append(h("span", { class: "disguise" }, cardFace(card)));
  return picture;
}

/** @param {string[]} cards */
export function cardRow(cards) {
  return h("span", { class: "card-row" }, ...cards.map((card) => cardPicture(card)));
}

/**
 * The top of a pile.
 * @template Card
 * @param {string} game The class by which board.css arranges the cards.
 * @param {Card[]} cards Bottom first.
 * @param {number} size Of the whole pile.
 * @param {(card: Card) => HTMLElement} picture
 */
export function stack(game, cards, size, picture) {
  const top = cards.slice(-STACKED).map((card) => picture(card));
  top.forEach((card, index) => {
    // A card keeps its tilt as others land on it.
    const depth = size - top.length + index;
    card.style.setProperty("--tilt", `${((depth * 7) % 5) * 4 - 8}deg`);
    card.style.setProperty("--place", String(index));
  });
  return h("div", { class: `stack ${game}`, role: "group", "aria-label": gettext("Pile") }, ...top);
}

/** @param {string} direction */
export const directionFact = (direction) =>
  h("span", { class: "fact direction" }, icon(direction), h("span", {}, wordFor(direction)));

/** @type {(mark: import("../dom.js").Child, text: string) => HTMLElement} */
export const badge = (mark, text) => h("span", { class: "status", title: text }, mark, h("span", {}, text));

/** A bolt on a card that blitzes, and a shield on one that defends. @param {string} [verb] */
export function verbMark(verb) {
  return (verb === "blitz" || verb === "defend") && h("span", { class: `verb ${verb}` }, icon(verb));
}

/**
 * A card with its name and what it does.
 * @type {(card: string, ...more: import("../dom.js").Child[]) => HTMLElement[]}
 */
export function about(card, ...more) {
  return [cardPicture(card), h("div", {}, h("h2", {}, cardName(card)), h("p", {}, cardText(card)), ...more)];
}

/** A full dot for somebody who is online, a hollow one if not, and none if they keep it to themselves. */
export function presence(/** @type {Sitter} */ { online, bot }) {
  if (bot || online == null) return null;
  const label = online ? gettext("online") : gettext("offline");
  return h("span", { class: online ? "presence online" : "presence", role: "img", "aria-label": label, title: label });
}

/** @param {Sitter} player */
export function avatar({ seat, name, bot, bot_account: marked }) {
  const mark = bot || marked ? icon("bot") : [...(name ?? "")][0]?.toUpperCase();
  return h("span", { class: `avatar seat-${name === null ? "free" : seat}`, "aria-hidden": "true" }, mark);
}

/** @type {(key: string, kind: string, label: string, click: (event: MouseEvent) => void) => HTMLElement} */
export const button = (key, kind, label, click) =>
  h("button", { class: `button ${kind}`, type: "button", "data-key": key, click }, label);

/** @param {() => void} click */
export function closeButton(click) {
  return h("button", { class: "close", type: "button", "aria-label": gettext("Close"), click }, icon("close"));
}
