/**
 * The sheet that asks for what a move still lacks. Every choice has a default, and a tap in the last
 * row sends the move, so that most cards take two taps. It says what the move would do as it stands.
 */

import { h, part, show } from "../dom.js";
import { namedFirst, pickField, textField, tileLabel } from "./chooser-fields.js";
import { cardLabel, choiceTitle, moveQuestion, optionLabel } from "./chooser-labels.js";
import { countdown, secondsUntil } from "./countdown.js";
import { defaultsFor, endsGame } from "./defaults.js";
import { answersIn, harms, ofType, offersFor, plan } from "./offers.js";
import { about, cardRow, closeButton } from "./pieces.js";
import { format, gettext, isWild, pointsOf } from "./words.js";

/** @import { Answers, Option, Step } from "./offers.js" */
/**
 * A card to lay, a move without cards that only needs confirming, or null for the table's own question.
 * @typedef {string | Move | null} Subject
 */

const SQUEEZES = ["terse", "over-dock"];
/** How long before a look ends the cards picked so far are sent. */
const LAST_MOMENT_MS = 700;

/** @type {(view: Dealt, subject: Subject) => Offer[]} */
function offersIn({ offers }, subject) {
  if (!subject) return answersIn(offers);
  if (typeof subject === "string") return offersFor(offers, subject);
  return ofType(offers, subject.type).length ? [{ move: subject, fields: {} }] : [];
}

/** The height that a sheet can have between the bar and the dock, for CSS. */
export function headroom() {
  const [above, below] = [".bar", ".overlay"].map((each) => document.querySelector(each)?.getBoundingClientRect());
  return `${(below?.bottom ?? 0) - (above?.bottom ?? 0) - 8}px`;
}

export class Chooser {
  /**
   * @param {Dealt} view
   * @param {Subject} subject
   * @param {object} board
   * @param {import("./advice.js").Advice} board.advice
   * @param {boolean} board.confirms Whether only the button at the end sends the move.
   * @param {() => HTMLElement | undefined} board.callButton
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

  /** The player's clock, if it runs for this choice. */
  get wait() {
    const { waiting_for: waits, you, planning } = this.view;
    return planning ? undefined : waits.find(({ seat }) => seat === you);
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
    if (this.view.table.phase !== "look" || !this.wait) return;
    const sendPicked = () => this.picked.cards?.length && this.send();
    this.lastMoment = setTimeout(sendPicked, secondsUntil(this.wait.deadline) * 1000 - LAST_MOMENT_MS);
  }

  close() {
    clearTimeout(this.lastMoment);
    this.sheet.hidden = true;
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
    // What a Ba would do is known only once it stands for a card, so that choice is never the final tap.
    const needsButton = this.board.confirms || last?.taken?.open || (last?.taken && last.choice === "as");
    const sending = needsButton ? undefined : last;
    const harmful = harms(this.view, this.card);
    const done = this.board.confirms ? gettext("Confirm") : gettext("Done");
    const kind = harmful ? "danger" : "primary";
    const confirm = { class: `button ${kind} confirm`, type: "button", "data-key": "confirm", disabled: !move };
    show(
      this.sheet,
      this.header(move),
      this.previews && (last?.choice !== "as" || last.taken) && this.preview,
      seen && cardRow(seen),
      ...steps.map((step) => this.stepBlock(step, step === sending)),
      !sending && h("button", { ...confirm, click: () => this.send() }, harmful ? gettext("Lay it anyway") : done),
    );
    this.showPreview();
    this.makeRoom();
  }

  /** Hides the card's description, and then covers the dock, if the sheet would else have to scroll. */
  makeRoom() {
    const { sheet } = this;
    sheet.style.setProperty("--headroom", headroom());
    for (const squeeze of SQUEEZES) if (sheet.scrollHeight > sheet.clientHeight) sheet.classList.add(squeeze);
  }

  /** @param {Move | null} move */
  header(move) {
    const { subject, view, wait } = this;
    // A sheet that covers the prompt has to bring its own call, clock and way out.
    const clock = wait && countdown("digits", wait.deadline, undefined, wait.seconds_left);
    const end = [this.board.callButton(), clock, (this.optional || view.planning) && closeButton(this.board.cancel)];
    if (!this.card) {
      const question = subject ? moveQuestion(/** @type {Move} */ (subject), view) : view.table.question?.text;
      return h("header", { class: "about" }, h("h2", {}, question ?? gettext("Your choice")), ...end);
    }
    const card = typeof move?.as === "string" ? move.as : (this.face ?? this.card);
    const points = endsGame(card) && pointsOf(this.view.hand.toSpliced(this.view.hand.indexOf(this.card), 1));
    const score = points === false ? "" : format(gettext("Your points without it: %(points)s"), { points });
    const warning = harms(view, this.card) ? gettext("This card harms you.") : score;
    const remark = view.planning === "plan" ? gettext("For your plan. It isn't laid now.") : warning;
    return h("header", { class: "about" }, ...about(card, remark && h("p", { class: "remark" }, remark)), ...end);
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
    const many = choice === "as" && !folded && !isWild(this.card);
    const title = field && "pick_from" in field ? pickTitle(step, field) : choiceTitle(step);
    return h(
      "fieldset",
      { class: sends ? "step sends" : "step", "data-choice": choice },
      h("legend", { class: folded ? "unseen" : null }, title),
      step.options.length > 1 &&
        h("div", { class: many ? "options many" : "options" }, ...(many ? namedFirst(buttons) : buttons)),
      field && ("text" in field ? textField(this, step, field.text) : pickField(this, step, field)),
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
    // A rank shows its whole face, which has its powers.
    const tile = option.keys.as && (isWild(this.card) ? cardLabel : tileLabel)(value);
    return h("button", { ...attributes, ...onTheWay }, ...(tile || optionLabel(option, step, this.view, this.face)));
  }

  /** @type {(choice: string, option: Option, sends: boolean) => void} */
  take(choice, option, sends) {
    const before = this.plan.steps;
    for (const later of before.slice(before.findIndex((step) => step.choice === choice))) {
      const stays = later.choice !== choice && later.taken?.open && "text" in later.taken.open;
      if (!stays) [this.answers.filled, this.picked].forEach((values) => delete values[later.choice]);
    }
    this.answers.taken[choice] = option.id;
    const isFinal = sends && choice !== "as" && this.plan.steps.at(-1)?.choice === choice && !option.open;
    if (isFinal) return this.send();
    this.draw();
    if (sends) this.focusAnswer();
  }

  /** Takes a tap on the hand for one on the same card in the sheet's list, if it is there. @param {string} card */
  pickFromHand(card) {
    const copies = [...this.sheet.querySelectorAll(`.picks .card[data-value="${CSS.escape(card)}"]`)];
    const copy = copies.find((each) => !each.matches(".taken")) ?? copies[0];
    if (copy instanceof HTMLElement) copy.click();
    return Boolean(copy);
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
