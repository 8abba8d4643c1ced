/** Standing orders as fields in plain words, for one game or as the account's defaults. */

import { h, show } from "../dom.js";
import { asProblem } from "../table/api.js";
import { format, gettext, listed } from "../table/words.js";

/** @import { Child } from "../dom.js" */
/** @typedef {(stored: Omit<GameOrders, "own">) => Child[]} Fields Inputs, which edit the orders in place. */

/** @type {AtOnce} */
export const WAIT_FOR_ME = {
  small_attack: null, big_attack: null, hand: null, last_card: null, joker: null, other: null,
};

/** @returns {[keyof AtOnce, string][]} */
const situations = () => [
  ["small_attack", gettext("A small attack")],
  ["big_attack", gettext("A big attack: three cards or more")],
  ["hand", gettext("My hand at stake")],
  ["last_card", gettext("Somebody's last card")],
  ["joker", gettext("A Joker ends the game")],
  ["other", gettext("Anything else, such as Wüll einer")],
];

/** Whether a wait gives away what the player holds. @param {Orders} orders */
export const tells = (orders) =>
  orders.accept_without_answer || orders.wait_only_if_concerned || orders.answers.length > 0;

/** @param {unknown} error */
export const refusal = (error) => h("strong", { class: "refusal" }, asProblem(error).message);

/** @type {(checked: boolean, set: (checked: boolean) => void, words: string, hint?: string) => HTMLElement} */
export function tick(checked, set, words, hint) {
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", checked, change: () => set(box.checked) });
  return h("label", { class: "order" }, box, h("span", {}, h("b", {}, words), hint && h("small", {}, hint)));
}

/**
 * @template Value
 * @param {string} label
 * @param {[Value, string][]} choices
 * @param {Value} value
 * @param {(value: Value) => void} set
 */
export function choice(label, choices, value, set) {
  // The API takes more values than are listed, and a default may name a card that this deck lacks.
  if (!choices.some(([each]) => each === value)) choices = [...choices, [value, String(value)]];
  const options = choices.map(([each, words]) => h("option", { selected: each === value }, words));
  /** @type {HTMLSelectElement} */
  const select = h("select", { change: () => set(choices[select.selectedIndex][0]) }, ...options);
  return h("label", { class: "which" }, h("b", {}, label), select);
}

/** @param {Orders} orders */
export function forcedTick(orders) {
  const hint = gettext("Draw, pass, take the pile or turn a face-down card whenever I have no choice.");
  return tick(orders.forced_moves, (on) => (orders.forced_moves = on), gettext("Make my forced moves"), hint);
}

/** @param {Orders} orders */
export function blitzTick(orders) {
  const hint = gettext("In MAD, unless it breaks my 33. In Shithead, complete four of a kind where that is allowed.");
  const set = (/** @type {boolean} */ on) => (orders.blitz_identical = on);
  return tick(orders.blitz_identical, set, gettext("Blitz an identical number for me"), hint);
}

/** @type {(atOnce: AtOnce, key: keyof AtOnce, title: string, stored: Parameters<Fields>[0]) => HTMLElement} */
function situation(atOnce, key, title, { choices, usual }) {
  const helpful = choices.at_once[key];
  const state = h("small");
  const cards = h("div", { class: "helpful" });
  /** @type {(card: string, on: boolean) => void} */
  function use(card, on) {
    atOnce[key] = [...(atOnce[key] ?? []).filter((each) => each !== card), ...(on ? [card] : [])];
    showState();
  }
  function showState() {
    const names = (atOnce[key] ?? []).flatMap((card) => helpful.find((each) => each.card === card)?.name ?? []);
    const armed = format(gettext("At once, with %(cards)s"), { cards: listed(names) });
    show(state, atOnce[key] ? (names.length ? armed : gettext("Accept at once")) : gettext("Wait for me"));
  }
  function showCards() {
    const used = atOnce[key];
    show(cards, ...helpful.map(({ card, name }) => used && tick(used.includes(card), (on) => use(card, on), name)));
    showState();
  }
  /** @param {boolean} on */
  function act(on) {
    atOnce[key] = on ? (usual.at_once?.[key] ?? []) : null;
    showCards();
  }
  showCards();
  const summary = h("summary", {}, h("b", {}, title), state);
  const hint = gettext("Else the table waits for me, whatever I hold.");
  const acts = tick(Boolean(atOnce[key]), act, gettext("Act at once"), hint);
  return h("details", { class: "situation", "data-situation": key }, summary, acts, cards);
}

/** The orders that go by the hand. Only those in force are shown, to be switched off. @type {Fields} */
function tellingOrders({ orders, choices }) {
  if (!tells(orders)) return [];
  const flags = /** @type {const} */ ([
    ["accept_without_answer", gettext("Accept at once when I hold no answer")],
    ["wait_only_if_concerned", gettext("Don't wait for me unless it hits me")],
  ]);
  const answers = orders.answers.map((answer) => {
    const card = choices.answers.find((each) => each.card === answer.card)?.name ?? answer.card;
    const conditions = [
      answer.draw ? format(gettext("I would draw %(count)s or more"), { count: answer.draw }) : "",
      answer.lose_hand ? gettext("I would lose my hand") : "",
      answer.going_out ? gettext("someone else goes out or ends the game") : "",
    ];
    const set = (/** @type {boolean} */ on) => {
      orders.answers = [...orders.answers.filter((each) => each !== answer), ...(on ? [answer] : [])];
    };
    return tick(true, set, format(gettext("Answer with %(card)s"), { card }), conditions.filter(Boolean).join("; "));
  });
  return [
    h("p", { class: "refusal" }, gettext("With these orders, a wait tells the others something about your hand:")),
    ...flags.filter(([key]) => orders[key]).map(([key, words]) => tick(true, (on) => (orders[key] = on), words)),
    ...answers,
  ];
}

/** @type {Fields} */
export function allOrders(stored) {
  const { orders, choices } = stored;
  // A number for X-Mal is given only where the table doesn't wait.
  const atOnce = (orders.at_once ??= { ...WAIT_FOR_ME, other: orders.x_mal_number ? [] : null });
  /** @type {[string | null, string][]} */
  const numbers = [[null, gettext("None")]];
  for (const { card, name } of choices.numbers) numbers.push([card, name]);
  const hint = gettext("A card is laid only if it leaves me better off than accepting does.");
  const whereCalled = gettext("Only at tables that have this rule.");
  return [
    forcedTick(orders),
    h(
      "div",
      {},
      h("b", {}, gettext("When the table wants my answer")),
      h("small", {}, hint),
      ...situations().map(([key, title]) => situation(atOnce, key, title, stored)),
    ),
    blitzTick(orders),
    tick(orders.catch, (on) => (orders.catch = on), gettext("Catch whoever forgets to call “MAD!”"), whereCalled),
    choice(gettext("Give this number to an X-Mal"), numbers, orders.x_mal_number, (card) => {
      orders.x_mal_number = card;
    }),
    ...tellingOrders(stored),
  ];
}
