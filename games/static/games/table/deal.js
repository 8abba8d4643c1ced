/** The deal, which each browser shows once. */

import { part } from "../dom.js";
import { holdBack, middle, placeOf, settleOnInput, stackBox } from "./air.js";
import { FAINT, FLIGHT_MS, cardsOf, send } from "./flights.js";
import { sound } from "./sound.js";
import { store, stored } from "./storage.js";

const DEAL = 1;
const DEALING_MS = 1400;
/** At a full table, the others get only some of their cards through the air. */
const MOST_FLIGHTS = 40;
const FRESH_MS = 5000;
const SEEN = "seen-deals";
const MOST_GAMES = 100;

/** @type {(view: Dealt, time: string) => boolean} */
const isRecent = ({ now }, time) => Date.parse(now) - Date.parse(time) < FRESH_MS;

/** Whether no card has moved since the deal. @type {(view: Dealt, events: GameEvent[]) => boolean} */
function isFresh(view, events) {
  const { type, time = "" } = events[0] ?? {};
  const untouched = !events.some((event) => event.seq > DEAL && (event.card ?? event.cards ?? event.count));
  return view.seq === DEAL || (type === "started" && untouched && isRecent(view, time));
}

/**
 * Deals the cards round the table that has just been drawn, if the game or a match's deal has just begun.
 * @param {Dealt} view
 * @param {GameEvent[]} [events] What led to the view, if that is known.
 */
export function showDeal(view, events = []) {
  if (events.some(({ type, seq, time = "" }) => type === "deal_began" && seq === view.seq && isRecent(view, time))) {
    return deal(view);
  }
  if (view.result || !isFresh(view, events)) return;
  const seen = stored(SEEN)?.split(" ") ?? [];
  if (seen.includes(String(view.id))) return;
  store(SEEN, [...seen, view.id].slice(-MOST_GAMES).join(" "));
  deal(view);
}

/** @param {Dealt} view */
function deal({ table, you }) {
  const seats = Object.keys(table.seats).filter((seat) => !table.resigned.includes(seat));
  if (table.direction === "counter") seats.reverse();
  seats.push(...seats.splice(0, seats.indexOf(table.dealer) + 1));
  const stock = middle(stackBox("stock"));
  // A game that begins with a choice shows the hand in the chooser too.
  const offered = cardsOf(part("chooser"));
  const own = [...cardsOf(part("own")), ...(offered.length ? offered : cardsOf(part("hand")))];
  if (offered.length) holdBack(part("hand"), DEALING_MS, FAINT);
  const rounds = Math.max(own.length, ...seats.map((seat) => table.seats[seat].cards));
  const gap = DEALING_MS / (rounds * seats.length);
  const skipped = Math.ceil((rounds * seats.length) / MOST_FLIGHTS);
  for (let round = 0; round < rounds; round++) {
    sound("flick", round * seats.length * gap);
    seats.forEach((seat, index) => {
      const at = (round * seats.length + index) * gap;
      if (seat === you && own[round]) send("back", stock, own[round], at);
      else if (round % skipped === 0) send("back", stock, placeOf(seat, you), at);
    });
  }
  for (const card of cardsOf(part("pile"))) send("back", stock, card, DEALING_MS);
  sound("card", DEALING_MS + FLIGHT_MS);
  settleOnInput(DEALING_MS + FLIGHT_MS);
}
