/** The air above the table. What moves here only retells: the table beneath is already in its new state. */

import { h, part } from "../dom.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {PropertyIndexedKeyframes | Keyframe[]} Frames */

export const GLIDE = "cubic-bezier(.2, .7, .3, 1)";
const HURRIED = 4;
const SHOUT_MS = 1100;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Set<Animation>} */
const running = new Set();
/** @type {Map<string, DOMRect>} */
const lastSeen = new Map();

export const isStill = () => reducedMotion.matches || document.hidden;

/** Ends all that moves, at once. */
export function settle() {
  for (const animation of running) animation.finish();
}

/** Lets a touch or a key cut short what moves in the coming time. @param {number} ms */
export function settleOnInput(ms) {
  const listening = new AbortController();
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, settle, { signal: listening.signal });
  setTimeout(() => listening.abort(), ms);
}

/** Speeds up all that moves, to make way for what follows. */
export function hurry() {
  for (const animation of running) animation.playbackRate = HURRIED;
}

/**
 * Animates an element, unless nothing may move.
 * @type {(element: Element, frames: Frames, duration: number, delay?: number, more?: EffectTiming) => Animation | null}
 */
export function move(element, frames, duration, delay = 0, more = {}) {
  if (isStill()) return null;
  const animation = element.animate(frames, { duration, delay, fill: "backwards", ...more });
  running.add(animation);
  for (const end of ["finish", "cancel"]) animation.addEventListener(end, () => running.delete(animation));
  return animation;
}

/**
 * Puts something into the air for as long as it moves.
 * @type {(content: Element, frames: Frames, duration: number, delay?: number, more?: EffectTiming) => HTMLElement}
 */
export function launch(content, frames, duration, delay = 0, more = {}) {
  const holder = h("div", { class: "flying" }, content);
  const animation = move(holder, frames, duration, delay, { fill: "none", ...more });
  if (animation) part("air").append(holder);
  for (const end of ["finish", "cancel"]) animation?.addEventListener(end, () => holder.remove());
  return holder;
}

/**
 * Holds back a part of the table that would tell too early. It can be tapped all the while.
 * @type {(element: Element, ms: number, opacity?: number) => void}
 */
export function holdBack(element, ms, opacity = 0) {
  move(element, [{ opacity, offset: 0 }], 90, ms);
}

/** A value for `translate`. @type {(point: Point, right?: number, down?: number) => string} */
export const px = ({ x, y }, right = 0, down = 0) => `${x + right}px ${y + down}px`;

/** @param {DOMRect} box */
export const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** The box of the first of these that is on the screen. @param {string[]} selectors */
export function boxOf(...selectors) {
  return selectors.map((each) => document.querySelector(each)?.getBoundingClientRect()).find((box) => box?.width);
}

/** The box of a stack's card, or where it last was: the result takes the stacks' place. @param {"pile" | "stock"} id */
export function stackBox(id) {
  const box = boxOf(`#${id} .stack`, `#${id} li:last-child .card`);
  if (box) lastSeen.set(id, box);
  return lastSeen.get(id) ?? new DOMRect(innerWidth / 2 - 35, innerHeight / 3, 70, 98);
}

/** @type {(seat: string | null | undefined, you: string | null) => Point} */
export function placeOf(seat, you) {
  const box = seat === you ? boxOf("#held", "#prompt") : boxOf(`.seat[data-seat="${seat}"]`);
  return box ? middle(box) : { x: innerWidth / 2, y: innerHeight - 40 };
}

/** @type {(text: string, where: Point, delay: number, kind?: string) => void} */
export function shout(text, where, delay, kind = "") {
  const words = h("b", { class: `shout ${kind}` }, text);
  const frames = {
    scale: [0.3, 1.2, 1, 1, 1.1],
    opacity: [0, 1, 1, 1, 0],
    offset: [0, 0.12, 0.2, 0.8, 1],
  };
  const holder = launch(words, frames, SHOUT_MS, delay);
  const margin = words.offsetWidth / 2 + 8;
  holder.style.translate = px({ x: Math.max(margin, Math.min(where.x, innerWidth - margin)), y: where.y });
}

/**
 * Throws bits out from a point, which then fall.
 * @type {(kind: string, from: Point, count: number, reach: number, duration: number, delay: number) => void}
 */
export function burst(kind, from, count, reach, duration, delay) {
  for (let index = 0; index < count; index++) {
    const [angle, far] = [(index / count) * 2 * Math.PI, reach * (0.5 + Math.random() / 2)];
    const [right, down] = [Math.cos(angle) * far, Math.sin(angle) * far];
    const frames = [
      { translate: px(from), rotate: "0deg", opacity: 1, easing: GLIDE },
      { translate: px(from, right, down), opacity: 1, easing: "ease-in" },
      { translate: px(from, right * 1.15, down + reach / 2), rotate: `${right * 5}deg`, opacity: 0 },
    ];
    launch(h("i", { class: kind, "data-hue": index % 5 }), frames, duration, delay);
  }
}

addEventListener("resize", settle);
document.addEventListener("visibilitychange", settle);
reducedMotion.addEventListener("change", settle);
