/** A game in progress: draws each view, and turns the player's taps into moves. */

import { answeringView, showSlips } from "../correspondence/ahead.js";
import { loadStyles, part } from "../dom.js";
import { Advice } from "./advice.js";
import { CardHelp } from "./card-help.js";
import { showCentre } from "./centre.js";
import { Chooser } from "./chooser.js";
import { showHand } from "./hand.js";
import { listenToKeys } from "./keys.js";
import { addToLog, clearLog, foldLog } from "./log.js";
import { cutShort, followTable, passOver, playOut } from "./moments.js";
import { hideExplanation, hideNote, reveal, warn } from "./notes.js";
import { answersIn, harms, offersFor } from "./offers.js";
import { showPrompt } from "./prompt.js";
import { showSeats, isHit } from "./seats.js";
import { call, offerSound } from "./sound.js";
import { decidedBefore, decidedInThePast, isSecondTap, meantFor, notePast, noteShown } from "./taps.js";
import { gettext } from "./words.js";

const SECOND_TAP_MS = 300;
/** With the time to draw it, a move that gets no answer says so within two seconds. */
const UNANSWERED_MS = 1700;

/** @param {Dealt} view */
const isAsked = ({ table, you, paused }) => !paused && table.asked.includes(you ?? "");

/** @type {Promise<typeof import("./match.js") | null> | undefined} */
let matchPage;

/** Hands a match its views. Without its script, the seats and the log still tell the scores. @param {Dealt} view */
async function followMatch(view) {
  const styles = () => loadStyles(new URL("../css/match.css", import.meta.url));
  matchPage ??= Promise.all([import("./match.js"), styles()]).then(([page]) => page, () => null);
  (await matchPage)?.showMatch(view);
}

/** The board of a page that extends the template table/board.html. */
export class Board {
  /**
   * @param {Dealt} view
   * @param {Source} [source] Without one, the board is only to look at.
   */
  constructor(view, source = {}) {
    /** The game as it stands. */
    this.real = view;
    /** What the hand and the prompt show: the same, unless a plan or an answer ahead is being chosen. */
    this.view = view;
    /** @type {Table | null} What the seats and the centre show during a replay. */
    this.past = null;
    /** Called when the player or a new move cuts a replay short. */
    this.onPresent = () => {};
    this.source = source;
    this.sending = false;
    this.unanswered = false;
    this.sentAt = this.restsUntil = -Infinity;
    /** @type {Chooser | null} */
    this.chooser = null;
    part("board").hidden = false;
    /** @type {import("./calls.js").Calls | null | undefined} Null while it loads. */
    this.calls = undefined;
    this.advice = new Advice(view, source);
    this.help = new CardHelp(this.advice);
    // Its button lies over the hand.
    part("scores").addEventListener("close", () => this.restTaps());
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
    const attacked = isHit(view.table, view.you) && !isHit(this.real.table, view.you);
    if (this.source.deliver && attacked) call("attack");
    else if (this.source.deliver && isAsked(view) && !isAsked(this.real)) call("turn");
    const dealtAnew = view.table.match?.deal !== this.real.table.match?.deal;
    this.real = this.source.deliver ? view : { ...view, offers: [], watching: true };
    this.draw(dealtAnew || (called && this.view.planning !== "plan") ? undefined : this.view.planning);
    if (view.table.match) followMatch(this.real);
  }

  /**
   * Logs, sounds and animates what led to the view that was shown last.
   * @param {GameEvent[]} events
   * @param {boolean} [live] False for old news, which only goes into the log.
   */
  showEvents(events, live = true) {
    addToLog(events, this.real.you, live);
    if (!live) return passOver(events);
    playOut(events, this.real);
    const shown = events.findLast(({ type, cards }) => type === "shown" && cards);
    if (shown?.cards) reveal(shown.text, shown.cards);
  }

  /** Forgets what was told and half chosen, before a view that doesn't follow from the last. */
  clear() {
    this.closeChooser();
    hideNote();
    clearLog();
    cutShort();
    this.advice.refresh();
  }

  /** Draws everything anew. @param {Planning} [planning] What is being chosen for later. */
  draw(planning) {
    const { planner } = this.source;
    const later = planning === "plan" ? planner?.planningView(this.real) : planning && answeringView(this.real);
    const view = later ?? this.real;
    const earlier = this.view.planning ? this.chooser : null;
    this.view = view;
    notePast(Boolean(this.past));
    noteShown(view);
    this.advice.follow(view);
    if (this.chooser && !this.chooser.outlasts(view)) {
      if (this.chooser.view.planning === "plan") hideNote();
      else if (this.chooser.card) warn(gettext("The table changed while you chose. Your card stays in your hand."));
      else if (this.chooser.optional) warn(gettext("The table changed before you confirmed, so nothing was played."));
      this.closeChooser();
    }
    const lying = this.past
      ? { ...view, table: this.past, offers: [], waiting_for: [] }
      : { ...this.real, offers: view.offers };
    part("board").classList.toggle("past", Boolean(this.past));
    part("board").classList.toggle("ranking", view.planning === "plan");
    showSeats(lying);
    showCentre(lying, () => this.act("draw"));
    showPrompt(this);
    showSlips(this);
    showHand(view, { lay: (card) => this.lay(card), flip: (slot) => this.act("flip", { slot }) });
    planner?.show();
    this.openQuestion(earlier);
    followTable(lying);
    if (view.table.call_last_card && this.calls === undefined) this.loadCalls();
    this.calls?.show(lying);
  }

  /** Fetches the buttons to call "MAD!" and to catch. If that fails, the next view tries again. */
  async loadCalls() {
    this.calls = null;
    const styles = loadStyles(new URL("../css/calls.css", import.meta.url));
    const [page] = await Promise.all([import("./calls.js"), styles]).catch(() => []);
    this.calls = page && new page.Calls(this);
    if (page) this.draw(this.view.planning);
  }

  /** @param {Table | null} table A table of the replay, or null for the present. */
  showPast(table) {
    if (!table && !this.past) return;
    this.past = table;
    cutShort();
    this.closeChooser();
    this.draw();
  }

  endReplay() {
    this.onPresent();
    this.showPast(null);
  }

  /** Starts choosing something for later, or stops it. @param {Planning} kind */
  plan(kind) {
    const stops = this.view.planning === kind;
    this.backToPresent();
    if (!stops) this.draw(kind);
    if (this.view.planning === "plan") part("hand").focus({ preventScroll: true });
  }

  backToPresent() {
    this.endReplay();
    this.closeChooser();
    hideNote();
    this.draw();
  }

  /** Opens the chooser if the table has a question for the player. @param {Chooser | null} [earlier] */
  openQuestion(earlier = null) {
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
      advice: this.advice,
      confirms: this.confirms,
      callButton: () => this.calls?.twin,
      send: (move) => (this.view.planning === "plan" || (!decidedInThePast() && this.counts())) && this.send(move),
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
    else if (this.past || this.view.planning) this.backToPresent();
    this.openQuestion();
  }

  /** Ignores a tap that was meant for a sheet which has just closed by itself. */
  restTaps() {
    this.restsUntil = performance.now() + SECOND_TAP_MS;
  }

  /** Whether the tap being handled may become a move. @param {string} [card] */
  counts(card) {
    if (this.sending || decidedBefore(this.restsUntil)) return false;
    if (meantFor(this.view, card)) return true;
    // The second half of a double tap needs no explaining.
    if (decidedBefore(this.sentAt)) return false;
    warn(gettext("The table changed just as you tapped, so nothing was played."));
    return false;
  }

  /** Handles a tap on a card: sends the move, opens the chooser, or explains. @param {string} card */
  lay(card) {
    if (this.chooser?.card === card) return isSecondTap() ? undefined : this.escape();
    if (this.chooser?.pickFromHand(card)) return;
    if (this.view.planning === "plan") return this.source.planner?.tap(card);
    // Whoever hasn't seen the present table gets to see it, and confirms the card.
    const unseen = decidedInThePast();
    if (this.past) this.endReplay();
    if (this.counts(card)) this.begin(card, unseen || harms(this.view, card));
  }

  /**
   * @param {string} card
   * @param {boolean} [confirmed] Whether to ask even if there is nothing to choose.
   */
  begin(card, confirmed = false) {
    if (offersFor(this.view.offers, card).length === 0) {
      if (this.chooser?.optional) this.escape();
      return this.help.explainOwn(card);
    }
    hideNote();
    const chooser = this.choose(card);
    const { steps, move } = chooser.plan;
    if (move && steps.length === 0 && !confirmed && !this.confirms) this.send(move);
    else chooser.open();
  }

  /**
   * Handles a tap on a move without cards.
   * @param {string} type
   * @param {Keys} [keys]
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
    if (this.view.planning === "plan") return this.source.planner?.take(move);
    const card = move.type !== "choose" && move.cards?.[0];
    const tapped = `[data-card="${card}"]:enabled, [data-slot="${move.slot}"], [data-action="${move.type}"]`;
    const leaving = [...part("dock").querySelectorAll(tapped)].at(-1);
    const { planning, at } = this.view;
    const sent = { ...move, ...this.calls?.keysFor(move), at: at ?? "" };
    this.sending = true;
    this.advice.setSending(true);
    this.closeChooser();
    hideNote();
    leaving?.classList.add("leaving");
    part("dock").setAttribute("aria-busy", "true");
    const patience = setTimeout(() => {
      this.unanswered = true;
      showPrompt(this);
    }, UNANSWERED_MS);
    try {
      await (planning ? this.source.handIn?.("answer", move) : this.source.deliver?.(sent));
    } finally {
      clearTimeout(patience);
      [this.sending, this.unanswered, this.sentAt] = [false, false, performance.now()];
      this.advice.setSending(false);
      leaving?.classList.remove("leaving");
      part("dock").removeAttribute("aria-busy");
      const raisesQuestion = card && !planning && !this.real.ahead?.answer && !isAsked(this.real);
      this.draw(raisesQuestion ? "answer" : undefined);
    }
  }
}
