/** Shows the board at any move of a game. */

import { part } from "../games/dom.js";
import { request } from "../games/table/api.js";
import { Board } from "../games/table/board.js";

/** How many moves the log goes back after a jump. */
const LOGGED = 40;
const PAGE = 100;

export class Playback {
  /** @param {View} game */
  constructor(game) {
    this.game = game;
    /** A seat, "public" or "all". */
    this.viewpoint = "public";
    /** @type {Map<string, Promise<Position[]>>} The pages of positions that were asked for, by their path. */
    this.pages = new Map();
    /** @type {Board | null} */
    this.board = null;
    /** The move on the board, or 0 if the next one must be drawn afresh. */
    this.shown = 0;
    this.asked = 0;
  }

  /** @param {string} viewpoint */
  watchFrom(viewpoint) {
    this.viewpoint = viewpoint;
    this.shown = 0;
  }

  /** Fetches a page of positions, unless that has been done. @param {number} number */
  page(number) {
    const path = `games/${this.game.id}/positions/?seat=${this.viewpoint}&after=${number * PAGE}`;
    const page = this.pages.get(path) ?? request("GET", path).then(({ moves }) => moves);
    this.pages.set(path, page);
    page.catch(() => this.pages.delete(path));
    return page;
  }

  /** The positions of move `last` and of those that the log shows before it. @param {number} last */
  async upTo(last) {
    const first = Math.max(1, last - LOGGED);
    const numbers = new Set([first, last].map((seq) => Math.floor((seq - 1) / PAGE)));
    const pages = await Promise.all([...numbers].map((number) => this.page(number)));
    return pages.flat().filter(({ seq }) => first <= seq && seq <= last);
  }

  /** Gives the position once it is on the board, or null if a later call has overtaken it. @param {number} seq */
  async show(seq) {
    const ticket = ++this.asked;
    const recent = await this.upTo(seq);
    const position = recent.at(-1);
    if (ticket !== this.asked || !position) return null;
    const follows = this.shown > 0 && seq === this.shown + 1;
    const view = position.table && this.viewOf(position, position.table);
    if (view) this.board ??= new Board(view);
    if (!follows) this.board?.clear();
    if (view) this.board?.show(view);
    part("board").hidden = !view;
    this.board?.showEvents((follows ? [position] : recent).flatMap(({ events }) => events), follows && Boolean(view));
    this.shown = seq;
    document.body.dataset.move = String(seq);
    return position;
  }

  /**
   * @param {Position} position
   * @param {Table} table
   * @returns {Dealt}
   */
  viewOf({ seq, hand }, table) {
    const { game, viewpoint } = this;
    // Who is away or stands in today says nothing about then.
    const untimed = { arrived: true, online: null, stand_in: false, vacation_until: null };
    const seats = game.seats.map((player) => {
      const computer = player.taken_over && seq < player.taken_over.seq && player.taken_over.computer;
      return { ...player, ...untimed, ...(computer && { name: computer, bot: true, bot_account: false }) };
    });
    return {
      ...game,
      ...{ seq, hand, table, at: String(seq), offers: [], status: "running", pace: "live", result: null },
      ...{ guard_until: null, orders: null, ahead: null, going_live: null, paused: false, pause: null },
      // The tally already counts this game, and would give its end away.
      series: null,
      you: viewpoint in table.seats ? viewpoint : null,
      seats,
      waiting_for: table.asked.map((seat) => ({ seat, deadline: "" })),
    };
  }
}
