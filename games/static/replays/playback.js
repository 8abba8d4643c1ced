/** Shows the board at any move of a game. */

import { part } from "../games/dom.js";
import { Board } from "../games/table/board.js";
import { Positions } from "./positions.js";

/** @import { Position, Table, View } from "../games/table/types.js" */

/** How many moves the log goes back after a jump. */
const LOGGED = 40;

export class Playback {
  /** @param {View} game */
  constructor(game) {
    this.game = game;
    this.positions = new Positions(game.id, "public");
    /** @type {Board | null} */
    this.board = null;
    /** The move on the board, or 0 if the next one must be drawn afresh. */
    this.shown = 0;
    this.asked = 0;
  }

  /** @param {string} viewpoint */
  watchFrom(viewpoint) {
    this.positions = new Positions(this.game.id, viewpoint);
    this.shown = 0;
  }

  /** Gives the position once it is on the board, or null if a later call has overtaken it. @param {number} seq */
  async show(seq) {
    const ticket = ++this.asked;
    const recent = await this.positions.between(Math.max(1, seq - LOGGED), seq);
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
   * @returns {import("../games/table/page-types.js").Dealt}
   */
  viewOf({ seq, hand }, table) {
    const { game, positions } = this;
    // Who is away or stands in today says nothing about then.
    const untimed = { arrived: true, online: null, stand_in: false, vacation_until: null };
    return {
      ...game,
      ...{ seq, hand, table, at: String(seq), offers: [], status: "running", pace: "live", result: null },
      ...{ guard_until: null, orders: null, ahead: null, going_live: null },
      // The tally already counts this game, and would give its end away.
      series: null,
      you: positions.viewpoint in table.seats ? positions.viewpoint : null,
      seats: game.seats.map((player) => ({ ...player, ...untimed })),
      waiting_for: table.asked.map((seat) => ({ seat, deadline: "" })),
    };
  }
}
