/** What the chooser has ready before the player touches it: good enough to win a race with. */

import { gettext } from "./words.js";

import { isWild, powersOf } from "./words.js";

/** @import { Defaults, Option } from "./offers.js" */

export const readyReasons = () => [
  gettext("I wanted to play that!"),
  gettext("Wrong colour."),
  gettext("You know why."),
  gettext("I saw that grin."),
  gettext("After all I did for you!"),
];

/** Whether a card can end the game, which is never done by default. @param {string | null} card */
export const endsGame = (card) => (card === "joker" && !powersOf(card)) || card === "antijoker";

/** @param {Option} option */
const leftOut = (option) => Number(Object.keys(option.keys).length === 0);

/**
 * The options worth showing. A program may leave out what Ach Nö ends, or the only seat that makes sense, but that
 * is the same as one of the options that say so.
 * @type {(choice: string, options: Option[]) => Option[]}
 */
export function withoutTwins(choice, options) {
  const has = (/** @type {string} */ key) => options.some(({ keys }) => key in keys);
  const ends = has("cancel") || (has("plain") && (has("lift") || has("unspoil")));
  return ends || (choice === "target" && has("target")) ? options.filter((option) => !leftOut(option)) : options;
}

/**
 * @param {Dealt} view
 * @param {string | null} card What is being laid.
 * @returns {Defaults}
 */
export function defaultsFor(view, card) {
  /** Opponents before oneself, and whoever is closest to going out first. @param {unknown} seat */
  const priority = (seat) => (seat === view.you ? -Infinity : -(view.table.seats[String(seat)]?.cards ?? 1000));

  /** @type {Record<string, (option: Option) => number>} */
  const merit = {
    type: ({ keys }) => ["blitz", "defend", "play"].indexOf(String(keys.type)),
    effect: (option) => 3 * leftOut(option) + (option.keys.cancel ? 2 : Number(Boolean(option.keys.plain))),
    colour: ({ keys }) => view.hand.filter((held) => held.startsWith(`${keys.colour}-`)).length,
    target: ({ keys }) => priority(keys.target),
    direction: ({ keys }) => Number(keys.direction !== view.table.direction),
    cards: ({ keys }) => (Array.isArray(keys.cards) && !keys.cards.slice(1).some(isWild) ? keys.cards.length : 0),
    weekday: ({ keys }) => (keys.weekday ? Number(keys.weekday === view.table.weekday) : 2),
  };

  return {
    option(choice, options) {
      if (choice === "as" || (choice === "effect" && endsGame(card))) return undefined;
      const score = merit[choice] ?? leftOut;
      return options.reduce((best, option) => (score(option) > score(best) ? option : best));
    },
    value(choice, field) {
      if ("text" in field) return readyReasons()[0];
      if (choice === "cards") return [];
      return field.pick_from.toSorted((one, other) => priority(other) - priority(one)).slice(0, field.min);
    },
  };
}
