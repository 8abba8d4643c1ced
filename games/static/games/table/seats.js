/** The other players round the table, and what lies or weighs on each seat. */

import { cardFace } from "../cards/faces.js";
import { colourShape } from "../cards/strokes.js";
import { h, part, showIfChanged } from "../dom.js";
import { allowance, countdown } from "./countdown.js";
import { icon } from "./icons.js";
import { dropStaleHand, openHand } from "./open-hand.js";
import { avatar, cardPicture, cardRow, presence } from "./pieces.js";
import { cardCount, format, gettext, ngettext, said, when } from "./words.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("./types.js").Dealt} Dealt */
/** @typedef {import("./types.js").Holding} Holding */

export const SLOTS = [1, 2, 3];
const FANNED = 6;
const CROWD = 3;

/** @type {(table: Dealt["table"], seat: string | null) => boolean} */
export function threatened({ forecast = [] }, seat) {
  return seat !== null && forecast.some(({ hits }) => hits.includes(seat));
}

/** @type {(mark: Child, text: string) => HTMLElement} */
const badge = (mark, text) => h("span", { class: "status", title: text }, mark, h("span", {}, text));

/** Why a seat may keep the others waiting, or who plays it. @type {(view: Dealt, seat: string) => Child} */
function absence({ seats, status, pace, waiting_for: waits, you }, seat) {
  const sitter = seats.find((each) => each.seat === seat);
  const paused = waits.find((each) => each.seat === seat)?.paused_until;
  if (status !== "running" || !sitter) return null;
  if (!sitter.arrived) return badge(null, gettext("not here yet"));
  // A banner tells the player of their own.
  if (sitter.stand_in) return seat !== you && badge(icon("bot"), gettext("the computer stands in"));
  if (sitter.vacation_until && pace === "correspondence") {
    const text = format(gettext("on vacation until %(time)s"), { time: when(sitter.vacation_until) });
    return seat !== you && badge(icon("vacation"), text);
  }
  return paused && badge(icon("plan"), format(gettext("clock paused until %(time)s"), { time: when(paused) }));
}

/**
 * @param {Dealt} view
 * @param {string} seat
 */
export function statuses(view, seat) {
  const { table, you } = view;
  const { skips, barred, banned, demands = [], open } = table.seats[seat];
  if (table.resigned.includes(seat)) return [badge(null, gettext("resigned"))];
  if (table.out.includes(seat)) {
    return [badge(null, format(gettext("out, place %(place)s"), { place: table.out.indexOf(seat) + 1 }))];
  }
  const losses = view.series?.losses[seat];
  const demand = format(gettext("must make %(colours)s"), { colours: demands.map(said).join(", ") });
  return [
    absence(view, seat),
    losses && badge(null, format(gettext("lost %(count)s×"), { count: losses })),
    skips && badge(icon("skip"), ngettext("skips %(count)s turn", "skips %(count)s turns", skips)),
    barred && badge(icon("barred"), gettext("can't blitz")),
    banned &&
      badge(icon("lock"), ngettext("no specials for %(count)s round", "no specials for %(count)s rounds", banned)),
    demands.length && badge(colourShape(demands[0]), demand),
    open && seat === you && !view.watching && badge(icon("eye"), gettext("everybody sees your cards")),
  ].filter((each) => each instanceof HTMLElement);
}

/** Shithead's three face-down cards, with the face-up ones on top. @param {Holding} holding */
function tableCards({ up = [], down }) {
  if (!down) return null;
  const slots = SLOTS.map((slot) => {
    const blind = { class: "card", role: "img", "aria-label": gettext("Face-down card") };
    const beneath = down.includes(slot) && h("span", blind, cardFace("back"));
    return h("span", { class: "slot" }, beneath, up[slot - 1] && cardPicture(up[slot - 1], "up"));
  });
  return h("span", { class: "slots" }, ...slots);
}

/** @param {string[]} cards Face down on the table, and known only to a replay. */
export function blindCards(cards) {
  return cards.length > 0 && h("span", { class: "blind" }, h("small", {}, gettext("Face down")), cardRow(cards));
}

/** @param {number} count */
function hiddenHand(count) {
  const backs = Array.from({ length: Math.min(count, FANNED) }, () => h("i"));
  const attributes = { class: count === 1 ? "holding last" : "holding", role: "img", "aria-label": cardCount(count) };
  return h("span", attributes, h("span", { class: "backs" }, ...backs), h("b", {}, String(count)));
}

/** @type {(view: Dealt, sitter: import("./types.js").Sitter) => HTMLElement} */
function seatBlock(view, sitter) {
  const { table } = view;
  const { seat } = sitter;
  const holding = table.seats[seat];
  const wait = view.waiting_for.find((each) => each.seat === seat);
  const gone = table.out.includes(seat) || table.resigned.includes(seat);
  const hit = threatened(table, seat);
  const ring = wait?.deadline && !view.watching && countdown("ring", wait.deadline, allowance(view));
  return h(
    "li",
    { class: `seat ${wait ? "awaited" : ""} ${gone ? "gone" : ""} ${hit ? "hit" : ""}`, "data-seat": seat },
    h(
      "span",
      { class: "who" },
      h("span", { class: "portrait" }, ring, avatar(sitter)),
      h("span", { class: "name" }, presence(sitter), h("bdi", {}, sitter.name)),
      wait && h("span", { class: "unseen" }, gettext("to move")),
      !gone && hiddenHand(holding.cards),
    ),
    !gone && tableCards(holding),
    holding.blind && blindCards(holding.blind),
    holding.open?.length ? openHand(sitter, holding.open) : null,
    sitter.bot_account && badge(null, gettext("Bot")),
    ...statuses(view, seat),
  );
}

/** Left to right is clockwise, starting from the player's left. @param {Dealt} view */
export function showSeats(view) {
  const { seats, table } = view;
  const own = seats.findIndex(({ seat }) => seat === view.you);
  const others = [...seats.slice(own + 1), ...seats.slice(0, Math.max(own, 0))];
  const list = part("seats");
  list.classList.toggle("crowded", others.length > CROWD);
  list.dataset.direction = table.direction;
  const shown = [others, table.seats, table.out, table.resigned, table.forecast, view.waiting_for];
  showIfChanged(list, shown, () => others.map((sitter) => seatBlock(view, sitter)));
  dropStaleHand(table);
}
