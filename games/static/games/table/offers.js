/**
 * Turns a set of offers into a few choices, and the choices into a move. It knows no rules.
 *
 * The keys of a move are settled one topic after another. Each answer narrows the offers that are left, so
 * the later topics only ever show what goes with the earlier answers.
 */

/** @typedef {import("./types.js").Field} Field */
/** @typedef {import("./types.js").Keys} Keys */
/** @typedef {import("./types.js").Move} Move */
/** @typedef {import("./types.js").Offer} Offer */
/** @typedef {import("./types.js").Value} Value */

/**
 * One way to settle a topic. No keys means leaving them out. `open` is a list or text still to be filled.
 * @typedef {{id: string, keys: Keys, open?: Exclude<Field, {one_of: unknown}>}} Option
 * @typedef {{topic: string, options: Option[], taken?: Option, value?: Value}} Step
 */

/**
 * @typedef {object} Answers
 * @property {Record<string, string>} taken The id of an option, by topic.
 * @property {Record<string, Value>} filled The value of an open field, by topic.
 */

/**
 * @typedef {object} Defaults
 * @property {(topic: string, options: Option[]) => Option | undefined} option
 * @property {(topic: string, field: NonNullable<Option["open"]>) => Value} value
 */

/** These keys exclude each other, and are asked as one topic. */
const EFFECT = ["plain", "lift", "unspoil", "cancel"];
const FIRST = ["as", "from", "type", "effect", "instead", "target", "direction", "demand", "weekday", "reason"];
const LAST = ["cards", "colour"];

/** @param {string} key */
const topicOf = (key) => (EFFECT.includes(key) ? "effect" : key);

/** @param {Offer} offer */
const keysOf = (offer) => [...Object.keys(offer.move), ...Object.keys(offer.fields)];

/**
 * The offers that lay `card`. A blitz is left out where simply playing the card is offered too.
 * @param {Offer[]} offers
 * @param {string} card
 */
export function offersFor(offers, card) {
  const laying = offers.filter(({ move }) => move.type !== "choose" && move.cards?.[0] === card);
  const bare = laying.filter(({ fields }) => Object.keys(fields).length === 0);
  const plays = new Set(bare.filter(({ move }) => move.type === "play").map(({ move }) => JSON.stringify(move)));
  return laying.filter(
    ({ move }) => move.type !== "blitz" || !plays.has(JSON.stringify({ ...move, type: "play" })),
  );
}

/** @type {(offers: Offer[], type: string) => Offer[]} */
export const ofType = (offers, type) => offers.filter(({ move }) => move.type === type);

/**
 * The offers that answer a question of the table, unless a single look is all there is.
 * @param {Offer[]} offers
 */
export function answersIn(offers) {
  const looks = ofType(offers, "look");
  const choices = ofType(offers, "choose");
  return choices.length || looks.length > 1 ? [...choices, ...looks] : [];
}

/**
 * @param {Offer} offer
 * @param {string} topic
 * @returns {Option[]}
 */
function optionsOf(offer, topic) {
  /** @type {Keys[]} */
  let fillings = [{}];
  for (const key of keysOf(offer).filter((each) => topicOf(each) === topic).sort()) {
    const field = offer.fields[key] ?? { one_of: [offer.move[key]] };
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
  const others = offers.flatMap(keysOf).map(topicOf).filter((topic) => !LAST.includes(topic));
  /** @type {Step[]} */
  const steps = [];
  /** @type {Keys} */
  const move = {};
  let complete = true;
  for (const topic of new Set([...FIRST, ...others, ...LAST])) {
    const all = offers.flatMap((offer) => optionsOf(offer, topic));
    const options = [...new Map(all.map((option) => [option.id, option])).values()];
    const taken =
      options.length === 1
        ? options[0]
        : (options.find(({ id }) => id === answers.taken[topic]) ?? defaults.option(topic, options));
    if (!taken) return { steps: [...steps, { topic, options }], move: null };
    offers = offers.filter((offer) => optionsOf(offer, topic).some(({ id }) => id === taken.id));
    Object.assign(move, taken.keys);
    if (taken.open) {
      move[topic] = answers.filled[topic] ?? defaults.value(topic, taken.open);
      complete &&= fills(taken.open, move[topic]);
    }
    if (taken.open || options.length > 1) steps.push({ topic, options, taken, value: move[topic] });
  }
  return { steps, move: complete ? /** @type {Move} */ (move) : null };
}
