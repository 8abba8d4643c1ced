/** A plan while it is being made: the draft, and what taps in the hand do to it. */

import { part } from "../dom.js";
import { request } from "../table/api.js";
import { offersFor } from "../table/offers.js";
import { PlanSheet } from "./plan-sheet.js";
import { cardOf } from "./plan-words.js";
import { clearRanks, focusCard, listenToRanking, markRanks } from "./ranking.js";

export class Planner {
  /**
   * @param {import("../table/board.js").Board} board
   * @param {Perform} perform
   */
  constructor(board, perform) {
    this.board = board;
    this.perform = perform;
    /** @type {Plan | null} */
    this.draft = null;
    /** @type {string | null} The card that the sheet's buttons act on. */
    this.picked = null;
    /** Whether the draft is to be left as a plan. Who only comes for the orders must not get one. */
    this.used = false;
    /** Whether the player has ranked it. Until then it follows the game. */
    this.edited = false;
    /** Where in the list the card goes whose choices are being made. */
    this.place = 0;
    /** @type {PlanSheet | null} */
    this.sheet = null;
    listenToRanking(this);
    const resized = new ResizeObserver(() => this.sheet?.makeRoom());
    for (const id of ["board", "dock"]) resized.observe(part(id));
  }

  get isOpen() {
    return this.draft !== null;
  }

  get ranked() {
    return this.draft?.cards.map(cardOf) ?? [];
  }

  /** Leaves a plan as it is. @param {Plan} plan */
  accept(plan) {
    return this.perform(() => request("PUT", `games/${this.board.real.id}/plan/`, plan));
  }

  /** Opens the sheet on the plan that the slip shows. */
  change() {
    this.used = true;
    this.board.plan("plan");
  }

  /**
   * The view in which the hand is the plan: one of each card, the ranked ones first. Null if there can be none.
   * @type {(view: Dealt) => Dealt | null}
   */
  planningView(view) {
    const start = view.plan?.running ?? view.plan?.suggested;
    if (!view.plan || !start) return null;
    const { offers } = view.plan;
    if (!this.draft) this.used ||= Boolean(view.plan.running);
    this.draft ??= { ...start };
    const held = this.draft.cards.filter((move) => offersFor(offers, cardOf(move)).length);
    // With none of its cards left, it was made for another hand.
    this.edited &&= held.length > 0 || this.draft.cards.length === 0;
    this.draft.cards = this.edited ? held : start.cards;
    const hand = [...new Set([...this.ranked, ...offers.map(({ move }) => cardOf(move)), ...view.hand])];
    const table = { ...view.table, question: null, ...(view.table.chosen && { chosen: [] }) };
    return { ...view, at: "ahead plan", offers, hand, planning: "plan", ranked: this.ranked, table };
  }

  /** Follows the board, which has just drawn the hand. */
  show() {
    const { real, view } = this.board;
    if (view.planning !== "plan" || !this.draft) return this.close();
    if (!this.ranked.includes(this.picked ?? "")) this.picked = null;
    markRanks(this.ranked, [...real.hand, ...(real.table.seats[real.you ?? ""].up ?? [])], this.picked);
    (this.sheet ??= new PlanSheet(this, this.draft)).show();
  }

  close() {
    if (!this.sheet) return;
    const hadFocus = part("plan-sheet").contains(document.activeElement);
    this.sheet.close();
    this.draft = this.picked = this.sheet = null;
    this.used = this.edited = false;
    this.board.restTaps();
    clearRanks();
    if (hadFocus) part("hand").focus({ preventScroll: true });
  }

  /** Picks a ranked card, or ranks another last. @param {string} card */
  tap(card) {
    if (!this.ranked.includes(card)) return this.choose(card, this.ranked.length);
    this.picked = this.picked === card ? null : card;
    this.board.closeChooser();
    this.board.draw("plan");
  }

  /** Asks for a card's choices, if it has any, and then ranks it. @type {(card: string, place: number) => void} */
  choose(card, place) {
    this.place = place;
    this.board.begin(card);
  }

  /** Takes the move that was chosen. @param {Move} move */
  take(move) {
    this.picked = cardOf(move);
    this.put(cardOf(move), move, this.place);
  }

  /** @type {(card: string, onto: string) => void} */
  drop(card, onto) {
    const [from, to] = [card, onto].map((each) => this.ranked.indexOf(each));
    if (to < 0) this.keep(card);
    else if (from < 0) this.choose(card, to);
    else this.shift(card, to - from);
  }

  /** @type {(card: string, by: number) => void} */
  shift(card, by) {
    const from = this.ranked.indexOf(card);
    if (from >= 0) this.put(card, this.draft?.cards[from], Math.max(0, from + by));
  }

  /** @param {string} card */
  keep(card) {
    this.put(card, undefined, 0);
    focusCard(card);
  }

  /** @type {(card: string, move: Move | undefined, place: number) => void} */
  put(card, move, place) {
    if (!this.draft) return;
    const others = this.draft.cards.filter((each) => cardOf(each) !== card);
    this.draft.cards = move ? others.toSpliced(place, 0, move) : others;
    this.used = this.edited = true;
    this.board.closeChooser();
    this.board.draw("plan");
  }
}
