/** Attacks as tokens. Each rests at its victim while the forecast names it, and flies when a card changes that. */

import { h, part, show } from "../dom.js";
import { GLIDE, boxOf, burst, launch, middle, move, placeOf, px, shout, stackBox } from "./air.js";
import { icon } from "./icons.js";
import { sound } from "./sound.js";

/** @import { Point } from "./air.js" */
/**
 * @typedef {object} Attack
 * @property {string} seat Its victim.
 * @property {string} effect
 * @property {number} amount
 * @property {string} [sign] What stands before the amount. Without one, the amount isn't shown.
 * @property {boolean} [open] A factor is still wanted.
 * @property {(string | number)[]} [term] The last step of the sum.
 */

const GETS_CARDS = ["draw", "give", "collect", "take", "recall"];
const REPEATS = ["skip", "ban", "demand", "purge"];
/** @type {Record<string, string>} */
const ICONS = { skip: "skip", ban: "lock", open: "eye", look: "eye", show: "eye", swap: "clockwise", mix: "clockwise" };
const FLIGHT_MS = 620;
const COUNT_MS = 800;
const LANDING_MS = 420;

/** @type {Map<Attack, HTMLElement>} Those of the table that is shown, with their tokens. */
let resting = new Map();
/** @type {Attack[]} Those from which the next events lead on. */
let before = [];
/** @type {string | null} */
let you = null;
let drawnFrom = "";

/** @param {Table} table */
function attacksOn({ forecast = [] }) {
  const open = forecast.some(({ effect }) => effect === "wanted" || effect === "bound");
  /** @type {Attack[]} */
  const attacks = [];
  for (const { effect, hits, seat: receiver, total, amount = 1, at_most: atMost, terms } of forecast) {
    for (const seat of hits) {
      const gets = GETS_CARDS.includes(effect) && seat === receiver;
      const sign = gets ? (atMost ? "≤" : "+") : REPEATS.includes(effect) ? "×" : undefined;
      const attack = { seat, effect, amount: total ?? amount, sign, open, term: terms?.at(-1) };
      const same = attacks.find((each) => isSame(each, attack));
      if (same) same.amount += attack.amount;
      else attacks.push(attack);
    }
  }
  return attacks;
}

/** @type {(one: Attack, other: Attack) => boolean} */
const isSame = (one, other) => one.seat === other.seat && one.effect === other.effect;

/** @type {(attack: Attack, amount?: number) => import("../dom.js").Child[]} */
function label({ effect, sign, open, amount: whole }, amount = whole) {
  const mark = (!sign || sign === "×") && (icon(ICONS[effect]) ?? "!");
  return [mark, sign && (sign !== "×" || amount > 1) && `${sign}${amount}`, open && sign && " ×?"];
}

/** @param {Attack} attack */
const token = (attack) => h("b", { class: "token" }, ...label(attack));

/** Where a seat's token rests, so that it hides no name, number or card. @param {string} seat */
function restOf(seat) {
  // Between two rows of seats, it would belong to either.
  const backs = boxOf(`.crowded [data-seat="${seat}"] .backs`);
  if (backs) return { x: backs.right - 17, y: middle(backs).y };
  const box = boxOf(seat === you ? "#prompt" : `.seat[data-seat="${seat}"]`);
  if (!box) return placeOf(seat, you);
  return seat === you ? { x: box.x + 44, y: box.y - 8 } : { x: middle(box).x, y: box.bottom + 7 };
}

function place() {
  for (const [attack, holder] of resting) {
    const beside = [...resting.keys()].filter(({ seat }) => seat === attack.seat);
    holder.style.translate = px(restOf(attack.seat), beside.indexOf(attack) * 40);
  }
}

/** Rests the tokens of a table at their victims. @param {{table: Table, you: string | null}} view */
export function showAttacks(view) {
  const attacks = attacksOn(view.table);
  const print = JSON.stringify([attacks, view.you]);
  if (print !== drawnFrom) {
    [before, drawnFrom, you] = [[...resting.keys()], print, view.you];
    for (const holder of resting.values()) holder.remove();
    const holder = (/** @type {Attack} */ each) => h("div", { class: "attack", "data-victim": each.seat }, token(each));
    resting = new Map(attacks.map((attack) => [attack, holder(attack)]));
    part("air").append(...resting.values());
  }
  place();
}

/** Makes the tokens that rest now the start of the next flights. */
export function forgetAttacks() {
  before = [...resting.keys()];
}

/**
 * The way of a token: a swing through the middle of the table, where it is at its largest.
 * @type {(from: Point, to: Point, turns: boolean) => Keyframe[]}
 */
function swing(from, to, turns) {
  const pile = middle(stackBox("pile"));
  const bend = { x: pile.x + (to.x - from.x) / 8, y: pile.y };
  return Array.from({ length: 11 }, (_, step) => {
    const share = step / 10;
    const along = (/** @type {"x" | "y"} */ axis) =>
      (1 - share) ** 2 * from[axis] + 2 * share * (1 - share) * bend[axis] + share ** 2 * to[axis];
    const scale = 1 + 1.3 * Math.sin(share * Math.PI);
    return { translate: px({ x: along("x"), y: along("y") }), scale, rotate: `${turns ? share : 0}turn`, opacity: 1 };
  });
}

/**
 * Counts a token's number from an earlier amount to its own.
 * @type {(face: Element, attack: Attack, from: number, at: number) => void}
 */
function count(face, attack, from, at) {
  const [rest, { y }] = [restOf(attack.seat), middle(stackBox("pile"))];
  const side = rest.x < innerWidth / 2 ? 1 : -1;
  const step = { x: side * 20, y: Math.sign(y - rest.y) * 14 };
  const frames = {
    translate: ["0 0", px(step), px(step), px(step), "0 0"],
    scale: [1, 1.6, 1.9, 2.3, 1],
    rotate: ["0deg", "-7deg", "7deg", "-7deg", "0deg"],
  };
  const swelling = move(face, { ...frames, offset: [0, 0.15, 0.5, 0.85, 1] }, COUNT_MS, at);
  (function tick() {
    const share = Math.min(1, (swelling?.effect?.getComputedTiming().progress ?? 1) / 0.75);
    show(face, ...label(attack, Math.round(from + (attack.amount - from) * share)));
    if (share < 1) requestAnimationFrame(tick);
  })();
  const [kind, number] = attack.term ?? [];
  const beside = { x: rest.x + side * (80 + innerWidth / 20), y: rest.y };
  if (kind === "times") shout(`×${number}`, beside, at);
  if (attack.amount > from) sound("count", at);
}

/** @type {(attack: Attack, at: number) => void} */
function fizzle(attack, at) {
  const where = restOf(attack.seat);
  const frames = { scale: [1, 1.5, 0], rotate: ["0deg", "-15deg", "120deg"], opacity: [1, 1, 0] };
  launch(token(attack), frames, 600, at, { fill: "backwards" }).style.translate = px(where);
  burst("smoke", where, 7, 36, 600, at + 300);
  sound("fizzle", at);
}

/** Lands a token on its victim, and gives the time of the blow. @type {(attack: Attack, at: number) => number} */
function strike(attack, at) {
  const [from, to] = [restOf(attack.seat), placeOf(attack.seat, you)];
  const frames = [
    { translate: px(from), scale: 1, opacity: 1, easing: GLIDE },
    { translate: px(to), scale: 2.4, opacity: 1, offset: 0.35, easing: "ease-in" },
    { translate: px(to), scale: 1.4, opacity: 1, offset: 0.5 },
    { translate: px(to), scale: 1.5, opacity: 1, offset: 0.85 },
    { translate: px(to), scale: 1.8, opacity: 0 },
  ];
  launch(token({ ...attack, open: false }), frames, LANDING_MS * 2, at);
  burst("spark", to, 8, 60, 500, at + LANDING_MS);
  sound("hit", at + LANDING_MS);
  return at + LANDING_MS;
}

/**
 * The attacks that took effect as soon as their card was laid, and so were in no forecast.
 * @param {GameEvent[]} events
 * @returns {Attack[]}
 */
function struckAtOnce(events) {
  const since = events.slice(events.findLastIndex(({ type }) => type === "laid"));
  const end = since.findIndex(({ type }) => type === "turn");
  return (end < 0 ? since : since.slice(0, end)).flatMap(({ type, seat, count: cards, effect, amount = 1 }) => {
    if (seat && type === "drew" && cards) return [{ seat, effect: "draw", amount: cards, sign: "+" }];
    return seat && type === "imposed" && effect ? [{ seat, effect, amount, sign: "×" }] : [];
  });
}

/**
 * Flies a token to its victim, and counts it up. One that doesn't rest there lands.
 * @param {Attack} attack
 * @param {Attack | undefined} old What it was before.
 * @param {Point} player Where it starts if it is new.
 * @returns {number} When it has landed, or 0.
 */
function aim(attack, old, player) {
  const to = restOf(attack.seat);
  const flown = old?.seat === attack.seat ? 0 : FLIGHT_MS;
  const counts = old && attack.sign && old.amount !== attack.amount;
  const done = flown + (counts ? COUNT_MS : 0);
  const rests = resting.get(attack);
  const holder = rests ?? launch(token(attack), { opacity: [1, 1] }, done);
  if (!rests) holder.style.translate = px(to);
  if (flown) {
    move(holder, swing(old ? restOf(old.seat) : player, to, Boolean(old)), flown, 0, { easing: "ease-in-out" });
    sound(old ? "swerve" : "throw");
  }
  if (counts) count(holder.children[0], attack, old.amount, flown);
  return rests ? 0 : strike(attack, done);
}

/**
 * Flies the tokens from where they were to where the events have left them.
 * @param {GameEvent[]} events
 * @param {Table} table
 * @returns {number} When the last of them has landed, or 0 if none lands.
 */
export function moveAttacks(events, table) {
  const laid = events.findLast(({ type }) => type === "laid" || type === "caught");
  const types = events.map(({ type }) => type);
  // A turn before the last card means that the earlier attacks belong to a chain that has closed.
  const turn = types.indexOf("turn");
  const anew = turn >= 0 && turn < types.lastIndexOf("laid");
  if (anew && turn < types.indexOf("laid")) for (const attack of before) strike(attack, 0);
  const earlier = anew ? [] : before;
  forgetAttacks();
  const closed = !table.chain?.length;
  const now = [...resting.keys(), ...(laid && closed ? struckAtOnce(events) : [])];
  const gone = earlier.filter((old) => !now.some((attack) => isSame(old, attack)));
  if (!laid) {
    const lands = closed && !types.includes("resigned");
    return Math.max(0, ...(lands ? gone : []).map((attack) => strike(attack, 0)));
  }
  const landings = now.map((attack) => {
    const kept = earlier.find((old) => isSame(old, attack));
    const turning = kept ? -1 : gone.findIndex(({ effect }) => effect === attack.effect);
    return aim(attack, turning < 0 ? kept : gone.splice(turning, 1)[0], placeOf(laid.from ?? laid.seat, you));
  });
  // In a chain that has closed too, these may have struck as well as failed.
  if (!closed || types.includes("cancelled")) for (const attack of gone) fizzle(attack, 150);
  return Math.max(0, ...landings);
}

const watcher = new ResizeObserver(place);
for (const id of ["seats", "centre", "dock"]) watcher.observe(part(id));
addEventListener("scroll", place, true);
