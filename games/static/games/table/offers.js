/**
 * Turns a set of offers into a few choices, and the choices into a move. It knows no rules.
 *
 * The keys of a move are settled one after another, each as a choice. Each answer narrows the offers that are left, so
 * the later choices only ever show what goes with the earlier answers.
 */

import { withoutTwins } from "./defaults.js";
import { isWild } from "./words.js";

/**
 * One way to settle a choice. No keys means leaving them out. `open` is a list or text still to be filled.
 * @typedef {{id: string, keys: Keys, open?: Exclude<OfferField, {one_of: unknown}>}} Option
 * @typedef {{choice: string, options: Option[], taken?: Option, value?: Value}} Step
 */

/**
 * @typedef {object} Answers
 * @property {Record<string, string>} taken The id of an option, by choice.
 * @property {Record<string, Value>} filled The value of an open field, by choice.
 */

/**
 * @typedef {object} Defaults
 * @property {(choice: string, options: Option[]) => Option | undefined} option
 * @property {(choice: string, field: NonNullable<Option["open"]>) => Value} value
 */

/** These keys exclude each other, and are asked as one choice. */
const EFFECT = ["plain", "lift", "unspoil", "cancel"];
const FIRST = ["as", "from", "type", "effect", "instead", "target", "direction", "demand", "weekday", "reason"];
const LAST = ["cards", "colour"];

/** @param {string} key */
const choiceOf = (key) => (EFFECT.includes(key) ? "effect" : key);

/** @param {Offer} offer */
const keysOf = (offer) => [...Object.keys(offer.move), ...Object.keys(offer.fields)];

/**
 * The offers that lay `card`. A blitz is left out where simply playing the card is offered too. So are the twins
 * that call "MAD!", since that has a button of its own.
 * @param {Offer[]} offers
 * @param {string} card
 */
export function offersFor(offers, card) {
  const laying = offers.filter(({ move }) => move.type !== "choose" && !move.call && move.cards?.[0] === card);
  // A wild that goes along with a rank is also found by naming that rank. `plan` takes the name out again.
  for (const { move, fields } of isWild(card) ? offers : []) {
    const [as, ...more] = move.cards ?? [];
    if (as !== card && more.at(-1) === card) laying.push({ move: { ...move, as }, fields });
  }
  const bare = laying.filter(({ fields }) => Object.keys(fields).length === 0);
  const plays = new Set(bare.filter(({ move }) => move.type === "play").map(({ move }) => JSON.stringify(move)));
  return laying.filter(
    ({ move }) => move.type !== "blitz" || !plays.has(JSON.stringify({ ...move, type: "play" })),
  );
}

/** Whether a card would harm its own player, however it is laid now. @type {(view: Dealt, card: unknown) => boolean} */
export const harms = (view, card) => !view.planning && view.harmful.includes(String(card));

/** @type {(offers: Offer[], type: string) => Offer[]} */
export const ofType = (offers, type) => offers.filter(({ move }) => move.type === type);

/**
 * The offers that answer a question of the table, unless a single look is all there is.
 * @param {Offer[]} offers
 */
export function answersIn(offers) {
  const looks = ofType(offers, "look");
  const answers = ofType(offers, "choose");
  return answers.length || looks.length > 1 ? [...answers, ...looks] : [];
}

/**
 * @param {Offer} offer
 * @param {string} choice
 * @returns {Option[]}
 */
function optionsOf(offer, choice) {
  /** @type {Keys[]} */
  let fillings = [{}];
  for (const key of keysOf(offer).filter((each) => choiceOf(each) === choice).sort()) {
    const field = offer.fields[key] ?? { one_of: [/** @type {Keys} */ (offer.move)[key]] };
    if (!("one_of" in field)) return [{ id: JSON.stringify(field), keys: {}, open: field }];
    fillings = fillings.flatMap((keys) => field.one_of.map((value) => ({ ...keys, [key]: value })));
  }
  return fillings.map((keys) => ({ id: JSON.stringify(keys), keys }));
}

/** @type {(field: NonNullable<Option["open"]>, value: Value) => boolean} */
function fills(field, value) {
  if ("text" in field) return String(value).trim().length > 0;
  return Array.isArray(value) && value.length >= field.min && value.length <= field.max;
}

/**
 * What there is to choose, and the move as it stands; null while it is incomplete.
 * @param {Offer[]} offers
 * @param {Answers} answers
 * @param {Defaults} defaults
 * @returns {{steps: Step[], move: Move | null}}
 */
export function plan(offers, answers, defaults) {
  const others = offers.flatMap(keysOf).map(choiceOf).filter((choice) => !LAST.includes(choice));
  /** @type {Step[]} */
  const steps = [];
  /** @type {Keys} */
  const move = {};
  let complete = true;
  for (const choice of new Set([...FIRST, ...others, ...LAST])) {
    const all = offers.flatMap((offer) => optionsOf(offer, choice));
    const options = withoutTwins(choice, [...new Map(all.map((option) => [option.id, option])).values()]);
    const taken =
      options.length === 1
        ? options[0]
        : (options.find(({ id }) => id === answers.taken[choice]) ?? defaults.option(choice, options));
    if (!taken) return { steps: [...steps, { choice, options }], move: null };
    offers = offers.filter((offer) => optionsOf(offer, choice).some(({ id }) => id === taken.id));
    Object.assign(move, taken.keys);
    if (taken.open) {
      move[choice] = answers.filled[choice] ?? defaults.value(choice, taken.open);
      complete &&= fills(taken.open, move[choice]);
    }
    if (taken.open || options.length > 1) steps.push({ choice, options, taken, value: move[choice] });
  }
  if (Array.isArray(move.cards) && move.cards.length > 1 && move.as === move.cards[0]) delete move.as;
  return { steps, move: complete ? /** @type {Move} */ (move) : null };
}
