/** Spreads the hand over its box, whose size never depends on the cards. */

import { part } from "../dom.js";

/** The least of each card that a finger can hit, in pixels. */
const FINGER = 44;
const GAP = 4;
const [SMALLEST, LARGEST] = [48, 116];
const HEIGHT = 1.4;

/** @typedef {{card: number, columns: number, across: number, down: number}} Spread Its steps are in pixels. */

/**
 * The spread that shows the most of each card, both in pixels and as a share, since names go right across. If
 * none fits into the box, the rows scroll.
 * @type {(count: number, width: number, height: number) => Spread}
 */
function bestSpread(count, width, height) {
  /** @type {(size: number, room: number, cards: number) => number} */
  const step = (size, room, cards) => Math.min(size + GAP, cards > 1 ? (room - size) / (cards - 1) : Infinity);
  const columns = Math.max(1, Math.floor((width - SMALLEST) / FINGER) + 1);
  let best = { card: SMALLEST, columns, across: step(SMALLEST, width, columns), down: FINGER };
  let most = 0;
  for (let card = Math.floor(Math.min(LARGEST, width / 3.9, height / HEIGHT)); card >= SMALLEST; card--) {
    for (let rows = 1; rows <= Math.min(count, height / FINGER); rows++) {
      const columns = Math.ceil(count / rows);
      const [across, down] = [step(card, width, columns), step(card * HEIGHT, height, rows)];
      const inSight = Math.min(across, card) * Math.min(down, card * HEIGHT);
      const merit = (inSight / card) ** 2;
      if (Math.min(across, down) >= FINGER && merit > most) [best, most] = [{ card, columns, across, down }, merit];
    }
  }
  return best;
}

export function spread() {
  const hand = part("hand");
  const { paddingLeft, paddingTop, paddingBottom } = getComputedStyle(hand);
  const width = hand.clientWidth - 2 * parseFloat(paddingLeft);
  const height = hand.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  const { card, columns, across, down } = bestSpread(hand.children.length, width, height);
  const spare = height - card * HEIGHT - down * (Math.ceil(hand.children.length / columns) - 1);
  const sizes = { card, across, down, above: Math.max(0, spare / 2) };
  for (const [name, size] of Object.entries(sizes)) hand.style.setProperty(`--${name}`, `${size}px`);
  hand.style.setProperty("--columns", String(columns));
  hand.classList.toggle("scrolls", spare < -1);
}

new ResizeObserver(() => requestAnimationFrame(spread)).observe(part("hand"));
