/** The faces of Shithead's cards. */

import { COLOURED, WILD } from "./mad-emblems.js";
import { disc, draw, emblem, index, lettering, path, picture, place } from "./strokes.js";

/** @import { Face, FaceOf } from "./faces.js" */
/** @import { Emblem, Stroke } from "./strokes.js" */

/** The cards without a number, and the court cards of a French deck. */
const PICTURES = /** @type {Record<string, Emblem>} */ ({
  and: emblem("", "green", ...lettering("&", 24, 24, 40)),
  star: emblem("", "red",
    path("yellow", "M24 1l5 14 15-3-10 12 10 12-15-3-5 14-5-14-15 3 10-12L4 12l15 3Z")),
  invisible: emblem("", "purple",
    path("dashed", "M7 44V21C7-2 41-2 41 21v23l-8-5-9 6-9-6Z"), disc("dot", 18, 20, 3), disc("dot", 30, 20, 3)),
  jack: emblem("J", "blue",
    disc("peach", 24, 31, 13), path("yellow", "M30 16c1-9 7-13 15-13-1 8-6 13-15 13Z"),
    path("blue", "M6 25c0-16 32-17 34-1Z"), path("line", "M19 31v.1M29 31v.1M20 37q4 3 8 0")),
  queen: emblem("Q", "red",
    path("red", "M7 43C5 10 43 10 41 43Z"), disc("peach", 24, 31, 12), path("yellow", "M13 21L10 7l9 6 5-10 5 10 9-6-3 14Z"),
    path("line", "M19 30v.1M29 30v.1M21 36q3 3 6 0")),
  king: emblem("K", "purple",
    disc("peach", 24, 28, 13), path("white", "M11 30q13 6 26 0c0 9-6 14-13 17-7-3-13-8-13-17Z"),
    path("yellow", "M10 21V4l8 7 6-9 6 9 8-7v17Z"), path("line", "M19 27v.1M29 27v.1M21 38h6")),
  ace: emblem("A", "green",
    path("ink", "M24 3C14 15 4 20 5 29s13 11 17 4l-4 12h12l-4-12c4 7 16 5 17-4S34 15 24 3Z")),
});

/** The small marks by which a card shows its powers. @type {Record<string, Stroke[]>} */
const MARKS = {
  lower: [path("blue", "M16 3h16v21h12L24 46 4 24h12Z")],
  burns: [
    path("red", "M22 2c2 10 19 15 19 29a17 15 0 0 1-34 0c0-6 3-10 6-13 1 3 2 5 4 6 3-7 0-14 5-22Z"),
    path("yellow", "M24 26c4 5 8 7 8 12a8 7 0 0 1-16 0c0-5 5-7 8-12Z"),
  ],
  reset: [disc("mint", 24, 24, 22), ...lettering("0", 24, 24, 26)],
  again: [disc("mint", 24, 24, 22), ...lettering("&", 24, 24, 26)],
  invisible: PICTURES.invisible.strokes,
  skip: [disc("red", 24, 24, 21), path("white", "M10 19.5h28v9H10Z")],
  reverse: COLOURED["welche-seite"].strokes.map((stroke) => ({ ...stroke, paint: "yellow" })),
  pickup: [disc("red", 24, 24, 22), path("white", "M24 7l14 16h-9v16H19V23h-9Z")],
  mirror: [disc("sky", 24, 24, 22), path("white", "M12 14h24v7H12ZM12 27h24v7H12Z")],
  wild: [disc("yellow", 24, 24, 22), ...lettering("?", 24, 24, 28)],
  always: [path("green", "M2 27l8-8 8 9L38 5l8 8-28 31Z")],
};

/** What a rank's own picture says already. */
const PICTURED = /** @type {Record<string, string[]>} */ ({
  and: ["always", "reset", "again"],
  star: ["always", "burns"],
  invisible: ["always", "invisible"],
});

/** @type {(rank: string, powers: string[]) => Stroke[][]} */
const marksOf = (rank, powers) =>
  Object.keys(MARKS)
    .filter((power) => powers.includes(power) && !PICTURED[rank]?.includes(power))
    .map((power) => MARKS[power]);

/** @type {(ground: string, corner: Stroke[], middle: Stroke[]) => Face} */
function paperFace(ground, corner, middle) {
  return {
    ground: "paper",
    parts: [
      draw([path(`wash-${ground}`, "M7 72L93 44v82q0 7-7 7H14q-7 0-7-7Z")]),
      picture(88, draw([disc("white", 50, 88, 32)]), place(middle, 50, 88, 48)),
      index(place(corner, 25, 27, 32)),
    ],
  };
}

/** A number's face. The colours run from cool to hot. @param {string} rank */
function pipFace(rank) {
  const ground = ["sky", "mint", "lemon", "peach", "rose"][Math.floor((Number(rank) - 1) / 2)];
  const number = lettering(rank, rank.length > 1 ? 22 : 24, 24, rank.length > 1 ? 32 : 38);
  return paperFace(ground, number, number);
}

/** @param {Emblem} picture */
const pictureFace = ({ name, ground, strokes }) =>
  paperFace(ground, name ? lettering(name, 24, 24, 38) : strokes, strokes);

/** @type {(rank: string, powers: string[]) => Face} */
function rankFace(rank, powers) {
  const pictured = rank === "joker" ? { ...WILD.joker, name: "", ground: "blue" } : PICTURES[rank];
  const face = pictured ? pictureFace(pictured) : pipFace(rank);
  const marks = marksOf(rank, powers);
  const size = marks.length > 2 ? 17 : 22;
  const left = rank === "10" ? 58 : 54;
  const top = marks.length > 2 ? 18 : 27;
  face.parts.push(
    ...marks.map((mark, at) => place(mark, left + (at % 2) * (size + 1), top + Math.floor(at / 2) * (size + 1), size)),
  );
  return face;
}

/** @type {FaceOf} */
export function shitheadFace(card, art) {
  if (art.powers) return rankFace(card, art.powers);
  // One of MAD's new cards, which have emblems, may be called like a rank.
  const isRank = !art.emblem && (/^([1-9]|10)$/.test(card) || card in PICTURES);
  return isRank ? rankFace(card, card === "4" ? ["lower"] : []) : null;
}
