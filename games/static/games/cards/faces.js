/** The face of every card of both games, 100 wide and 140 high. The left edge alone tells a card apart. */

import { svg } from "../dom.js";
import { COLOURED, PICTURES, WILD } from "./emblems.js";
import { marksOf } from "./powers.js";
import { SHAPES, disc, draw, lettering, path, place } from "./strokes.js";

/** @typedef {import("./emblems.js").Emblem} Emblem */
/** @typedef {import("./strokes.js").Stroke} Stroke */
/** @typedef {{ground: string, parts: SVGElement[]}} Face */
/**
 * What a variant says of a card's looks: the `art` of the API's cards.
 * @typedef {{emblem?: string, name?: string, powers?: string[]}} Art
 */

const WISHES = Object.keys(SHAPES);
const LETTERS_A_LINE = 10;

/** @param {string} name One or two lines. */
function printed(name) {
  const lines = name.split("\n");
  const first = lines.length > 1 ? 113 : 122;
  return lines.map((line, index) => {
    const squeezed = line.length > LETTERS_A_LINE + 1 && { textLength: 82, lengthAdjust: "spacingAndGlyphs" };
    return svg("text", { x: 50, y: first + index * 15, ...squeezed }, line);
  });
}

/** Breaks a long name at the space nearest to its middle. @param {string} name */
function inLines(name) {
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const [at] = spaces.sort((one, other) => Math.abs(one - name.length / 2) - Math.abs(other - name.length / 2));
  return at && name.length >= LETTERS_A_LINE ? `${name.slice(0, at)}\n${name.slice(at + 1)}` : name;
}

/** @type {(colour: string, number: string) => Face} */
function numberFace(colour, number) {
  const low = colour === "green" ? 8 : 0;
  return {
    ground: colour,
    parts: [
      place([path("cream", SHAPES[colour])], 50, 86, 68),
      draw(lettering(number, 50, 86 + low, colour === "green" ? 31 : 36)),
      draw(lettering(number, 22, 26, 25, "chalk")),
      place([path("flat", SHAPES[colour])], 44, 26, 15),
    ],
  };
}

/** @type {(colour: string, emblem: Emblem) => Face} */
function colouredFace(colour, { name, strokes }) {
  return {
    ground: colour,
    parts: [
      draw([path("cream", "M7 36h86v61H7Z")]),
      place(strokes, 50, 66.5, 52),
      draw([disc("cream", 23, 23, 16)]),
      place(strokes, 23, 23, 23),
      place([path("flat", SHAPES[colour])], 50, 21, 15),
      ...printed(name),
    ],
  };
}

/** @type {(emblem: Emblem) => Face} */
function wildFace({ name, ground, strokes }) {
  return {
    ground: "night",
    parts: [
      ...WISHES.map((colour, index) => place([path(colour, SHAPES[colour])], 45 + index * 10, 16, 8)),
      draw([disc(ground, 50, 65, 35)]),
      place(strokes, 50, 65, 52),
      draw([disc(ground, 23, 23, 16)]),
      place(strokes, 23, 23, 23),
      ...printed(name),
    ],
  };
}

/** @type {Record<string, () => Face>} */
const MURKS = {
  "murks-3": () => ({
    ground: "grey",
    parts: [
      draw([path("cream", "M24 48l16-7 12 6 17-7 13 14-4 14 7 16-13 13-17-4-15 6-14-14 4-16Z")]),
      draw(lettering("3", 0, 0, 34), "translate(54 70) rotate(16)"),
      draw(lettering("3", 22, 26, 25, "chalk")),
      ...printed("Murks"),
    ],
  }),
  666: () => ({
    ground: "night",
    parts: [
      draw([path("cream", "M28 70c-8-7-8-17-4-25 3 8 9 12 17 14ZM76 70c8-7 8-17 4-25-3 8-9 12-17 14Z")]),
      draw([disc("red", 52, 90, 35), ...lettering("666", 52, 90, 25)]),
      draw(lettering("666", 32, 22, 18, "chalk")),
    ],
  }),
};

/** @type {(colour: string | undefined, emblem: string, name: string) => Face} */
function newFace(colour, emblem, name) {
  const picture = path("image", new URL(`../emblems/${emblem}.svg`, import.meta.url).href);
  const drawing = { name: inLines(name), ground: "lilac", strokes: [picture] };
  return colour ? colouredFace(colour, drawing) : wildFace(drawing);
}

/** @type {(ground: string, index: Stroke[], middle: Stroke[]) => Face} */
function shitheadFace(ground, index, middle) {
  return {
    ground: "paper",
    parts: [
      draw([path(`wash-${ground}`, "M7 72L93 44v82q0 7-7 7H14q-7 0-7-7Z"), disc("white", 50, 88, 32)]),
      place(middle, 50, 88, 48),
      place(index, 25, 27, 32),
    ],
  };
}

/** Shithead's numbers run from cool to hot. @param {string} rank */
function pipFace(rank) {
  const ground = ["sky", "mint", "lemon", "peach", "rose"][Math.floor((Number(rank) - 1) / 2)];
  const number = lettering(rank, rank.length > 1 ? 22 : 24, 24, rank.length > 1 ? 32 : 38);
  return shitheadFace(ground, number, number);
}

/** @param {Emblem} picture */
const pictureFace = ({ name, ground, strokes }) =>
  shitheadFace(ground, name ? lettering(name, 24, 24, 38) : strokes, strokes);

/** @type {(rank: string, powers: string[]) => Face} */
function rankFace(rank, powers) {
  const picture = rank === "joker" ? { ...WILD.joker, name: "", ground: "blue" } : PICTURES[rank];
  const face = picture ? pictureFace(picture) : pipFace(rank);
  const marks = marksOf(rank, powers);
  const size = marks.length > 2 ? 17 : 22;
  const left = rank === "10" ? 58 : 54;
  const top = marks.length > 2 ? 18 : 27;
  face.parts.push(
    ...marks.map((mark, at) => place(mark, left + (at % 2) * (size + 1), top + Math.floor(at / 2) * (size + 1), size)),
  );
  return face;
}

/** @returns {Face} */
function back() {
  const checks = [19, 43, 67].map((x) => `M${x} 7h13v126h-13Z`).join("");
  const stripes = [16, 40, 64, 88, 112].map((y) => `M7 ${y}h86v12H7Z`).join("");
  return {
    ground: "paper",
    parts: [
      draw([path("check", checks), path("check", stripes), disc("night", 50, 70, 25)]),
      place([path("yellow", "M27 2L9 27h12l-4 19 22-27H26l6-17Z")], 50, 70, 38),
    ],
  };
}

/**
 * @param {string} card A card's id, or `back`.
 * @param {Art} art
 * @returns {Face}
 */
function faceOf(card, { emblem, name, powers }) {
  const [, colour, kind] = card.match(/^(red|green|blue|yellow|purple)-(.+)$/) ?? [];
  if (card === "back") return back();
  if (emblem) return newFace(colour, emblem, name ?? card);
  if (powers) return rankFace(card, powers);
  if (card in MURKS) return MURKS[card]();
  if (card in WILD) return wildFace(WILD[card]);
  if (colour && kind in COLOURED) return colouredFace(colour, COLOURED[kind]);
  if (colour && /^\d$/.test(kind)) return numberFace(colour, kind);
  if (/^([1-9]|10)$/.test(card) || card in PICTURES) return rankFace(card, card === "4" ? ["lower"] : []);
  // A card that a newer server knows stays playable under its id.
  return { ground: "unknown", parts: [draw(lettering("?", 50, 60, 50, "chalk")), ...printed(card)] };
}

/** @type {Map<string, SVGSVGElement>} */
const drawn = new Map();
/** @type {Map<string, Art>} */
let known = new Map();

/** @param {Record<string, {art?: Art | null}>} cards A variant's, as the API gives them. */
export function learnArt(cards) {
  known = new Map(Object.entries(cards).map(([card, { art }]) => [card, art ?? {}]));
}

/**
 * A picture only: whoever shows it also gives it a name.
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
