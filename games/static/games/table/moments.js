/** Plays events out, one after the other, in motion and sound. */

import { part } from "../dom.js";
import { burst, holdBack, hurry, middle, placeOf, settle, settleOnInput, shout, stackBox } from "./air.js";
import { forgetAttacks, moveAttacks, showAttacks } from "./attacks.js";
import { FAINT, FLIGHT_MS, SUSPENSE_MS, burn, cardsOf, carry, land, pileAsItWas, sweep, turnOver } from "./flights.js";
import { sound, vibrate } from "./sound.js";
import { format, gettext, nameOf } from "./words.js";

const MOST_EVENTS = 12;
/** Nothing begins later, however much has happened. */
const LATEST_MS = 2400;
/** How long the result waits after the last event has been played out, and how long in all. */
const LAST_LOOK_MS = { usual: 700, most: 2400 };

/**
 * @typedef {object} Stage
 * @property {Dealt} view
 * @property {(seat?: string | null) => import("./air.js").Point} place
 * @property {Element[]} lying The cards of the pile that nothing has flown to yet.
 * @property {Element[]} hand The same for the player's hand.
 * @property {Element} [swept] A copy of the pile, for the event that takes it away.
 */
/** @typedef {(event: GameEvent, stage: Stage, at: number) => number} Play Gives the time for the next event. */

/** @param {GameEvent} event */
const facesOf = ({ card, as, cards, count = 0 }) => (card ? [as ?? card] : (cards ?? Array(count).fill("back")));

/** @param {"pile" | "stock"} id */
const atStack = (id) => middle(stackBox(id));

/** @type {Play} */
function lay(event, { view, place, lying }, at) {
  const verb = event.blitz ? "blitz" : event.verb;
  // The next answer can be a matter of a second, so a shout leaves the pile and the hand in sight.
  const mouth = event.seat === view.you ? atStack("stock") : place(event.seat);
  if (verb === "blitz") shout(gettext("Blitz!"), mouth, at);
  if (verb === "defend") shout(gettext("Defended!"), mouth, at, "cool");
  sound(verb === "blitz" ? "blitz" : verb === "defend" ? "defence" : "card", at);
  const { as, cards } = event;
  return land(place(event.seat), as && cards ? cards.map(() => as) : facesOf(event), lying, at);
}

/** @type {(from: (event: GameEvent, stage: Stage) => import("./air.js").Point) => Play} */
const receive = (from) => (event, stage, at) => {
  const hand = event.seat === stage.view.you ? stage.hand : [];
  return carry(from(event, stage), stage.place(event.seat), facesOf(event), at, hand);
};

const fromPile = receive(() => atStack("pile"));
const fromSeat = receive(({ from }, { place }) => place(from));

/** @type {Play} */
function tryBlind(event, { view, place, lying, hand }, at) {
  if (event.type === "flipped" && event.seat === view.you && hand.length) {
    // The hand was empty, so any card in it gives the outcome away.
    holdBack(part("hand"), at + SUSPENSE_MS);
    settleOnInput(at + SUSPENSE_MS);
  }
  return turnOver(event.type === "flipped" ? place(event.seat) : atStack("stock"), event, lying, at);
}

/** @type {Play} */
function goOut({ seat }, { view, place }, at) {
  if (seat === view.result?.loser) return at;
  const own = seat === view.you && !view.seats.some((each) => each.seat === seat && each.stand_in);
  const where = own ? { x: middle(part("board").getBoundingClientRect()).x, y: innerHeight * 0.62 } : place(seat);
  const words = format(gettext("%(name)s is out!"), { name: nameOf(view, seat ?? "") });
  burst("streamer", where, own ? 40 : 14, own ? 260 : 90, own ? 1500 : 1000, at);
  shout(own ? gettext("You're out!") : words, where, at, own ? "good loud" : "good");
  sound(own ? "fanfare" : "out", at);
  if (own && !view.watching) vibrate("out");
  return at + 300;
}

/** @type {(words: () => string, kind: string, tone: "call" | "blitz") => Play} */
const cry = (words, kind, tone) => ({ from, seat }, { view, place }, at) => {
  const mouth = (from ?? seat) === view.you ? atStack("stock") : place(from ?? seat);
  burst("spark", mouth, 12, 90, 600, at);
  shout(words(), mouth, at, kind);
  sound(tone, at);
  return at;
};

/** @type {Partial<Record<GameEvent["type"], Play>>} */
const PLAYS = {
  laid: lay,
  played: lay,
  flipped: tryBlind,
  gambled: tryBlind,
  drew: receive(() => atStack("stock")),
  dealt: fromPile,
  took: fromPile,
  gave: fromSeat,
  handed: fromSeat,
  purged: (event, { place }, at) => carry(place(event.seat), atStack("stock"), facesOf(event), at),
  burned: (_, { swept }, at) => burn(swept, at + (at < FLIGHT_MS ? FLIGHT_MS / 2 : 0)),
  picked_up(event, stage, at) {
    sweep(stage.swept, { opacity: [1, 1, 0] }, 250, at);
    return fromPile(event, stage, at);
  },
  went_out: goOut,
  called: cry(() => "MAD!", "loud", "call"),
  caught: cry(() => gettext("Caught!"), "bad", "blitz"),
};

/**
 * Plays out what led to a view that has just been drawn.
 * @type {(events: GameEvent[], view: Dealt) => void}
 */
export function playOut(events, view) {
  const { table, you } = view;
  const dealt = events.find(({ type }) => type === "started" || type === "deal_began")?.seq ?? -1;
  const shown = events.filter(({ type, seq }) => type in PLAYS && seq !== dealt).slice(-MOST_EVENTS);
  if (shown.length) hurry();
  const sweeper = shown.findLast(({ type }) => type === "burned" || type === "picked_up");
  const ends = events.some(({ type }) => type === "ended");
  const hidden = ends && shown.length > 0 && !part("pile").offsetWidth;
  const lastPile = table.pile.map((laid) => (typeof laid === "string" ? laid : (laid.as ?? laid.card)));
  const bygone = (sweeper || hidden) && pileAsItWas(table.game, sweeper?.cards ?? lastPile);
  /** @type {Stage} */
  const stage = {
    view,
    place: (seat) => placeOf(seat, you),
    lying: [...(bygone ? cardsOf(bygone) : []), ...cardsOf(part("pile"))],
    hand: cardsOf(part("hand")),
  };
  const landed = moveAttacks(events, table);
  const lastLaid = shown.findLastIndex(({ type }) => type === "laid");
  let at = 0;
  shown.forEach((event, index) => {
    const begins = Math.min(index > lastLaid ? Math.max(at, landed) : at, LATEST_MS);
    at = PLAYS[event.type]?.(event, { ...stage, swept: (event === sweeper && bygone) || undefined }, begins) ?? at;
  });
  const over = Math.min(at + LAST_LOOK_MS.usual, LAST_LOOK_MS.most);
  if (bygone && !sweeper) sweep(bygone, { opacity: [1, 0] }, 200, over - 100);
  if (hidden) makeResultWait(over);
  if (ends) sound("end", shown.length ? over : 0);
}

/** Keeps the result faint while the last move is seen. A touch or a key brings it at once. @param {number} ms */
function makeResultWait(ms) {
  holdBack(part("result"), ms, FAINT / 2);
  settleOnInput(ms);
}

/** Follows a table that has just been drawn. @param {Dealt} view */
export function followTable(view) {
  // The last move of a game needs their places when they are gone.
  stackBox("pile");
  stackBox("stock");
  showAttacks(view);
}

/** Ends what is being played out, for a table that doesn't follow from the last. */
export function cutShort() {
  settle();
  forgetAttacks();
}

/** Takes in old news. The deal's may come while that is still being shown. @param {GameEvent[]} events */
export function passOver(events) {
  if (events[0]?.type !== "started") settle();
  forgetAttacks();
}
