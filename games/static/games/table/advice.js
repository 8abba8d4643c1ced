/**
 * What a card would do now, or why it can't be laid. The words come from the board's source when they are
 * first wanted. Nothing ever waits for them, and those for a table that has moved on are dropped.
 */

import { h } from "../dom.js";
import { pause } from "../pauses.js";
import { defaultsFor } from "./defaults.js";
import { offersFor, plan } from "./offers.js";
import { gettext } from "./words.js";

/** @typedef {{kind: "why-not" | "would" | "harm", text: string}} Sentence */

/** A pointer that passes over a card, or goes straight on to lay it, asks nothing of the server. */
const LINGER_MS = 80;

/** Why a card has no offer, as far as that can be said without the rules. @param {Dealt} view */
function whyNot({ table, you, planning, watching }) {
  if (table.phase === "over" || watching) return "";
  if (planning) return gettext("It can't be laid on your turn.");
  if (table.phase === "window") return gettext("It can't answer this card. Turns go on once the answers are in.");
  if (!table.asked.includes(you ?? "")) return gettext("It isn't your turn.");
  if (table.drawn) return gettext("After drawing, only the drawn card can be played.");
  return table.question?.text ?? gettext("It can't be played on this card now.");
}

/** @param {Dealt} view */
const moment = ({ seq, at, table }) => `${seq} ${at} ${table.weekday}`;

export class Advice {
  /**
   * @param {Dealt} view
   * @param {Source} source
   */
  constructor(view, source) {
    this.view = view;
    this.source = source;
    /** @type {Map<string, Promise<any>>} What has been asked about this view. */
    this.asked = new Map();
    /** @type {Map<HTMLElement, () => Promise<Sentence>>} The lines that follow the view, and how each is filled. */
    this.lines = new Map();
    this.sending = false;
  }

  /** Brings the lines up to date with a new view. @param {Dealt} view */
  follow(view) {
    const movedOn = moment(view) !== moment(this.view);
    this.view = view;
    if (movedOn) this.refresh();
  }

  /** Says whether a move is on its way. Meanwhile nothing is asked. @param {boolean} sending */
  setSending(sending) {
    this.sending = sending;
    if (!sending) this.refresh();
  }

  /** Asks anew for the lines that are still there once the view has been drawn. */
  refresh() {
    this.asked.clear();
    queueMicrotask(() => {
      for (const [line, advise] of this.lines) {
        line.replaceChildren();
        if (line.isConnected) this.write(line, advise);
        else this.lines.delete(line);
      }
    });
  }

  /**
   * A line about a card that the player holds, which stays true as the game goes on.
   * @param {string} card
   */
  lineOnCard(card) {
    const line = h("p", { class: "advice" });
    this.write(line, () => this.onCard(card));
    return line;
  }

  /** @type {(line: HTMLElement, move: Move | null) => void} */
  writePreview(line, move) {
    this.write(line, () => this.onMove(move));
  }

  /** @type {(line: HTMLElement, advise: () => Promise<Sentence>) => Promise<void>} */
  async write(line, advise) {
    const { view } = this;
    this.lines.set(line, advise);
    line.ariaBusy = "true";
    const wanted = () => line.isConnected && this.lines.get(line) === advise && moment(view) === moment(this.view);
    await pause(LINGER_MS);
    if (this.sending || !wanted()) return;
    const { kind, text } = await advise();
    if (!wanted()) return;
    line.ariaBusy = null;
    line.replaceChildren();
    line.dataset.kind = kind;
    if (text && kind !== "why-not") line.append(h("b", {}, gettext("If you lay it:")), " ");
    if (text) line.append(text);
  }

  /** @type {(card: string) => Promise<Sentence>} */
  async onCard(card) {
    const { view } = this;
    const offers = offersFor(view.offers, card);
    if (offers.length) return this.onMove(plan(offers, { taken: {}, filled: {} }, defaultsFor(view, card)).move);
    const held = [...view.hand, ...(view.table.seats[view.you ?? ""]?.up ?? [])].includes(card);
    if (!held) return { kind: "why-not", text: "" };
    const answer = await this.ask("hints", () => this.source.hints?.());
    return { kind: "why-not", text: answer?.hints[card]?.text || whyNot(view) };
  }

  /** @type {(move: Move | null) => Promise<Sentence>} */
  async onMove(move) {
    const [at, seq] = [this.view.at ?? "", this.view.seq];
    const answer = move && (await this.ask(JSON.stringify(move), () => this.source.preview?.({ ...move, at }, seq)));
    return { kind: answer?.harms ? "harm" : "would", text: answer?.text ?? "" };
  }

  /** Whether moves can be previewed. A move ahead has no table yet to be tried on. */
  get previews() {
    return Boolean(this.source.preview) && !this.view.planning;
  }

  /**
   * Makes a request, once for each view. The game can be played without advice, so a failure only means none.
   * @template {{at: string | null}} T
   * @param {string} question
   * @param {() => Promise<T> | undefined} request
   * @returns {Promise<T | null>}
   */
  async ask(question, request) {
    const { at, planning, watching } = this.view;
    if (planning || watching) return null;
    if (!this.asked.has(question)) this.asked.set(question, Promise.resolve(request()));
    try {
      const answer = await this.asked.get(question);
      return answer?.at === at ? answer : null;
    } catch {
      this.asked.delete(question);
      return null;
    }
  }
}
