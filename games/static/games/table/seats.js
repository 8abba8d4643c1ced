/** The other players round the table, and what lies or weighs on each seat. */

import { h, part, showIfChanged } from "../dom.js";
import { isolated } from "../isolation.js";
import { partsOf } from "./by-game.js";
import { timeAllowed, countdown } from "./countdown.js";
import { icon } from "./icons.js";
import { hideNote, note } from "./notes.js";
import { avatar, badge, cardRow, presence } from "./pieces.js";
import { cardCount, cardName, format, gettext, placeSoFar, when } from "./words.js";

/** @import { Child } from "../dom.js" */

const FANNED = 6;
const CROWD = 3;

/** Whether the forecast hits a seat. @type {(table: Dealt["table"], seat: string | null) => boolean} */
export function isHit({ forecast = [] }, seat) {
  return seat !== null && forecast.some(({ hits }) => hits.includes(seat));
}

/** The clocks to show, which stand still in a pause. @param {Dealt} view */
const clocks = (view) => (view.pause?.until ? view.pause.standing : view.waiting_for);

/** Why a seat may keep the others waiting, or who plays it. @type {(view: Dealt, seat: string) => Child} */
function absence({ seats, status, pace, waiting_for: waits, you }, seat) {
  const player = seats.find((each) => each.seat === seat);
  const paused = waits.find((each) => each.seat === seat)?.paused_until;
  if (status !== "running" || !player) return null;
  if (!player.arrived) return badge(null, gettext("not here yet"));
  // A banner tells the player of their own.
  if (player.stand_in) return seat !== you && badge(icon("bot"), gettext("the computer stands in"));
  if (player.vacation_until && pace === "correspondence") {
    const text = format(gettext("on vacation until %(time)s"), { time: when(player.vacation_until) });
    return seat !== you && badge(icon("vacation"), text);
  }
  return paused && badge(icon("clock"), format(gettext("clock paused until %(time)s"), { time: when(paused) }));
}

/** The badges of a seat. @type {(view: Dealt, seat: string) => HTMLElement[]} */
export function statuses(view, seat) {
  const { table, you } = view;
  const held = table.seats[seat];
  if (table.resigned.includes(seat)) return [badge(null, gettext("resigned"))];
  if (table.out.includes(seat)) {
    const place = !table.match && placeSoFar(view, seat);
    return [badge(null, place ? format(gettext("out, place %(place)s"), { place }) : gettext("out"))];
  }
  const losses = view.series?.losses[seat];
  return [
    absence(view, seat),
    losses && badge(null, format(gettext("lost %(count)s×"), { count: losses })),
    ...(partsOf(table).badges?.(held) ?? []),
    held.open && seat === you && !view.watching && badge(icon("eye"), gettext("everybody sees your cards")),
  ].filter((each) => each instanceof HTMLElement);
}

/** @param {number} count */
function hiddenHand(count) {
  const backs = Array.from({ length: Math.min(count, FANNED) }, () => h("i"));
  const attributes = { class: `hand-size ${count === 1 ? "last" : ""}`, role: "img", "aria-label": cardCount(count) };
  return h("span", attributes, h("span", { class: "backs" }, ...backs), h("b", {}, String(count)));
}

/**
 * Another player's open hand. It has two rows at most, however many cards, and a tap lays it out in the note.
 * @type {(player: Sitter, cards: string[]) => HTMLElement}
 */
function openHand({ seat, name }, cards) {
  const title = format(gettext("The hand of %(name)s"), { name: isolated(name ?? "") });
  const layOut = () =>
    note("about", h("div", { "data-hand": seat, "data-cards": String(cards) }, h("h2", {}, title), cardRow(cards)));
  const label = `${title}: ${cards.map(cardName).join(", ")}`;
  const attributes = { class: "open-hand", type: "button", "aria-label": label, "data-key": `hand ${seat}` };
  const button = h("button", { ...attributes, click: layOut }, cardRow(cards));
  button.style.setProperty("--half", String(Math.ceil(cards.length / 2)));
  return button;
}

/** Hides the note if the hand in it has changed, or is hidden again. @param {Table} table */
function dropStaleHand({ seats }) {
  const laidOut = part("note").querySelector("[data-hand]");
  if (!(laidOut instanceof HTMLElement)) return;
  const { hand = "", cards } = laidOut.dataset;
  if (String(seats[hand].open) !== cards) hideNote();
}

/** A seat's score in a match. The highest is marked. @type {(table: Dealt["table"], seat: string) => Child} */
function score({ match, resigned }, seat) {
  if (!match || resigned.includes(seat)) return null;
  const points = match.scores[seat];
  const higher = Object.entries(match.scores).some(([other, each]) => each > points && !resigned.includes(other));
  const kind = points && !higher ? "seat-score highest" : "seat-score";
  return h("span", { class: kind }, String(points), h("span", {}, ` ${gettext("pts")}`));
}

/** @type {(view: Dealt, player: Sitter) => HTMLElement} */
function seatBlock(view, player) {
  const { table } = view;
  const { seat } = player;
  const held = table.seats[seat];
  const wait = clocks(view).find((each) => each.seat === seat);
  const gone = table.out.includes(seat) || table.resigned.includes(seat);
  const hit = isHit(table, seat);
  const ring =
    wait?.deadline && !view.watching && countdown("ring", wait.deadline, timeAllowed(view), wait.seconds_left);
  return h(
    "li",
    { class: `seat ${wait ? "awaited" : ""} ${gone ? "gone" : ""} ${hit ? "hit" : ""}`, "data-seat": seat },
    h(
      "span",
      { class: "who" },
      h("span", { class: "portrait" }, ring, avatar(player)),
      h("span", { class: "name" }, presence(player), h("bdi", {}, player.name)),
      wait && h("span", { class: "unseen" }, gettext("to move")),
      !gone && hiddenHand(held.cards),
      score(table, seat),
    ),
    table.next === seat && h("span", { class: "next" }, gettext("next")),
    ...(partsOf(table).seatCards?.(seat, held, gone, table) ?? []),
    held.open?.length ? openHand(player, held.open) : null,
    player.bot_account && badge(null, gettext("Bot")),
    ...statuses(view, seat),
  );
}

/** Shows the other seats clockwise, starting from the player's left. @param {Dealt} view */
export function showSeats(view) {
  const { seats, table } = view;
  const own = seats.findIndex(({ seat }) => seat === view.you);
  const others = [...seats.slice(own + 1), ...seats.slice(0, Math.max(own, 0))];
  const list = part("seats");
  list.classList.toggle("crowded", others.length > CROWD);
  list.dataset.direction = table.direction;
  const shown = [others, table.seats, table.out, table.resigned, table.forecast, table.next, clocks(view)];
  showIfChanged(list, [shown, table.match?.scores], () => others.map((player) => seatBlock(view, player)));
  dropStaleHand(table);
}
