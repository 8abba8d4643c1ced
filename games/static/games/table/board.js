/** A game in progress: draws each view, and turns the player's taps into moves. */

import { imagined, showPlans } from "../correspondence/ahead.js";
import { part } from "../dom.js";
import { showCentre } from "./centre.js";
import { Chooser } from "./chooser.js";
import { showHand } from "./hand.js";
import { explain, hideExplanation, hideNote, warn } from "./notes.js";
import { answersIn, offersFor } from "./offers.js";
import { showPrompt } from "./prompt.js";
import { showSeats } from "./seats.js";
import { decidedBefore, decidedInThePast, meantFor, notePast, noteShown } from "./taps.js";
import { gettext } from "./words.js";

/** @typedef {import("./types.js").AheadKind} AheadKind */
/** @typedef {import("./types.js").Dealt} Dealt */
/** @typedef {import("./types.js").Move} Move */

/** Why a card has no offer, as far as that can be said without the rules. @param {Dealt} view */
function whyNot({ table, you, planning }) {
  if (table.phase === "over") return "";
  if (planning) return gettext("It can't be handed in for your turn.");
  if (table.phase === "window") return gettext("It can't answer this card. Turns go on once the answers are in.");
  if (!table.asked.includes(you ?? "")) return gettext("It isn't your turn.");
  if (table.drawn) return gettext("After drawing, only the drawn card can be played.");
  return table.question?.text ?? gettext("It can't be played on this card now.");
}

/** @param {Dealt} view */
const isAsked = ({ table, you }) => table.asked.includes(you ?? "");

export class Board {
  /**
   * @param {Dealt} view
   * @param {(move: Move) => Promise<void>} deliver Settles when the move's outcome is on the screen.
   * @param {(kind: AheadKind, move: Move | null) => Promise<void>} handIn The same for a move ahead.
   */
  constructor(view, deliver, handIn) {
    /** The game as it stands. */
    this.real = view;
    /** What the hand and the prompt show: the same, unless a move ahead is being chosen. */
    this.view = view;
    /** @type {import("./types.js").Table | null} What the seats and the centre show during a replay. */
    this.past = null;
    /** Called when the player or a new move cuts a replay short. */
    this.onPresent = () => {};
    this.deliver = deliver;
    this.handIn = handIn;
    this.sending = false;
    this.sentAt = -Infinity;
    /** @type {Chooser | null} */
    this.chooser = null;
  }

  get inUse() {
    return Boolean(this.sending || this.view.planning || this.chooser?.card);
  }

  /** @param {Dealt} view */
  show(view) {
    const called = isAsked(view) && (!isAsked(this.real) || view.at !== this.real.at);
    if (isAsked(view) && !isAsked(this.real)) hideExplanation();
    if (view.seq !== this.real.seq) this.endReplay();
    this.real = view;
    this.draw(called ? undefined : this.view.planning);
  }

  /** @param {AheadKind} [planning] */
  draw(planning) {
    const view = planning && this.real.ahead?.offers[planning].length ? imagined(this.real, planning) : this.real;
    const earlier = this.view.planning ? this.chooser : null;
    this.view = view;
    notePast(Boolean(this.past));
    noteShown(view);
    if (this.chooser && !this.chooser.outlasts(view)) {
      if (this.chooser.card) warn(gettext("The table changed while you chose. Your card stays in your hand."));
      this.closeChooser();
    }
    const cloth = this.past
      ? { ...view, table: this.past, offers: [], waiting_for: [] }
      : { ...this.real, offers: view.offers };
    part("board").classList.toggle("past", Boolean(this.past));
    showSeats(cloth);
    showCentre(cloth, () => this.act("draw"));
    const label = this.past ? gettext("Skip replay") : view.planning && gettext("Not now");
    showPrompt(view, (verb) => this.act(verb), label ? { label, leave: () => this.leaveDetour() } : null);
    showPlans(view, { plan: (kind) => this.plan(kind), withdraw: (kind) => this.handIn(kind, null) });
    showHand(view, { lay: (card) => this.lay(card), flip: (slot) => this.act("flip", { slot }) });
    this.putQuestion(earlier);
  }

  /** @param {import("./types.js").Table | null} table A table of the replay, or null for the present. */
  showPast(table) {
    if (!table && !this.past) return;
    this.past = table;
    this.closeChooser();
    this.draw();
  }

  endReplay() {
    this.onPresent();
    this.showPast(null);
  }

  /** Starts choosing a move ahead, or stops it. @param {AheadKind} kind */
  plan(kind) {
    const stops = this.view.planning === kind;
    this.leaveDetour();
    if (!stops) this.draw(kind);
    if (this.view.planning === "play") part("hand").focus({ preventScroll: true });
  }

  leaveDetour() {
    this.endReplay();
    this.closeChooser();
    hideNote();
    this.draw();
  }

  /** @param {Chooser | null} [earlier] */
  putQuestion(earlier = null) {
    if (this.chooser || this.sending || this.past || answersIn(this.view.offers).length === 0) return;
    this.choose(null).resume(earlier).open();
  }

  /** @param {string | null} card */
  choose(card) {
    this.closeChooser();
    this.chooser = new Chooser(this.view, card, {
      send: (move) => !decidedInThePast() && this.counts() && this.send(move),
      cancel: () => this.escape(),
    });
    return this.chooser;
  }

  closeChooser() {
    const hadFocus = part("chooser").contains(document.activeElement);
    const card = this.chooser?.card;
    this.chooser?.close();
    this.chooser = null;
    const heir = part("dock").querySelector(`[data-card="${card}"]:enabled`) ?? part("hand");
    if (hadFocus && heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }

  escape() {
    hideNote();
    if (this.chooser?.card) this.closeChooser();
    else if (this.past || this.view.planning) this.leaveDetour();
    this.putQuestion();
  }

  /** Whether the tap being handled may become a move. @param {string} [card] */
  counts(card) {
    if (this.sending) return false;
    if (meantFor(this.view, card)) return true;
    // The second half of a double tap needs no explaining.
    if (decidedBefore(this.sentAt)) return false;
    warn(gettext("The table changed just as you tapped, so nothing was played."));
    return false;
  }

  /** @param {string} card */
  lay(card) {
    if (this.chooser?.card === card) return this.escape();
    // Whoever hasn't seen the present table gets to see it, and confirms the card.
    const unseen = decidedInThePast();
    if (this.past) this.endReplay();
    if (!this.counts(card)) return;
    if (offersFor(this.view.offers, card).length === 0) {
      if (this.chooser?.card) this.escape();
      return explain(card, whyNot(this.view));
    }
    hideNote();
    const chooser = this.choose(card);
    const { steps, move } = chooser.plan;
    if (move && steps.length === 0 && !unseen) this.send(move);
    else chooser.open();
  }

  /**
   * @param {string} type
   * @param {import("./types.js").Keys} [keys]
   */
  act(type, keys) {
    if (decidedInThePast()) this.endReplay();
    else if (this.counts()) this.send({ type, ...keys });
  }

  /** @param {Move} move */
  async send(move) {
    const card = move.type !== "choose" && move.cards?.[0];
    const leaving = [...part("dock").querySelectorAll(`[data-card="${card}"]:enabled`)].at(-1);
    const { planning, at } = this.view;
    this.sending = true;
    this.closeChooser();
    hideNote();
    leaving?.classList.add("leaving");
    part("dock").setAttribute("aria-busy", "true");
    try {
      await (planning ? this.handIn(planning, move) : this.deliver({ ...move, at: at ?? "" }));
    } finally {
      [this.sending, this.sentAt] = [false, performance.now()];
      leaving?.classList.remove("leaving");
      part("dock").removeAttribute("aria-busy");
      const raisesQuestion = card && !planning && !this.real.ahead?.answer && !isAsked(this.real);
      this.draw(raisesQuestion ? "answer" : undefined);
    }
  }
}
