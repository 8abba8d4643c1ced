/** Joins what a game by correspondence has beyond the board: tools, banners, orders and the recap. */

import { dialog, part } from "../dom.js";
import { watchWaiting } from "../site/waiting.js";
import { asProblem } from "../table/api.js";
import { choosePace, showBanners } from "./banners.js";
import { offerUsualOrders, openOrders } from "./orders.js";
import { Recap, fetchSteps, recapStart } from "./recap.js";
import { lastSeen, markSeen } from "./seen.js";
import { showToolbar } from "./toolbar.js";

/** @typedef {import("../table/board.js").Board} Board */
/** @typedef {import("../table/types.js").View} View */

export class Desk {
  /**
   * @param {View} view
   * @param {import("../table/types.js").Errand} errand
   */
  constructor(view, errand) {
    this.view = view;
    this.errand = errand;
    /** @type {Recap | null} */
    this.recap = null;
    /** @type {import("../site/waiting.js").WaitingGame[]} The other games that wait. */
    this.others = [];
    /** @type {Promise<void> | null} */
    this.newcomer = null;
    watchWaiting((games) => {
      this.others = games.filter(({ id }) => id !== view.id);
      this.showTools();
    });
    part("live-confirm").addEventListener("click", () => choosePace(this.view, "live", errand));
    document.addEventListener("visibilitychange", () => this.catchUp());
  }

  /** @type {(view: View, board: Board | null) => void} */
  show(view, board) {
    if (view.last_move !== this.view.last_move || view.pace === "live") this.recap?.close();
    this.view = view;
    if (board) this.recap ??= new Recap(board);
    this.showTools();
    showBanners(view, this.errand);
    if (view.variant.game === "mad" && view.orders?.asked === false) this.newcomer ??= offerUsualOrders(this.errand);
  }

  showTools() {
    const endLive = () => choosePace(this.view, "correspondence", this.errand);
    showToolbar(this.view, this.others, {
      orders: () => openOrders(this.view, this.errand),
      plan: () => {
        this.recap?.close();
        this.recap?.board.plan("play");
      },
      recap: () => this.errand(async () => this.recap?.open(await fetchSteps(this.view), true)),
      pace: () => (this.view.pace === "live" ? endLive() : dialog("live-dialog").showModal()),
    });
  }

  get inSight() {
    return this.view.pace === "correspondence" && !document.hidden;
  }

  /** Call it when moves have been shown as they happened. */
  witnessed() {
    if (this.inSight) markSeen(this.view.id, this.view.seq);
  }

  /** Opens the recap if it has anything that the player hasn't seen. */
  async catchUp() {
    await this.newcomer;
    const { view, recap } = this;
    const seen = Math.max(lastSeen(view.id), recapStart(view));
    if (!recap || !this.inSight || seen >= view.seq) return;
    try {
      const steps = await fetchSteps(view);
      // The player may have been quicker, or another call.
      if (this.view.last_move !== view.last_move || lastSeen(view.id) > seen) return;
      this.witnessed();
      const current = this.view.seq === view.seq && !recap.board.inUse;
      if (steps.some(({ events }) => events[0]?.seq > seen)) recap.open(steps, current);
    } catch (error) {
      // The socket's return brings the next try.
      asProblem(error);
    }
  }
}
