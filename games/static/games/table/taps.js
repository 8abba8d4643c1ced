/**
 * Keeps a tap from being taken for something that the player hadn't seen yet.
 *
 * A finger is on its way well before it lands. So a tap is measured against the view that was on the screen
 * a reaction time before the press began, and is void if its meaning has changed since.
 */

import { offersFor } from "./offers.js";

/** A press that moves further is no tap. */
export const DRAG_PIXELS = 10;
const REACTION_MS = 300;
const REMEMBERED_VIEWS = 50;

/** @type {{since: number, view: View}[]} */
let shown = [];
/** @type {number | null} */
let pressedAt = null;
/** Until when the table showed a replay. */
let pastUntil = -Infinity;

addEventListener("pointerdown", () => (pressedAt = performance.now()), true);
addEventListener("keydown", (event) => {
  // A key held down must not answer one question after another.
  if (!event.repeat) pressedAt = performance.now();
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
