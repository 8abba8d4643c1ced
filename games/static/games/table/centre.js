/** The middle of the table: the stock, the game's own pile, and the forecast. */

import { cardFace } from "../cards/faces.js";
import { h, part, showIfChanged } from "../dom.js";
import { isolated } from "../isolation.js";
import { announceState } from "./announcer.js";
import { partsOf } from "./by-game.js";
import { isHit } from "./seats.js";
import { format, gettext } from "./words.js";

/** @param {Dealt} view */
function forecastBubble({ table, you }) {
  const outcomes = table.forecast?.filter(({ text }) => text) ?? [];
  const heading = gettext("If nobody answers");
  announceState("forecast", outcomes.length ? [`${heading}:`, ...outcomes.map(({ text }) => text)] : []);
  if (outcomes.length === 0) return null;
  const reason = table.chain?.findLast(({ keys }) => keys?.reason)?.keys?.reason;
  return h(
    "div",
    { class: isHit(table, you) ? "bubble at-you" : "bubble", tabindex: 0, "data-key": "forecast" },
    h("small", {}, heading),
    // Where the bubble has to scroll, what concerns the player is what they see.
    ...outcomes.map(({ hits, text }) => h("p", { class: you && hits.includes(you) ? "own" : null }, text)),
    reason && h("q", {}, isolated(reason)),
  );
}

/**
 * @param {Dealt} view
 * @param {() => void} draw Called for a tap on the stock.
 */
export function showCentre(view, draw) {
  const { table } = view;
  const { stock } = table;
  const canDraw = view.offers.some(({ move }) => move.type === "draw");
  showIfChanged(part("stock"), [stock, canDraw], () => [
    // The button beside the prompt does the same, and is the one for keyboards.
    h("div", { class: canDraw ? "stack ready" : "stack", click: canDraw && draw }, stock > 0 && cardFace("back")),
    h("span", { class: "caption" }, format(gettext("Stock: %(count)s"), { count: stock })),
  ]);
  partsOf(table).showPile(view);
  showIfChanged(part("forecast"), [table.forecast, table.chain], () => [forecastBubble(view)]);
}
