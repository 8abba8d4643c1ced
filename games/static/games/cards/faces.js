/** The face of every card, 100 wide and 140 high. The left edge alone tells a card apart. */

import { svg } from "../dom.js";
import { madFace } from "./mad.js";
import { BOLT } from "./mad-emblems.js";
import { shitheadFace } from "./shithead.js";
import { disc, draw, lettering, path, place, printed } from "./strokes.js";

/** @typedef {{ground: string, parts: SVGElement[]}} Face */
/**
 * What a variant says of a card's looks: the `art` of the API's cards.
 * @typedef {{emblem?: string, name?: string, powers?: string[], effect?: string | null, amount?: number,
 *   then?: string, then_amount?: number, points?: number}} Art
 */
/** @typedef {(card: string, art: Art) => Face | null} FaceOf Gives null for a card of another game. */

/** Card ids come without a game, so each game is asked in turn. A joker with `powers` is Shithead's. */
const GAMES = [shitheadFace, madFace];

/** @returns {Face} */
function back() {
  const checks = [19, 43, 67].map((x) => `M${x} 7h13v126h-13Z`).join("");
  const stripes = [16, 40, 64, 88, 112].map((y) => `M7 ${y}h86v12H7Z`).join("");
  return {
    ground: "paper",
    parts: [
      draw([path("check", checks), path("check", stripes), disc("night", 50, 70, 25)]),
      place([path("yellow", BOLT)], 50, 70, 38),
    ],
  };
}

/** @type {(card: string, art: Art) => Face} */
function faceOf(card, art) {
  if (card === "back") return back();
  for (const faceIn of GAMES) {
    const face = faceIn(card, art);
    if (face) return face;
  }
  // A card that a newer server knows stays playable under its id.
  return { ground: "unknown", parts: [draw(lettering("?", 50, 60, 50, "chalk")), ...printed(card)] };
}

/** @type {Map<string, SVGSVGElement>} */
const drawn = new Map();
/** @type {Map<string, Art>} */
let known = new Map();

/** Sets the cards' looks for `cardFace`. @param {Record<string, {art?: Art | null}>} cards */
export function learnArt(cards) {
  known = new Map(Object.entries(cards).map(([card, { art }]) => [card, art ?? {}]));
}

/**
 * Draws a card. The picture is hidden from screen readers, so the caller gives it a name.
 * @param {string} card A card's id, or `back`.
 * @param {Art} [art] By default what `learnArt` was told.
 */
export function cardFace(card, art = known.get(card) ?? {}) {
  const key = JSON.stringify([card, art]);
  let picture = drawn.get(key);
  if (!picture) {
    const { ground, parts } = faceOf(card, art);
    picture = svg(
      "svg",
      { class: `art face ground-${ground}`, viewBox: "0 0 100 140", "aria-hidden": "true", "data-face": card },
      svg("rect", { class: "edge", x: 1, y: 1, width: 98, height: 138, rx: 11 }),
      svg("rect", { class: "ground", x: 6, y: 6, width: 88, height: 128, rx: 7 }),
      ...parts,
    );
    drawn.set(key, picture);
  }
  return /** @type {SVGSVGElement} */ (picture.cloneNode(true));
}
