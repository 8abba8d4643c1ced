/**
 * Cards fly, so that the eye can follow what happened. `at` is when a flight begins, in milliseconds from now.
 * A function's result is when the next may begin.
 */

import { cardFace } from "../cards/faces.js";
import { h, part } from "../dom.js";
import { GLIDE, burst, holdBack, launch, middle, move, px, shout, stackBox } from "./air.js";
import { stack } from "./pieces.js";
import { sound } from "./sound.js";
import { gettext } from "./words.js";

/** @import { Point } from "./air.js" */

export const FLIGHT_MS = 340;
const MOST_CARDS = 16;
const CARRY_MS = 500;
export const SUSPENSE_MS = 800;
const SPOILERS = "#ticker, #facts, #pile .caption, #verdict, #shuffler, #outcome";
const FLAMES = 7;
/** How much shows of a card in the hand that is still on its way there. */
export const FAINT = 0.25;

/** @param {string} face */
const picture = (face) => h("span", { class: "card" }, cardFace(face));

/** Those on the screen. @param {Element} holder */
export const cardsOf = (holder) => [...holder.querySelectorAll(".card")].filter((card) => card.clientWidth);

/** Takes the last card with this face out of a list. @type {(cards: Element[], face: string) => Element | undefined} */
function takeOut(cards, face) {
  const index = cards.findLastIndex((card) => card.querySelector(".face")?.getAttribute("data-face") === face);
  return index < 0 ? undefined : cards.splice(index, 1)[0];
}

/**
 * Flies one card. If the place is a real card, that shows in full once this one is there.
 * @type {(face: string, from: Point, to: Point | Element, at: number) => void}
 */
export function send(face, from, to, at) {
  const card = picture(face);
  const box = to instanceof Element ? to.getBoundingClientRect() : null;
  const end = box ? middle(box) : /** @type {Point} */ (to);
  if (box) card.style.width = `${box.width}px`;
  const frames = [
    { translate: px(from), scale: box ? 0.7 : 1, rotate: "-25deg", opacity: 1, easing: GLIDE },
    { translate: px(end), scale: box ? 1 : 0.6, rotate: "0deg", opacity: 1, offset: 0.8 },
    { translate: px(end), scale: box ? 1 : 0.4, rotate: "0deg", opacity: 0 },
  ];
  launch(card, frames, FLIGHT_MS / 0.8, at);
  if (to instanceof Element) holdBack(to, at + FLIGHT_MS - 60, FAINT);
}

/**
 * Flies cards one after the other.
 * @param {Point} from
 * @param {Point} to
 * @param {string[]} faces
 * @param {number} at
 * @param {Element[]} [hand] The real cards that they become, if they are the player's.
 */
export function carry(from, to, faces, at, hand = []) {
  const flown = faces.slice(-MOST_CARDS);
  const gap = Math.min(110, CARRY_MS / flown.length);
  flown.forEach((face, index) => {
    send(face, from, takeOut(hand, face) ?? to, at + index * gap);
    sound("flick", at + index * gap);
  });
  return at + flown.length * gap;
}

/**
 * Flies cards from their player to the pile. Those that have left it already fly as copies.
 * @type {(from: Point, faces: string[], lying: Element[], at: number) => number}
 */
export function land(from, faces, lying, at) {
  for (const face of faces.slice(-MOST_CARDS)) {
    const card = takeOut(lying, face);
    if (!card) {
      send(face, from, middle(stackBox("pile")), at);
      continue;
    }
    const end = middle(card.getBoundingClientRect());
    const transform = [`translate(${from.x - end.x}px, ${from.y - end.y}px) scale(.6)`, "none"];
    move(card, { transform, opacity: [0, 1, 1, 1] }, FLIGHT_MS, at, { easing: GLIDE });
  }
  return at + FLIGHT_MS / 2;
}

/**
 * Lays a copy of a pile that has left the screen where it was. `sweep` takes it away again.
 * @type {(game: string, faces: string[]) => HTMLElement}
 */
export function pileAsItWas(game, faces) {
  const { x, y, width } = stackBox("pile");
  const pile = h("div", { class: "bygone" }, stack(game, faces, faces.length, picture));
  pile.style.cssText = `--card: ${width}px; left: ${x}px; top: ${y}px`;
  part("air").append(pile);
  return pile;
}

/** @type {(pile: Element | undefined, frames: PropertyIndexedKeyframes, duration: number, at: number) => void} */
export function sweep(pile, frames, duration, at) {
  const leaving = pile && move(pile, frames, duration, at, { easing: "ease-in", fill: "forwards" });
  if (leaving) leaving.onfinish = leaving.oncancel = () => pile.remove();
  else pile?.remove();
}

/**
 * Holds a blind card over the pile, lets it tremble, and turns it over.
 * @type {(from: Point, event: GameEvent, lying: Element[], at: number) => number}
 */
export function turnOver(from, { card, fits }, lying, at) {
  const box = stackBox("pile");
  const [front, back, real] = [picture(card ?? ""), picture("back"), takeOut(lying, card ?? "")];
  const [pile, shown, duration] = [middle(box), at + SUSPENSE_MS, SUSPENSE_MS * 2];
  const held = px(pile, 0, -box.width / 5);
  const frames = [
    { translate: px(from), scale: 0.4, rotate: "0deg", opacity: 1, easing: GLIDE },
    { translate: held, scale: 1.3, rotate: "0deg", offset: 0.17 },
    ...[-3, 4, -5, 6, -6].map((angle, index) => ({ rotate: `${angle}deg`, offset: 0.22 + index * 0.045 })),
    { scale: 1.55, rotate: "0deg", offset: 0.45 },
    { translate: held, scale: 1.55, rotate: "0deg", offset: 0.85, easing: "ease-in" },
    { translate: px(real ? middle(real.getBoundingClientRect()) : pile), scale: 1, rotate: "0deg", opacity: 1 },
  ];
  const both = h("span", { class: "blind-card" }, back, front);
  both.style.setProperty("--card", `${box.width}px`);
  launch(both, frames, duration, at);
  move(back, { scale: ["1 1", "0 1"] }, 100, shown - 100);
  move(front, { scale: ["0 1", "1 1"] }, 100, shown);
  if (real) holdBack(real, at + duration - 90);
  for (const spoiler of document.querySelectorAll(SPOILERS)) holdBack(spoiler, shown);
  const below = { x: pile.x, y: pile.y + box.height * 0.65 };
  shout(fits ? gettext("It fits!") : gettext("Bad luck!"), below, shown, fits ? "good" : "bad");
  sound("roll", at);
  sound(fits ? "fits" : "fails", shown);
  return at + duration;
}

/** Sweeps a pile away in flames. @type {(pile: Element | undefined, at: number) => number} */
export function burn(pile, at) {
  const box = stackBox("pile");
  const width = Math.max(box.width, (pile?.getBoundingClientRect().width ?? 0) * 0.8);
  const centre = { x: box.x + width / 2, y: middle(box).y };
  const away = { translate: ["0 0", `${box.width * 2.5}px -90px`], rotate: ["0deg", "35deg"], opacity: [1, 1, 0] };
  sweep(pile, away, 450, at + 500);
  for (let index = 0; index < FLAMES; index++) {
    const foot = { x: box.x + (width * ((index * 3) % FLAMES)) / (FLAMES - 1), y: box.bottom - box.width / 4 };
    const size = (box.width / 60) * (0.7 + Math.random() / 2);
    const frames = {
      translate: [px(foot), px(foot, -4, -10), px(foot, 5, -22), px(foot, 50, -box.height)],
      scale: ["0.2", `${size} ${size * 1.3}`, `${size * 0.85} ${size * 1.7}`, "0.2 0.6"],
      opacity: [1, 1, 1, 0],
    };
    launch(h("i", { class: "flame" }), frames, 850, at + index * 35);
  }
  burst("spark", centre, 10, box.height, 700, at + 350);
  shout(gettext("Cleared!"), { x: centre.x, y: box.y - 10 }, at + 200);
  sound("fire", at);
  return at + 700;
}
