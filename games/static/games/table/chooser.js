/**
 * The sheet that asks for what a move still lacks. Every choice has a default, and a tap in the last
 * row sends the move, so that most cards take two taps. It says what the move would do as it stands.
 */

import { h, part, show } from "../dom.js";
import { cardLabel, choiceTitle, moveQuestion, optionLabel, seatLabel } from "./chooser-labels.js";
import { secondsUntil } from "./countdown.js";
import { defaultsFor, endsGame, readyReasons } from "./defaults.js";
import { answersIn, ofType, offersFor, plan } from "./offers.js";
import { about, cardRow, closeButton } from "./pieces.js";
import { format, gettext, pointsOf } from "./words.js";

/** @import { Answers, Option, Step } from "./offers.js" */
/**
 * A card to lay, a move without cards that only needs confirming, or null for the table's own question.
 * @typedef {string | Move | null} Subject
 */

const MANY = 21;
const SQUEEZES = ["terse", "over-hand"];
/** How long before a look ends the cards picked so far are sent. */
const LAST_MOMENT_MS = 700;

/** @type {(view: Dealt, subject: Subject) => Offer[]} */
function offersIn({ offers }, subject) {
  if (!subject) return answersIn(offers);
  if (typeof subject === "string") return offersFor(offers, subject);
  return ofType(offers, subject.type).length ? [{ move: subject, fields: {} }] : [];
}

/** The height that a sheet can have above the dock, for CSS. */
export function headroom() {
  return `${part("dock").getBoundingClientRect().top - part("board").getBoundingClientRect().top - 10}px`;
}

export class Chooser {
  /**
   * @param {Dealt} view
   * @param {Subject} subject
   * @param {object} board
   * @param {import("./advice.js").Advice} board.advice
   * @param {boolean} board.confirms Whether only the button at the end sends the move.
   * @param {(move: Move) => void} board.send
   * @param {() => void} board.cancel
   */
  constructor(view, subject, board) {
    this.view = view;
    this.subject = subject;
    this.card = typeof subject === "string" ? subject : null;
    /** Whether the player opened it, and so may close it. */
    this.optional = subject !== null;
    this.preview = h("p", { class: "advice", "aria-live": "polite" });
    this.board = board;
    this.sheet = part("chooser");
    /** @type {Answers} */
    this.answers = { taken: {}, filled: {} };
    /** @type {Record<string, number[]>} Which of a list's entries are picked, by choice. */
    this.picked = {};
    this.lastMoment = 0;
  }

  /** The card, or the one that a Ba has been taken as. @returns {string | null} */
  get face() {
    return JSON.parse(this.answers.taken.as ?? "{}").as ?? this.card;
  }

  get plan() {
    return this.planWith({});
  }

  /** @param {Record<string, string>} taken Options that are only being considered, by choice. */
  planWith(taken) {
    const answers = { ...this.answers, taken: { ...this.answers.taken, ...taken } };
    return plan(offersIn(this.view, this.subject), answers, defaultsFor(this.view, this.face));
  }

  get previews() {
    return this.card !== null && this.board.advice.previews;
  }

  /** @param {Record<string, string>} [taken] */
  showPreview(taken = {}) {
    if (this.previews && !this.sheet.hidden) this.board.advice.writePreview(this.preview, this.planWith(taken).move);
  }

  /** Whether it still asks the same thing. A question outlives the answers of other seats. @param {Dealt} view */
  outlasts(view) {
    const [then, now] = [this.view, view].map((each) =>
      JSON.stringify([offersIn(each, this.subject), this.optional ? each.at : each.table.question]),
    );
    return then === now;
  }

  /** Keeps what was picked ahead when the question itself arrives. @param {Chooser | null} earlier */
  resume(earlier) {
    const [then, now] = [earlier, this].map((each) => each && JSON.stringify(offersIn(each.view, each.subject)));
    if (earlier && then === now) [this.answers, this.picked] = [earlier.answers, earlier.picked];
    return this;
  }

  open() {
    this.sheet.hidden = false;
    this.draw();
    // A question that comes up while the player is typing must not be answered by their next space.
    if (!document.activeElement?.matches("#chat-text")) this.focusAnswer();
    const { table, waiting_for: waits, you } = this.view;
    const look = table.phase === "look" && !this.view.planning && waits.find(({ seat }) => seat === you);
    if (!look || !look.deadline) return;
    const sendPicked = () => this.picked.cards?.length && this.send();
    this.lastMoment = setTimeout(sendPicked, secondsUntil(look.deadline) * 1000 - LAST_MOMENT_MS);
  }

  close() {
    clearTimeout(this.lastMoment);
    this.sheet.hidden = true;
    delete this.sheet.dataset.fromHand;
    this.sheet.classList.remove(...SQUEEZES);
    show(this.sheet);
  }

  focusAnswer() {
    const ready = [".sends .taken", ".confirm:enabled", ".options button"]
      .map((selector) => this.sheet.querySelector(selector))
      .find(Boolean);
    if (ready instanceof HTMLElement) ready.focus({ preventScroll: true });
  }

  draw() {
    const { steps, move } = this.plan;
    const last = steps.at(-1);
    const pool = last?.taken?.open && "pick_from" in last.taken.open ? last.taken.open.pick_from : null;
    const { look, question } = this.view.table;
    const seen = !pool && (look?.cards ?? (question?.card ? [question.card] : null));
    const sending = this.board.confirms || last?.taken?.open ? undefined : last;
    const done = this.board.confirms ? gettext("Confirm") : gettext("Done");
    const confirm = { class: "button primary confirm", type: "button", "data-key": "confirm", disabled: !move };
    this.sheet.toggleAttribute("data-from-hand", String(pool?.toSorted()) === String(this.view.hand.toSorted()));
    show(
      this.sheet,
      this.header(move),
      this.previews && this.preview,
      seen && cardRow(seen),
      ...steps.map((step) => this.stepBlock(step, step === sending)),
      !sending && h("button", { ...confirm, click: () => this.send() }, done),
    );
    this.showPreview();
    this.makeRoom();
  }

  /** Hides the card's description, and then the hand, if the sheet would else have to scroll. */
  makeRoom() {
    const { sheet } = this;
    const fits = () => {
      sheet.style.setProperty("--headroom", headroom());
      return sheet.scrollHeight <= sheet.clientHeight;
    };
    for (const squeeze of SQUEEZES) if (!fits() && this.card) sheet.classList.add(squeeze);
    fits();
  }

  /** @param {Move | null} move */
  header(move) {
    const close = closeButton(this.board.cancel);
    if (this.subject && typeof this.subject === "object") {
      return h("header", { class: "about" }, h("h2", {}, moveQuestion(this.subject, this.view)), close);
    }
    if (!this.card) return h("h2", {}, this.view.table.question?.text ?? gettext("Your choice"));
    const card = typeof move?.as === "string" ? move.as : (this.face ?? this.card);
    const points = endsGame(card) && pointsOf(this.view.hand.toSpliced(this.view.hand.indexOf(this.card), 1));
    const score = points === false ? "" : format(gettext("Your points without it: %(points)s"), { points });
    const remark = this.view.planning === "plan" ? gettext("For your plan. It isn't laid now.") : score;
    return h("header", { class: "about" }, ...about(card, remark && h("p", { class: "remark" }, remark)), close);
  }

  /**
   * @param {Step} step
   * @param {boolean} sends Whether a tap in this step sends the move.
   */
  stepBlock(step, sends) {
    const { choice, taken } = step;
    const field = taken?.open;
    const folded = choice === "as" && taken && !sends;
    const buttons = folded ? [this.changeButton(choice)] : step.options.map((each) => this.button(each, step, sends));
    const title = field && "pick_from" in field ? pickTitle(step, field) : choiceTitle(step);
    return h(
      "fieldset",
      { class: sends ? "step sends" : "step", "data-choice": choice },
      h("legend", { class: folded ? "unseen" : null }, title),
      step.options.length > 1 && h("div", { class: "options" }, ...buttons),
      field && ("text" in field ? this.textField(step, field.text) : this.pickField(step, field)),
    );
  }

  /** @param {string} choice */
  changeButton(choice) {
    const click = () => {
      this.answers = { taken: {}, filled: {} };
      this.picked = {};
      this.draw();
      this.focusAnswer();
    };
    return h("button", { class: "option", type: "button", "data-key": choice, click }, gettext("Take another card"));
  }

  /** @type {(option: Option, step: Step, sends: boolean) => HTMLElement} */
  button(option, step, sends) {
    const taken = option.id === step.taken?.id;
    const value = Object.values(option.keys).flat().join(" ");
    const attributes = {
      class: `${option.keys.as ? "card" : "option"} ${taken ? "taken" : ""}`,
      type: "button",
      "aria-pressed": sends ? null : String(taken),
      "data-key": `${step.choice} ${option.id}`,
      "data-explain": option.keys.as ? value : null,
      "data-value": value,
      click: () => this.take(step.choice, option, sends),
    };
    // A tap here is final, so what it would do is shown on the way to it.
    const consider = () => this.showPreview({ [step.choice]: option.id });
    const point = (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && consider();
    const leave = () => this.showPreview();
    const onTheWay = sends && !option.keys.as ? { focus: consider, pointerenter: point, mouseleave: leave } : {};
    return h("button", { ...attributes, ...onTheWay }, ...optionLabel(option, step, this.view, this.face));
  }

  /** @type {(choice: string, option: Option, sends: boolean) => void} */
  take(choice, option, sends) {
    const before = this.plan.steps;
    for (const later of before.slice(before.findIndex((step) => step.choice === choice))) {
      const stays = later.choice !== choice && later.taken?.open && "text" in later.taken.open;
      if (!stays) [this.answers.filled, this.picked].forEach((values) => delete values[later.choice]);
    }
    this.answers.taken[choice] = option.id;
    if (sends && this.plan.steps.at(-1)?.choice === choice && !option.open) return this.send();
    this.draw();
    if (sends) this.focusAnswer();
  }

  /** @type {(step: Step, limit: number) => HTMLElement} */
  textField({ choice, value }, limit) {
    /** @type {HTMLInputElement} */
    const input = h("input", {
      value: String(value),
      maxlength: limit,
      enterkeyhint: "send",
      "aria-label": gettext("Your own words"),
      focus: () => input.select(),
      input: () => say(input.value),
      keydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && this.send(),
    });
    const ready = readyReasons().map((reason) =>
      h("button", { class: "option", type: "button", click: () => say((input.value = reason)) }, reason),
    );
    /** @param {string} words */
    const say = (words) => {
      this.answers.filled[choice] = words;
      for (const button of ready) {
        button.ariaPressed = String(button.classList.toggle("taken", button.textContent === words));
      }
    };
    say(String(value));
    return h("div", { class: "options reasons" }, ...ready, input);
  }

  /** @type {(step: Step, field: PickFrom) => HTMLElement} */
  pickField({ choice, value }, field) {
    const pool = field.pick_from;
    const picked = this.picked[choice] ?? /** @type {string[]} */ (value).map((entry) => pool.indexOf(entry));
    const many = pool.length > MANY;
    const buttons = pool.map((entry, index) => {
      // In a long list, one button stands for all copies of a card, and each tap takes one more.
      const copies = many ? [...pool.keys()].filter((each) => pool[each] === entry) : [index];
      if (copies[0] !== index) return null;
      const count = copies.filter((copy) => picked.includes(copy)).length;
      const click = () => {
        const free = count < field.max ? copies.find((copy) => !picked.includes(copy)) : undefined;
        const next = free === undefined ? picked.filter((each) => !copies.includes(each)) : [...picked, free];
        this.picked[choice] = next.slice(-field.max);
        this.answers.filled[choice] = this.picked[choice].map((each) => pool[each]);
        // A look lasts seconds, which leaves no time to confirm.
        if (this.view.table.phase === "look" && next.length === field.max) this.send();
        else this.draw();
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
      return h("button", attributes, ...(choice === "cards" ? cardLabel(entry) : seatLabel(entry, this.view)));
    });
    return h("div", { class: many ? "options picks many" : "options picks" }, ...buttons);
  }

  send() {
    const { move, steps } = this.plan;
    if (move) return this.board.send(move);
    const lacking = steps.find(({ taken }) => taken?.open);
    const block = this.sheet.querySelector(`[data-choice="${lacking?.choice}"]`);
    const control = block?.querySelector("input") ?? block?.querySelector("button");
    block?.classList.add("lacking");
    control?.focus();
  }
}

/** @type {(step: Step, field: PickFrom) => string} */
function pickTitle(step, { min, max }) {
  const text = min === max ? gettext("%(picked)s of %(max)s") : gettext("%(picked)s of up to %(max)s");
  return `${choiceTitle(step)} ${format(text, { picked: /** @type {string[]} */ (step.value).length, max })}`;
}
