/** The one sheet for all that happens while the player is away: the plan, moves ahead and the orders. */

import { h, part, show, showIfChanged } from "../dom.js";
import { request } from "../table/api.js";
import { partsOf } from "../table/by-game.js";
import { headroom } from "../table/chooser.js";
import { offersFor } from "../table/offers.js";
import { button, closeButton } from "../table/pieces.js";
import { cardName, gettext, ngettext } from "../table/words.js";
import { movesAhead } from "./ahead.js";
import { choice, refusal, tick } from "./orders-form.js";
import { planInWords } from "./plan-words.js";

const FEW_CARDS = [1, 2, 3, 4, 5];

/** @type {(plan: Plan, key: "rival_cards" | "own_cards", label: string) => HTMLElement} */
function condition(plan, key, label) {
  /** @type {[number | null, string][]} */
  const counts = [[null, gettext("Never")]];
  for (const count of FEW_CARDS) counts.push([count, ngettext("At %(count)s card", "At %(count)s cards", count)]);
  return choice(label, counts, plan[key], (count) => (plan[key] = count));
}

/** What the table wants of the player, if anything. @type {(view: Dealt, used: boolean) => string} */
function call({ table, you }, used) {
  if (!table.asked.includes(you ?? "")) return "";
  if (table.phase !== "turn") return gettext("The table waits for your answer.");
  return used ? gettext("It is your turn. Once saved, the plan counts for it too.") : gettext("It is your turn now.");
}

export class PlanSheet {
  /**
   * @param {import("./planner.js").Planner} planner
   * @param {Plan} draft
   */
  constructor(planner, draft) {
    const view = planner.board.real;
    this.planner = planner;
    this.draft = draft;
    this.route = `games/${view.id}/`;
    /** What the player knew on opening the sheet, which covers the table. */
    this.reported = view.plan?.report ?? [];
    /** @type {Orders | null} Once they have been edited. */
    this.orders = null;
    this.everywhere = false;
    this.line = h("p", { class: "line", "aria-live": "polite" });
    this.use = tick(planner.used, (on) => (planner.used = on), gettext("Play my turns by this plan"));
    this.ahead = h("div");
    this.ordersPart = h("div", { class: "orders" });
    this.tools = h("div", { class: "tools" });
    this.status = h("p", { role: "status" });
    this.lately = h("p", { class: "lately", role: "status" });
    const title = h("h2", { id: "plan-title" }, gettext("While you are away"));
    const conditions = [
      condition(draft, "rival_cards", gettext("Call me when somebody is nearly out")),
      condition(draft, "own_cards", gettext("Call me when I am nearly out")),
    ];
    const body = h(
      "div",
      { class: "orders body", change: () => this.show() },
      h("header", {}, title, closeButton(() => planner.board.backToPresent())),
      this.use,
      this.line,
      ...conditions,
      ...partsOf(view.table).planFields(draft, view.table),
      h("small", {}, gettext("When a turn waits for you, the others can guess that you hold a card outside the plan.")),
      this.ahead,
      h("h3", {}, gettext("Standing orders")),
      this.ordersPart,
    );
    const save = button("save", "small primary", gettext("Save"), () => this.save(save));
    show(part("plan-sheet"), body, h("footer", {}, this.lately, this.status, this.tools, save));
    part("plan-sheet").hidden = false;
    this.loadOrders();
  }

  close() {
    part("plan-sheet").hidden = true;
    show(part("plan-sheet"));
  }

  show() {
    const { board, picked, used } = this.planner;
    const { real: view } = board;
    const forced = (this.orders ?? view.orders?.orders)?.forced_moves;
    const without = forced ? gettext("Only forced moves are made for you.") : gettext("Every turn waits for you.");
    const words = used ? planInWords(this.draft, view) : without;
    const news = [...(view.plan?.report ?? []).filter((line) => !this.reported.includes(line)), call(view, used)];
    Object.assign(this.use.querySelector("input") ?? {}, { checked: used });
    showIfChanged(this.line, words, () => [words]);
    showIfChanged(this.lately, news, () => [news.join(" ").trim()]);
    showIfChanged(this.ahead, view.ahead && [view.ahead.play, view.ahead.answer], () => movesAhead(view, board.source));
    const hint = gettext("Drag your cards into order, or tap one.");
    showIfChanged(this.tools, picked, () => (picked ? this.cardTools(picked) : [h("small", {}, hint)]));
    this.makeRoom();
  }

  makeRoom() {
    part("plan-sheet").style.setProperty("--headroom", headroom());
  }

  /** @param {string} card */
  cardTools(card) {
    const { planner } = this;
    const offers = offersFor(planner.board.view.offers, card);
    const hasChoices = offers.length > 1 || Object.keys(offers[0].fields).length > 0;
    /** @type {(key: string, sign: string, label: string, by: number) => HTMLElement} */
    const arrow = (key, sign, label, by) =>
      Object.assign(button(key, "small", sign, () => planner.shift(card, by)), { ariaLabel: label, title: label });
    const choose = () => planner.choose(card, planner.ranked.indexOf(card));
    return [
      h("span", { class: "unseen" }, cardName(card)),
      arrow("earlier", "‹", gettext("Earlier"), -1),
      arrow("later", "›", gettext("Later"), 1),
      button("keep", "small", gettext("Leave to me"), () => planner.keep(card)),
      hasChoices && button("choose", "small", gettext("Choices"), choose),
    ];
  }

  /** @param {"GET" | "DELETE"} [method] With DELETE, the game goes back to the player's defaults. */
  async loadOrders(method = "GET") {
    /** @type {GameOrders} */
    let stored;
    try {
      stored = await request(method, `${this.route}orders/`);
    } catch (error) {
      const again = button("again", "small", gettext("Try again"), () => this.loadOrders(method));
      return show(this.ordersPart, refusal(error), again);
    }
    [this.orders, this.everywhere] = [null, false];
    this.ordersPart.onchange = () => (this.orders = stored.orders);
    const whose = stored.own
      ? gettext("This game has orders of its own.")
      : gettext("This game follows your default orders.");
    const back = button("defaults", "small quiet", gettext("Go back to my defaults"), () => this.loadOrders("DELETE"));
    show(
      this.ordersPart,
      h("p", { class: "soft" }, `${whose} ${gettext("Nobody else sees them.")} `, stored.own && back),
      ...partsOf(this.planner.board.real.table).orderFields(stored),
      tick(false, (on) => (this.everywhere = on), gettext("Make these my default orders")),
    );
  }

  /** Stays open if that fails, so that nothing is lost. @param {HTMLElement} control */
  async save(control) {
    const { planner, route, orders, everywhere } = this;
    if (control.ariaDisabled) return;
    control.ariaDisabled = "true";
    try {
      if (orders) await request("PUT", everywhere ? "me/orders/" : `${route}orders/`, orders);
      if (everywhere) await request("DELETE", `${route}orders/`);
      await (planner.used ? request("PUT", `${route}plan/`, this.draft) : request("DELETE", `${route}plan/`));
    } catch (error) {
      control.ariaDisabled = null;
      return show(this.status, refusal(error));
    }
    await planner.perform(async () => {});
    if (planner.sheet === this) planner.board.backToPresent();
  }
}
