/** Standing orders as a form in plain words, for one game or as the account's defaults. */

import { h, show } from "../dom.js";
import { asProblem, request } from "../table/api.js";
import { button } from "../table/pieces.js";
import { gettext } from "../table/words.js";

/** @typedef {(stored: GameOrders) => HTMLElement[]} Fields A form's inputs, which edit the orders in place. */

/**
 * @typedef {object} FormOptions What differs between a game's orders and the defaults.
 * @property {(orders: Orders) => Promise<string>} save Gives the words that confirm it.
 * @property {Fields} fields
 * @property {HTMLElement} [above]
 * @property {HTMLElement} [below]
 */

const MOST_ANSWERS = 10;
const MOST_CARDS = 200;
const USUAL_ANSWER = "verteidiger";
const USUAL_DRAW = 3;

/** The usual orders: key, words, and what to know about each. */
export const usualOrders = () => /** @type {const} */ ([
  [
    "blitz_identical",
    gettext("Blitz an identical number for me"),
    gettext("Whenever I hold the twin of the number card on top."),
  ],
  [
    "accept_without_answer",
    gettext("Accept at once when I hold no answer"),
    gettext("The speed can tell the others that I hold none."),
  ],
  [
    "wait_only_if_concerned",
    gettext("Don't wait for me unless it hits me"),
    gettext("Do wait if I can answer a last card, a Joker or Wüll einer."),
  ],
]);

/** @type {(checked: boolean, set: (checked: boolean) => void, ...words: (Node | string)[]) => HTMLElement} */
export function tick(checked, set, ...words) {
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", checked, change: () => set(box.checked) });
  return h("label", { class: "order" }, box, h("span", {}, ...words));
}

/** @type {(label: string, choices: CardChoice[], card: string, set: (card: string) => void) => HTMLElement} */
function cardSelect(label, choices, card, set) {
  // A default may name a card that this game's deck lacks.
  const all = choices.some((each) => each.card === card) ? choices : [...choices, { card, name: card }];
  const options = all.map((each) => h("option", { value: each.card, selected: each.card === card }, each.name));
  /** @type {HTMLSelectElement} */
  const select = h("select", { change: () => set(select.value) }, ...options);
  return h("label", { class: "which" }, h("b", {}, label), select);
}

/** @type {(answer: AnswerOrder, choices: CardChoice[], remove: () => void) => HTMLElement} Edits `answer` in place. */
function answerBlock(answer, choices, remove) {
  const amount = h("input", {
    type: "number",
    min: 1,
    max: MOST_CARDS,
    value: answer.draw ?? USUAL_DRAW,
    required: true,
    disabled: !answer.draw,
    "aria-label": gettext("Number of cards"),
    input: () => setDraw(true),
  });
  /** @param {boolean} wanted */
  function setDraw(wanted) {
    amount.disabled = !wanted;
    answer.draw = wanted ? amount.valueAsNumber : null;
  }
  const [before, after] = gettext("I would draw %(count)s or more").split("%(count)s");
  return h(
    "li",
    {},
    cardSelect(gettext("Answer with"), choices, answer.card, (card) => (answer.card = card)),
    h("b", {}, gettext("when")),
    tick(Boolean(answer.draw), setDraw, before, amount, after),
    tick(answer.lose_hand, (on) => (answer.lose_hand = on), gettext("I would lose my hand")),
    tick(answer.going_out, (on) => (answer.going_out = on), gettext("someone else goes out or ends the game")),
    button("remove", "small quiet", gettext("Remove"), remove),
  );
}

/** @type {(answers: AnswerOrder[], choices: CardChoice[]) => HTMLElement} Edits `answers` in place. */
function answerList(answers, choices) {
  const list = h("ol", { class: "answers bare" });
  const add = button("add", "small", gettext("Add an answer"), () => {
    const card = choices.some((choice) => choice.card === USUAL_ANSWER) ? USUAL_ANSWER : choices[0].card;
    answers.push({ card, draw: USUAL_DRAW, lose_hand: false, going_out: false });
    draw();
    list.lastElementChild?.querySelector("select")?.focus();
    list.lastElementChild?.scrollIntoView({ block: "center" });
  });
  function draw() {
    const blocks = answers.map((answer, index) =>
      answerBlock(answer, choices, () => {
        answers.splice(index, 1);
        draw();
        add.focus();
      }),
    );
    show(list, ...blocks);
    add.hidden = answers.length >= MOST_ANSWERS || choices.length === 0;
  }
  draw();
  const hint = h("small", {}, gettext("The first answer that applies, with a card that I hold, is laid."));
  return h("div", {}, h("b", {}, gettext("Answer with a card for me")), hint, list, add);
}

/** @type {(orders: Orders, key: ReturnType<usualOrders>[number][0], words: string, hint: string) => HTMLElement} */
export const orderTick = (orders, key, words, hint) =>
  tick(orders[key], (on) => (orders[key] = on), h("b", {}, words), h("small", {}, hint));

/** @type {Fields} */
export function allOrders({ orders, choices }) {
  const numbers = [{ card: "", name: gettext("None") }, ...choices.numbers];
  return [
    ...usualOrders().map(([key, words, hint]) => orderTick(orders, key, words, hint)),
    answerList(orders.answers, choices.answers),
    cardSelect(gettext("Give this number to an X-Mal"), numbers, orders.x_mal_number ?? "", (card) => {
      orders.x_mal_number = card || null;
    }),
  ];
}

/** @type {(stored: GameOrders, options: FormOptions) => HTMLElement} */
function ordersForm(stored, { save, fields, above, below }) {
  const status = h("p", { role: "status" });
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    try {
      show(status, await save(stored.orders));
    } catch (error) {
      show(status, refusal(error));
    }
  }
  return h(
    "form",
    { class: "orders", submit, input: () => show(status) },
    above,
    ...fields(stored),
    below,
    h("footer", {}, h("button", { class: "button primary" }, gettext("Save orders")), status),
  );
}

/** @param {unknown} error */
const refusal = (error) => h("strong", { class: "refusal" }, asProblem(error).message);

/** @type {(holder: HTMLElement, route: string, options: (stored: GameOrders) => FormOptions) => Promise<void>} */
export async function editOrders(holder, route, options) {
  try {
    const stored = await request("GET", route);
    show(holder, ordersForm(stored, options(stored)));
  } catch (error) {
    show(holder, refusal(error));
  }
}
