/** The row of tools under a game by correspondence. Each keeps its place, so that no tap lands on another. */

import { h, part, showIfChanged } from "../dom.js";
import { icon } from "../table/icons.js";
import { gettext } from "../table/words.js";
import { recapStart } from "./recap.js";

/** @typedef {Record<"plan" | "recap" | "pace", () => void>} Tools */

const KEYS = { plan: "A O", recap: "R", pace: null };

/** @type {(view: View, others: import("../site/waiting.js").WaitingGame[], tools: Tools) => void} */
export function showToolbar(view, others, tools) {
  const live = view.pace === "live";
  part("toolbar").hidden = !view.you || (live && !view.going_live);
  /** @type {[keyof Tools, string, unknown, unknown?][]} Its name and label, whether it works, and whether it is on. */
  const states = [
    ["plan", gettext("Plan"), view.plan?.suggested, view.plan?.running],
    ["recap", gettext("Replay"), !live && recapStart(view) < view.seq],
    ["pace", live ? gettext("End live") : gettext("Go live"), view.going_live?.needed.includes(view.you ?? ""), live],
  ];
  const shown = states.map(([name, label, works, on]) => ({ name, label, disabled: !works, on: Boolean(on) }));
  const next = others[0] && new URL(others[0].url, location.href).pathname;
  const idle = !view.waiting_for.some(({ seat }) => seat === view.you);
  const link = next ? { href: next, class: idle && "beckons" } : { role: "link", "aria-disabled": "true" };
  showIfChanged(part("toolbar"), [shown, next, others.length, idle], () => [
    ...shown.map(({ name, label, disabled, on }) => {
      const attributes = { type: "button", class: on && "on", "data-key": name, disabled, click: tools[name] };
      return h("button", { ...attributes, "aria-keyshortcuts": KEYS[name] }, icon(name), label);
    }),
    h(
      "a",
      { ...link, "data-key": "next", "aria-keyshortcuts": "N" },
      icon("next"),
      gettext("Next game"),
      next && h("b", {}, String(others.length)),
    ),
  ]);
}
