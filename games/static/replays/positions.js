/** A game's positions from one viewpoint, fetched a page at a time as they are needed. */

import { request } from "../games/table/api.js";

/** @import { Position } from "../games/table/types.js" */

const PAGE = 100;

export class Positions {
  /**
   * @param {number} game
   * @param {string} viewpoint A seat, "public" or "all".
   */
  constructor(game, viewpoint) {
    this.game = game;
    this.viewpoint = viewpoint;
    /** @type {Map<number, Promise<Position[]>>} */
    this.pages = new Map();
  }

  /** From move `first` to move `last`, which are at most a page apart. @param {number} first @param {number} last */
  async between(first, last) {
    const numbers = new Set([first, last].map((seq) => Math.floor((seq - 1) / PAGE)));
    const pages = await Promise.all([...numbers].map((number) => this.page(number)));
    return pages.flat().filter(({ seq }) => first <= seq && seq <= last);
  }

  /** @param {number} number */
  page(number) {
    const path = `games/${this.game}/positions/?seat=${this.viewpoint}&after=${number * PAGE}`;
    const page = this.pages.get(number) ?? request("GET", path).then(({ moves }) => moves);
    this.pages.set(number, page);
    page.catch(() => this.pages.delete(number));
    return page;
  }
}
