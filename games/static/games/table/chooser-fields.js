/** The chooser's open fields: a player's own words, and a list to pick from. Also its rows of many cards. */

import { h } from "../dom.js";
import { cardLabel, seatLabel } from "./chooser-labels.js";
import { readyReasons } from "./defaults.js";
import { gettext } from "./words.js";

/** @import { Chooser } from "./chooser.js" */
/** @import { Step } from "./offers.js" */

/** A list of more cards than these is shown as tiles. */
const MANY = 15;

/**
 * A card among many: a square of its face. One with no colour also gets its name, broken as on the card.
 * @param {string} card
 */
export function tileLabel(card) {
  const [face, name] = /** @type {[SVGSVGElement, HTMLElement]} */ (cardLabel(card));
  const lines = [...face.querySelectorAll("text:not(.points)")].map((line) => line.textContent);
  const named = face.matches(".ground-night, .ground-grey");
  const square = named ? "14 29 72 72" : "6 6 88 88";
  face.setAttribute("viewBox", lines.length ? square : "10 48 80 80");
  return [face, named && h("span", { class: "tile-name", "aria-hidden": "true" }, lines.join("\n")), name];
}

/** Puts the tiles with names first, since those are what one looks for. @param {HTMLElement[]} tiles */
export function namedFirst(tiles) {
  const rank = (/** @type {HTMLElement} */ tile) => Number(tile.matches(".card:not(:has(.tile-name))"));
  return tiles.toSorted((one, other) => rank(one) - rank(other));
}

/** @type {(chooser: Chooser, step: Step, limit: number) => HTMLElement} */
export function textField(chooser, { choice, value }, limit) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    value: String(value),
    maxlength: limit,
    enterkeyhint: "send",
    "aria-label": gettext("Your own words"),
    focus: () => input.select(),
    input: () => say(input.value),
    keydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && chooser.send(),
  });
  const ready = readyReasons().map((reason) =>
    h("button", { class: "option", type: "button", click: () => say((input.value = reason)) }, reason),
  );
  /** @param {string} words */
  const say = (words) => {
    chooser.answers.filled[choice] = words;
    for (const button of ready) {
      button.ariaPressed = String(button.classList.toggle("taken", button.textContent === words));
    }
  };
  say(String(value));
  return h("div", { class: "options reasons" }, ...ready, input);
}

/** @type {(chooser: Chooser, step: Step, field: PickFrom) => HTMLElement} */
export function pickField(chooser, { choice, value }, field) {
  const pool = field.pick_from;
  const picked = chooser.picked[choice] ?? /** @type {string[]} */ (value).map((entry) => pool.indexOf(entry));
  const many = pool.length > MANY;
  /** @param {string} entry */
  const label = (entry) => (many ? tileLabel(entry) : cardLabel(entry));
  const buttons = pool.flatMap((entry, index) => {
    // In a long list, one button stands for all copies of a card, and each tap takes one more.
    const copies = many ? [...pool.keys()].filter((each) => pool[each] === entry) : [index];
    if (copies[0] !== index) return [];
    const count = copies.filter((copy) => picked.includes(copy)).length;
    const click = () => {
      const free = count < field.max ? copies.find((copy) => !picked.includes(copy)) : undefined;
      const next = free === undefined ? picked.filter((each) => !copies.includes(each)) : [...picked, free];
      chooser.picked[choice] = next.slice(-field.max);
      chooser.answers.filled[choice] = chooser.picked[choice].map((each) => pool[each]);
      // A look lasts seconds, which leaves no time to confirm.
      if (chooser.view.table.phase === "look" && next.length === field.max) chooser.send();
      else chooser.draw();
    };
    const attributes = {
      class: `${choice === "cards" ? "card" : "option"} ${count ? "taken" : ""}`,
      type: "button",
      "aria-pressed": String(count > 0),
      "data-explain": choice === "cards" ? entry : null,
      "data-key": `${choice} ${index}`,
      "data-mark": many ? count : "✓",
      "data-value": entry,
      click,
    };
    return h("button", attributes, ...(choice === "cards" ? label(entry) : seatLabel(entry, chooser.view)));
  });
  return h("div", { class: many ? "options picks many" : "options picks" }, ...(many ? namedFirst(buttons) : buttons));
}
