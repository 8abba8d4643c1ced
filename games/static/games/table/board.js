/** A game in progress: draws each view, and turns the player's taps into moves. */

import { part } from "../dom.js";
import { showCentre } from "./centre.js";
import { Chooser } from "./chooser.js";
import { showHand } from "./hand.js";
import { explain, hideExplanation, hideNote, warn } from "./notes.js";
import { answersIn, offersFor } from "./offers.js";
import { showPrompt } from "./prompt.js";
import { showSeats } from "./seats.js";
import { meantFor, noteShown } from "./taps.js";
import { gettext } from "./words.js";

/** @typedef {import("./types.js").Dealt} Dealt */
/** @typedef {import("./types.js").Move} Move */

/** Why a card has no offer, as far as that can be said without the rules. @param {Dealt} view */
function whyNot({ table, you }) {
  if (table.phase === "over") return "";
  if (table.phase === "window") return gettext("It can't answer this card. Turns go on once the answers are in.");
  if (!table.asked.includes(you ?? "")) return gettext("It isn't your turn.");
  if (table.drawn) return gettext("After drawing, only the drawn card can be played.");
  return table.question?.text ?? gettext("It can't be played on this card now.");
}

export class Board {
  /**
   * @param {Dealt} view
   * @param {(move: Move) => Promise<void>} deliver Settles when the move's outcome is on the screen.
   */
  constructor(view, deliver) {
    this.view = view;
    this.deliver = deliver;
    this.sending = false;
    /** @type {Chooser | null} */
    this.chooser = null;
  }

  /** @param {Dealt} view */
  show(view) {
    const [was, is] = [this.view, view].map(({ table, you }) => table.asked.includes(you ?? ""));
    if (is && !was) hideExplanation();
    this.view = view;
    noteShown(view);
    if (this.chooser && !this.chooser.outlasts(view)) {
      if (this.chooser.card) warn(gettext("The table changed while you chose. Your card stays in your hand."));
      this.closeChooser();
    }
    showSeats(view);
    showCentre(view, () => this.act("draw"));
    showPrompt(view, (verb) => this.act(verb));
    showHand(view, { lay: (card) => this.lay(card), flip: (slot) => this.act("flip", { slot }) });
    this.putQuestion();
  }

  putQuestion() {
    if (!this.chooser && !this.sending && answersIn(this.view.offers).length) this.choose(null).open();
  }

  /** @param {string | null} card */
  choose(card) {
    this.closeChooser();
    this.chooser = new Chooser(this.view, card, {
      send: (move) => this.counts() && this.send(move),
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
    this.putQuestion();
  }

  /** Whether the tap being handled may become a move. @param {string} [card] */
  counts(card) {
    if (this.sending) return false;
    if (meantFor(this.view, card)) return true;
    warn(gettext("The table changed just as you tapped, so nothing was played."));
    return false;
  }

  /** @param {string} card */
  lay(card) {
    if (this.chooser?.card === card) return this.escape();
    if (!this.counts(card)) return;
    if (offersFor(this.view.offers, card).length === 0) {
      this.escape();
      return explain(card, whyNot(this.view));
    }
    hideNote();
    const chooser = this.choose(card);
    const { steps, move } = chooser.plan;
    if (move && steps.length === 0) this.send(move);
    else chooser.open();
  }

  /**
   * @param {string} type
   * @param {import("./types.js").Keys} [keys]
   */
  act(type, keys) {
    if (this.counts()) this.send({ type, ...keys });
  }

  /** @param {Move} move */
  async send(move) {
    const card = move.type !== "choose" && move.cards?.[0];
    const leaving = [...part("dock").querySelectorAll(`[data-card="${card}"]:enabled`)].at(-1);
    this.sending = true;
    this.closeChooser();
    hideNote();
    leaving?.classList.add("leaving");
    part("dock").setAttribute("aria-busy", "true");
    try {
      await this.deliver({ ...move, at: this.view.at ?? "" });
    } finally {
      this.sending = false;
      leaving?.classList.remove("leaving");
      part("dock").removeAttribute("aria-busy");
      this.putQuestion();
    }
  }
}
