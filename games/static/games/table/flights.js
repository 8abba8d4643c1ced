/** Cards fly, so that the eye can follow what happened. The table is already in its new state. */

import { cardFace } from "../cards/faces.js";
import { h, part } from "../dom.js";
import { gettext } from "./words.js";

const FLIGHT = { duration: 320, easing: "cubic-bezier(.2, .7, .3, 1)" };
const MOST_CARDS = 5;
const MOST_EVENTS = 12;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Flies cards from their player to the pile. Those that have left it already fly as copies.
 * @type {(from: Element, faces: string[], lying: HTMLElement[]) => void}
 */
function land(from, faces, lying) {
  for (const face of faces.slice(-MOST_CARDS)) {
    const index = lying.findLastIndex((card) => card.dataset.explain === face);
    if (index < 0) {
      carry(from, part("pile"), [face]);
      continue;
    }
    const [card] = lying.splice(index, 1);
    const [start, end] = [middle(from), middle(card)];
    card.animate({ transform: [`translate(${start.x - end.x}px, ${start.y - end.y}px) scale(.6)`, "none"] }, FLIGHT);
  }
}

/** @type {(element: HTMLElement, frames: PropertyIndexedKeyframes, timing: KeyframeAnimationOptions) => void} */
function passThrough(element, frames, timing) {
  part("air").append(element);
  element.animate(frames, { ...timing, fill: "both" }).onfinish = () => element.remove();
}

/** @type {(from: Element, to: Element, faces: string[]) => void} */
function carry(from, to, faces) {
  const translate = [from, to].map(middle).map(({ x, y }) => `${x}px ${y}px`);
  faces.slice(-MOST_CARDS).forEach((face, index) => {
    const timing = { ...FLIGHT, duration: 480, delay: index * 80 };
    passThrough(h("span", { class: "card" }, cardFace(face)), { translate, opacity: [0, 1, 1, 1, 0] }, timing);
  });
}

/** @param {string} text */
function shout(text) {
  const { x, y } = middle(part("pile"));
  const frames = { translate: [`${x}px ${y}px`, `${x}px ${y - 50}px`], opacity: [1, 1, 1, 0] };
  passThrough(h("span", { class: "shout" }, h("b", {}, text)), frames, { duration: 900 });
}

/** @type {(events: GameEvent[], you: string | null) => void} */
export function fly(events, you) {
  if (reducedMotion.matches || document.hidden) return;
  /** @param {string | null | undefined} seat */
  const placeOf = (seat) => (seat === you ? part("hand") : document.querySelector(`.seat[data-seat="${seat}"]`));
  const lying = /** @type {HTMLElement[]} */ ([...part("pile").querySelectorAll(".card")]);
  for (const event of events.slice(-MOST_EVENTS)) {
    const seat = placeOf(event.seat);
    if (!seat) continue;
    const faces = event.cards ?? Array(Math.min(event.count ?? 0, MOST_CARDS)).fill("back");
    const laid = event.card ? [event.as ?? event.card] : faces;
    if (["laid", "played", "flipped"].includes(event.type)) land(seat, laid, lying);
    else if (event.type === "gambled") land(part("stock"), laid, lying);
    else if (event.type === "drew" || event.type === "dealt") carry(part("stock"), seat, faces);
    else if (event.type === "picked_up" || event.type === "took") carry(part("pile"), seat, faces);
    else if (event.type === "gave" || event.type === "handed") carry(placeOf(event.from) ?? part("pile"), seat, faces);
    else if (event.type === "purged") carry(seat, part("stock"), faces);
    else if (event.type === "burned") shout(gettext("Cleared!"));
    if (event.verb === "blitz") shout(gettext("Blitz!"));
    if (event.verb === "defend") shout(gettext("Defended!"));
  }
}
