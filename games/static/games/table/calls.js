/** Calling "MAD!" and catching: a button beside the last cards, and one on each seat that owes its call. */

import { h, part } from "../dom.js";
import { announce } from "./announcer.js";
import { sound } from "./sound.js";
import { format, gettext, nameOf } from "./words.js";

export class Calls {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    /** The player has pressed the button, and the call goes with their next card. */
    this.armed = false;
    this.sending = false;
    /** @type {Map<string, HTMLElement>} What lies on other seats. It outlives their redrawing, as a press must. */
    this.marks = new Map();
    this.note = h("small");
    const attributes = { id: "call", type: "button", "aria-keyshortcuts": "M", hidden: true };
    this.button = h("button", { ...attributes, click: () => this.call() }, h("b", {}, "MAD!"), " ", this.note);
    part("held").append(this.button);
    /** Its twin in the chooser, which shows while that covers the hand. */
    this.twin = h("button", { ...attributes, id: "call-too", click: () => this.call() }, h("b", {}, "MAD!"));
    const keys = board.source.deliver ? [["M", gettext("call “MAD!”")], ["C", gettext("catch")]] : [];
    const hints = keys.flatMap(([key, words]) => [" ", h("span", {}, h("kbd", {}, key), " ", words)]);
    document.querySelector(".shortcuts")?.append(...hints);
  }

  /** What to add to a move that is about to be sent. @type {(move: Move) => false | {call: "yes"}} */
  keysFor({ type }) {
    return this.armed && this.board.real.offers.some(({ move }) => move.call && move.type === type) && { call: "yes" };
  }

  /** A second press doesn't take the call back, so a double tap is as good as one. */
  call() {
    if (!this.armed) sound("flick");
    this.armed = true;
    this.showOwn();
  }

  /** Neither move waits for another, or depends on what the table has done meanwhile. @param {Move} move */
  async send(move) {
    if (this.sending) return;
    this.sending = true;
    await this.board.source.deliver?.({ ...move, at: this.board.real.at ?? "" });
    this.sending = false;
    this.showOwn();
  }

  /** @param {Dealt} shown The table on the screen, which can be one of the past. */
  show(shown) {
    this.showOwn();
    const { you, table, watching } = this.board.real;
    const plays = you && !watching && shown.table === table && ![...table.out, ...table.resigned].includes(you);
    const marks = new Map();
    for (const [seat, { call }] of Object.entries(shown.table.seats)) {
      const block = part("seats").querySelector(`[data-seat="${seat}"]`);
      if (!block || table.phase === "over" || !(call === "made" || (call && plays))) continue;
      const key = `${seat} ${call}`;
      const mark = this.marks.get(key) ?? (call === "made" ? sticker() : this.catchButton(seat));
      if (mark.parentElement !== block) block.append(mark);
      marks.set(key, mark);
    }
    for (const [key, mark] of this.marks) if (!marks.has(key)) mark.remove();
    this.marks = marks;
  }

  showOwn() {
    const { real, view, past } = this.board;
    const call = real.table.seats[real.you ?? ""]?.call;
    const isDue = real.hand.length === 2;
    // The button may have been pressed while the card was on its way.
    if (this.armed && call === "owed" && !this.sending) {
      this.armed = false;
      this.send({ type: "call" });
    }
    this.armed &&= isDue || call === "owed";
    const hidden = Boolean(!(isDue || call) || real.watching || view.planning === "plan" || past);
    if (this.button.hidden && !hidden && isDue) announce([gettext("Two cards left: call “MAD!” with the next one.")]);
    for (const button of [this.button, this.twin]) {
      button.hidden = hidden;
      button.ariaPressed = String(this.armed || call === "made");
    }
    this.note.textContent = call === "made" ? gettext("called") : this.armed ? gettext("with next card") : "";
  }

  /** @param {string} seat */
  catchButton(seat) {
    const name = nameOf(this.board.real, seat);
    announce([format(gettext("%(name)s hasn't called “MAD!”, and can be caught."), { name })]);
    const label = format(gettext("Catch! %(name)s hasn't called “MAD!”"), { name });
    const attributes = { class: "catch", type: "button", "aria-label": label, "aria-keyshortcuts": "C", title: label };
    const click = () => this.send({ type: "catch", target: seat });
    return h("button", { ...attributes, "data-key": `catch ${seat}`, click }, h("b", {}, gettext("Catch!")));
  }
}

const sticker = () => h("b", { class: "called", role: "img", "aria-label": gettext("has called “MAD!”") }, "MAD!");
