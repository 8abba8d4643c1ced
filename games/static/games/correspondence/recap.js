/** "Since your last move": what happened, as a list of sentences and step by step on the table. */

import { h, part, show } from "../dom.js";
import { reducedMotion } from "../table/air.js";
import { request } from "../table/api.js";
import { eventsToLog } from "../table/log.js";
import { cutShort, playOut } from "../table/moments.js";
import { gettext } from "../table/words.js";

/** @typedef {{table: Table | null, events: GameEvent[]}} Step A move with words, and the table that it left. */

const DEAL = 1;
const MOST_MOVES = 100;
/** A long absence is replayed faster. */
const WHOLE_MS = 12000;
const STEP_MS = { least: 500, most: 1300 };

/** The move after which the player's recap begins. @param {View} view */
export const recapStart = (view) => Math.max(view.last_move ?? view.seq, DEAL, view.seq - MOST_MOVES);

/**
 * Fetches the recap's steps. The first is the table before them all.
 * @param {View} view
 * @returns {Promise<Step[]>}
 */
export async function fetchSteps(view) {
  const { start, moves } = await request("GET", `games/${view.id}/replay/?after=${recapStart(view)}`);
  /** @type {Step[]} */
  const steps = [{ table: start, events: [] }];
  for (const { table, events } of /** @type {Step[]} */ (moves)) {
    if (eventsToLog(events).length) steps.push({ table, events });
    else steps[steps.length - 1].table = table;
  }
  return steps;
}

export class Recap {
  /** @param {import("../table/board.js").Board} board */
  constructor(board) {
    this.board = board;
    /** @type {Step[]} */
    this.steps = [];
    /** The step on the table. The last one is the present. */
    this.at = 0;
    this.timer = 0;
    board.onPresent = () => this.mark(this.last);
    part("recap-back").addEventListener("click", () => this.goTo(this.at - 1));
    part("recap-on").addEventListener("click", () => this.goTo(this.at + 1));
    part("recap-close").addEventListener("click", () => this.close());
  }

  get last() {
    return this.steps.length - 1;
  }

  get isOpen() {
    return !part("recap").hidden;
  }

  /** Lists the steps, and marks the newest. @param {Step[]} steps */
  extend(steps) {
    this.steps = steps;
    const lines = steps.slice(1).map(({ events }) => eventsToLog(events).map(({ text }) => text).join(" "));
    const told = lines.length ? lines : [gettext("Nothing has happened yet.")];
    show(part("recap-lines"), ...told.map((line) => h("li", {}, line)));
    part("recap").hidden = false;
    this.goTo(this.last);
  }

  /**
   * @param {Step[]} steps
   * @param {boolean} played Whether the table goes through them by itself. It never does with reduced motion.
   */
  open(steps, played) {
    this.extend(steps);
    if (played && this.last > 0 && !reducedMotion.matches) this.playFrom(0);
    else part("recap-lines").scrollTop = 0;
  }

  close() {
    if (!this.isOpen) return;
    this.goTo(this.last);
    if (part("recap").contains(document.activeElement)) part("hand").focus({ preventScroll: true });
    part("recap").hidden = true;
  }

  /** @param {number} at */
  playFrom(at) {
    this.goTo(at);
    if (at === this.last) return;
    const ms = Math.max(STEP_MS.least, Math.min(WHOLE_MS / this.last, STEP_MS.most));
    this.timer = setTimeout(() => this.playFrom(at + 1), ms);
  }

  /** @param {number} at */
  goTo(at) {
    const step = this.steps[at];
    if (!step) return;
    const forwards = at === this.at + 1;
    this.board.showPast(at < this.last ? step.table : null);
    this.mark(at);
    if (forwards && step.table) playOut(step.events, { ...this.board.real, table: step.table, watching: true });
    else cutShort();
  }

  /** Marks a step's line in the list. @param {number} at */
  mark(at) {
    clearTimeout(this.timer);
    this.at = at;
    const list = part("recap-lines");
    [...list.querySelectorAll("li")].forEach((line, index) => {
      line.ariaCurrent = index + 1 === at ? "step" : null;
      line.classList.toggle("to-come", at < this.last && index + 1 > at);
      if (index + 1 === Math.max(at, 1)) list.scrollTop = line.offsetTop + line.offsetHeight - list.clientHeight;
    });
    // A disabled button would drop the keyboard's focus.
    part("recap-back").ariaDisabled = String(at === 0);
    part("recap-on").ariaDisabled = String(at === this.last);
  }
}
