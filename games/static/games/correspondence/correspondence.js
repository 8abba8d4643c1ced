/** What a game by correspondence has beyond the board: tools, banners, the plan and the recap. */

import { dialog, part } from "../dom.js";
import { watchWaiting } from "../site/waiting.js";
import { asProblem } from "../table/api.js";
import { store, stored } from "../table/storage.js";
import { choosePace, showBanners } from "./banners.js";
import { Planner } from "./planner.js";
import { Recap, fetchSteps, recapStart } from "./recap.js";
import { showToolbar } from "./toolbar.js";
import { isUnasked, offerUsualOrders } from "./usual-orders.js";

/** @import { Board } from "../table/board.js" */

/** Stores the last move of each game that this browser has shown, so that a recap starts by itself only once. */
const SEEN = "seen-moves";
const MOST_GAMES = 500;

/** @returns {[number, number][]} */
function allSeen() {
  try {
    return JSON.parse(stored(SEEN) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {number} game */
const lastSeen = (game) => new Map(allSeen()).get(game) ?? 0;

/** @type {(game: number, seq: number) => void} */
function markSeen(game, seq) {
  const others = allSeen().filter(([id]) => id !== game);
  store(SEEN, JSON.stringify([...others, [game, seq]].slice(-MOST_GAMES)));
}

export class Correspondence {
  /**
   * @param {View} view
   * @param {Perform} perform
   */
  constructor(view, perform) {
    this.view = view;
    this.perform = perform;
    /** @type {Recap | null} */
    this.recap = null;
    /** @type {import("../site/waiting.js").WaitingGame[]} The other games that wait, from the next one round. */
    this.others = [];
    /** @type {Promise<void> | null} */
    this.ordersQuestion = null;
    this.catchingUp = false;
    watchWaiting((games) => {
      const here = games.findIndex(({ id }) => id === view.id);
      this.others = [...games.slice(here + 1), ...games.slice(0, Math.max(here, 0))];
      this.showTools();
    });
    part("live-confirm").addEventListener("click", () => choosePace(this.view, "live", perform));
    document.addEventListener("visibilitychange", () => this.catchUp());
  }

  /** @type {(view: View, board: Board | null) => void} */
  show(view, board) {
    const justEnded = view.result && !this.view.result;
    if (view.last_move !== this.view.last_move || view.pace === "live" || justEnded) this.recap?.close();
    this.view = view;
    if (board) this.recap ??= new Recap(board);
    if (board) board.source.planner ??= new Planner(board, this.perform);
    this.showTools();
    showBanners(view, this.perform);
    const defaults = view.orders?.own === false && view.orders;
    if (defaults && isUnasked(defaults)) this.ordersQuestion ??= offerUsualOrders(defaults.orders, this.perform);
  }

  showTools() {
    const endLive = () => choosePace(this.view, "correspondence", this.perform);
    showToolbar(this.view, this.others, {
      plan: () => {
        this.recap?.close();
        this.recap?.board.plan("plan");
      },
      recap: () => this.perform(async () => this.recap?.open(await fetchSteps(this.view), true)),
      pace: () => (this.view.pace === "live" ? endLive() : dialog("live-dialog").showModal()),
    });
  }

  get inSight() {
    return this.view.pace === "correspondence" && !document.hidden;
  }

  /** Notes that the player has seen the moves so far, unless the page is out of sight. */
  markShown() {
    if (this.inSight) markSeen(this.view.id, this.view.seq);
  }

  /** Takes in moves that were made while the player looked on. An open recap gets them too. */
  async follow() {
    this.markShown();
    const { view, recap } = this;
    if (!recap?.isOpen) return;
    const steps = await fetchSteps(view).catch(asProblem);
    if (Array.isArray(steps) && this.view.seq === view.seq && recap.isOpen) recap.extend(steps);
  }

  /** Opens the recap if it has anything that the player hasn't seen. It would push a result aside. */
  async catchUp() {
    await this.ordersQuestion;
    const { view, recap } = this;
    const seen = Math.max(lastSeen(view.id), recapStart(view));
    if (!recap || view.result || !this.inSight || seen >= view.seq || this.catchingUp) return;
    this.catchingUp = true;
    // If that fails, the socket's return brings the next try.
    const steps = await fetchSteps(view).catch(asProblem);
    this.catchingUp = false;
    // The player may have been quicker.
    if (!Array.isArray(steps) || this.view.last_move !== view.last_move || this.view.result) return;
    this.markShown();
    const isCurrent = this.view.seq === view.seq;
    // Whoever is called by their plan has come for a decision.
    const plays = isCurrent && !recap.board.inUse && !view.plan?.stopped && !dialog("scores").open;
    if (steps.some(({ events }) => events[0]?.seq > seen)) recap.open(steps, plays);
    if (!isCurrent) await this.follow();
  }
}
