/** A game in progress: draws each view, and turns the player's taps into moves. */

import { imagined, showPlans } from "../correspondence/ahead.js";
import { part } from "../dom.js";
import { Adviser } from "./adviser.js";
import { CardHelp } from "./card-help.js";
import { showCentre } from "./centre.js";
import { Chooser } from "./chooser.js";
import { fly } from "./flights.js";
import { showHand } from "./hand.js";
import { listenToKeys } from "./keys.js";
import { addToLog, clearLog, foldLog } from "./log.js";
import { hideExplanation, hideNote, reveal, warn } from "./notes.js";
import { answersIn, offersFor } from "./offers.js";
import { showPrompt } from "./prompt.js";
import { showSeats, threatened } from "./seats.js";
import { offerSound, sound, soundEvents } from "./sound.js";
import { decidedBefore, decidedInThePast, meantFor, notePast, noteShown } from "./taps.js";
import { gettext } from "./words.js";

/** @typedef {import("./types.js").AheadKind} AheadKind */
/** @typedef {import("./types.js").Dealt} Dealt */
/** @typedef {import("./types.js").Move} Move */

/** @param {Dealt} view */
const isAsked = ({ table, you }) => table.asked.includes(you ?? "");

/** A page that extends the template board.html has one. */
export class Board {
  /**
   * @param {Dealt} view
   * @param {import("./types.js").Source} [source] Without one, the board is only to look at.
   */
  constructor(view, source = {}) {
    /** The game as it stands. */
    this.real = view;
    /** What the hand and the prompt show: the same, unless a move ahead is being chosen. */
    this.view = view;
    /** @type {import("./types.js").Table | null} What the seats and the centre show during a replay. */
    this.past = null;
    /** Called when the player or a new move cuts a replay short. */
    this.onPresent = () => {};
    this.source = source;
    this.sending = false;
    this.sentAt = -Infinity;
    /** @type {Chooser | null} */
    this.chooser = null;
    part("board").hidden = false;
    this.adviser = new Adviser(view, source);
    this.help = new CardHelp(this.adviser);
    foldLog();
    offerSound();
    listenToKeys({ escape: () => this.escape(), explain: () => this.help.explainFocused() }, Boolean(source.deliver));
  }

  get inUse() {
    return Boolean(this.sending || this.view.planning || this.chooser?.optional);
  }

  /** @param {Dealt} view */
  show(view) {
    const called = isAsked(view) && (!isAsked(this.real) || view.at !== this.real.at);
    if (isAsked(view) && !isAsked(this.real)) hideExplanation();
    if (view.seq !== this.real.seq) this.endReplay();
    const attacked = threatened(view.table, view.you) && !threatened(this.real.table, view.you);
    if (this.source.deliver && attacked) sound("attack");
    else if (this.source.deliver && isAsked(view) && !isAsked(this.real)) sound("turn");
    this.real = this.source.deliver ? view : { ...view, offers: [], watching: true };
    this.draw(called ? undefined : this.view.planning);
  }

  /**
   * Tells what led to the view that was shown last.
   * @param {import("./types.js").GameEvent[]} events
   * @param {boolean} [live] False for old news, which only goes into the log.
   */
  tell(events, live = true) {
    addToLog(events, this.real.you, live);
    if (!live) return;
    soundEvents(events);
    fly(events, this.real.you);
    const shown = events.findLast(({ type, cards }) => type === "shown" && cards);
    if (shown?.cards) reveal(shown.text, shown.cards);
  }

  /** Forgets what was told and half chosen, before a view that doesn't follow from the last. */
  clear() {
    this.closeChooser();
    hideNote();
    clearLog();
    this.adviser.refresh();
  }

  /** @param {AheadKind} [planning] */
  draw(planning) {
    const view = planning && this.real.ahead?.offers[planning].length ? imagined(this.real, planning) : this.real;
    const earlier = this.view.planning ? this.chooser : null;
    this.view = view;
    notePast(Boolean(this.past));
    noteShown(view);
    this.adviser.follow(view);
    if (this.chooser && !this.chooser.outlasts(view)) {
      if (this.chooser.card) warn(gettext("The table changed while you chose. Your card stays in your hand."));
      else if (this.chooser.optional) warn(gettext("The table changed before you confirmed, so nothing was played."));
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
    showPlans(view, { plan: (kind) => this.plan(kind), withdraw: (kind) => this.source.handIn?.(kind, null) });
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

  /** Whether a move is sent only once it is confirmed. Not so a move ahead, or one in the seconds of a look. */
  get confirms() {
    return Boolean(this.source.confirms?.()) && !this.view.planning && this.view.table.phase !== "look";
  }

  /** @param {import("./chooser.js").Subject} subject */
  choose(subject) {
    this.closeChooser();
    this.chooser = new Chooser(this.view, subject, {
      adviser: this.adviser,
      confirms: this.confirms,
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
    if (this.chooser?.optional) this.closeChooser();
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
      if (this.chooser?.optional) this.escape();
      return this.help.explainOwn(card);
    }
    hideNote();
    const chooser = this.choose(card);
    const { steps, move } = chooser.plan;
    if (move && steps.length === 0 && !unseen && !this.confirms) this.send(move);
    else chooser.open();
  }

  /**
   * @param {string} type
   * @param {import("./types.js").Keys} [keys]
   */
  act(type, keys) {
    if (decidedInThePast()) return this.endReplay();
    if (!this.counts()) return;
    hideNote();
    const forced = !keys && this.view.offers.length === 1;
    if (this.confirms && !forced) this.choose({ type, ...keys }).open();
    else this.send({ type, ...keys });
  }

  /** @param {Move} move */
  async send(move) {
    const card = move.type !== "choose" && move.cards?.[0];
    const tapped = `[data-card="${card}"]:enabled, [data-slot="${move.slot}"], [data-action="${move.type}"]`;
    const leaving = [...part("dock").querySelectorAll(tapped)].at(-1);
    const { planning, at } = this.view;
    this.sending = true;
    this.adviser.hush(true);
    this.closeChooser();
    hideNote();
    leaving?.classList.add("leaving");
    part("dock").setAttribute("aria-busy", "true");
    try {
      await (planning ? this.source.handIn?.(planning, move) : this.source.deliver?.({ ...move, at: at ?? "" }));
    } finally {
      [this.sending, this.sentAt] = [false, performance.now()];
      this.adviser.hush(false);
      leaving?.classList.remove("leaving");
      part("dock").removeAttribute("aria-busy");
      const raisesQuestion = card && !planning && !this.real.ahead?.answer && !isAsked(this.real);
      this.draw(raisesQuestion ? "answer" : undefined);
    }
  }
}
