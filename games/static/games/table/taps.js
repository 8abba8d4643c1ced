/**
 * Keeps a tap from being taken for something that the player hadn't seen yet.
 *
 * A finger is on its way well before it lands. So a tap is measured against the view that was on the screen
 * a reaction time before the press began, and is void if its meaning has changed since. So is the second half of a
 * double tap, if the first has brought another control under the finger.
 */

import { offersFor } from "./offers.js";

/** A press that moves further is no tap. */
export const DRAG_PIXELS = 10;
const REACTION_MS = 300;
export const DOUBLE_TAP = { ms: 500, pixels: 24 };
const REMEMBERED_VIEWS = 50;

/** @type {{since: number, view: View}[]} */
let shown = [];
/** @type {number | null} */
let pressedAt = null;
/** Until when the table showed a replay. */
let pastUntil = -Infinity;
/** @type {{time: number, x: number, y: number, control: unknown} | null} */
let lastTap = null;
let isRepeated = false;

/** What a tap has hit. A control that is drawn anew stays the same one. @param {EventTarget | null} target */
function controlAt(target) {
  const control = target instanceof Element ? target.closest("button, a, .stack.ready") : null;
  const key = control?.getAttribute("data-key");
  return key ? `${key} ${control?.getAttribute("data-action")}` : control;
}

addEventListener("click", (event) => {
  const { x, y, detail, target } = event;
  // A key or a script makes a click with no place.
  if (detail === 0) return void (isRepeated = false);
  const [first, control] = [lastTap, controlAt(target)];
  const soon = first && (pressedAt ?? performance.now()) - first.time < DOUBLE_TAP.ms;
  isRepeated = Boolean(soon && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP.pixels);
  lastTap = { time: performance.now(), x, y, control: isRepeated ? first?.control : control };
  if (!control || control === lastTap.control) return;
  event.stopPropagation();
  event.preventDefault();
}, true);
// The time for a second tap runs from when the first has had its effect.
addEventListener("click", ({ detail }) => detail > 0 && lastTap && (lastTap.time = performance.now()));

/** Whether the tap being handled is the second half of a double tap. */
export const isSecondTap = () => isRepeated;

// An event's own time is when the finger landed. A slow phone gets round to it much later.
addEventListener("pointerdown", ({ timeStamp }) => (pressedAt = timeStamp), true);
addEventListener("keydown", (event) => {
  // A key held down must not answer one question after another.
  if (!event.repeat) pressedAt = event.timeStamp;
}, true);
for (const end of ["click", "keyup", "pointercancel"]) {
  addEventListener(end, () => {
    const press = pressedAt;
    setTimeout(() => pressedAt === press && (pressedAt = null));
  }, true);
}

/** @param {View} view What is being answered, and with which cards. */
const moment = (view) => `${view.at} ${view.hand}`;

/** Remembers that a view is on the screen from now on. @param {View} view */
export function noteShown(view) {
  shown = [...shown.slice(-REMEMBERED_VIEWS), { since: performance.now(), view }];
}

const decidedAt = () => (pressedAt ?? performance.now()) - REACTION_MS;

/** @param {boolean} past Whether the table shows a replay from now on. */
export function notePast(past) {
  pastUntil = past ? Infinity : Math.min(pastUntil, performance.now());
}

/** Whether the tap being handled was decided on before then. @param {number} time */
export const decidedBefore = (time) => decidedAt() < time;

/** Whether it was decided on while the table showed a replay. */
export const decidedInThePast = () => decidedBefore(pastUntil);

/**
 * Whether the tap being handled still means what it did when it was decided on.
 * @param {View} now
 * @param {string} [card] The card that was tapped; without one, a button.
 */
export function meantFor(now, card) {
  const then = (shown.findLast(({ since }) => since <= decidedAt()) ?? shown[0]).view;
  if (moment(then) !== moment(now)) return false;
  if (!card) return then.table?.phase === now.table?.phase;
  // A window closes without a new moment: an answer must not turn into a play, but an eager play counts.
  const [before, after] = [then, now].map((view) => offersFor(view.offers, card).map(({ move }) => move.type));
  return before.length === 0 || String(before) === String(after);
}
