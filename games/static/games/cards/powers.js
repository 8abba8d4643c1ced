/** The small marks by which a card of Shithead shows its powers. Each fills a box of 48. */

import { COLOURED, PICTURES } from "./emblems.js";
import { disc, lettering, path } from "./strokes.js";

/** @typedef {import("./strokes.js").Stroke} Stroke */

/** @type {Record<string, Stroke[]>} */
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
  always: [path("green", "M2 27l8-8 8 9L38 5l8 8-28 31Z")],
};

/** What a rank's own picture says already. */
const PICTURED = /** @type {Record<string, string[]>} */ ({
  and: ["always", "reset", "again"],
  star: ["always", "burns"],
  invisible: ["always", "invisible"],
});

/** @type {(rank: string, powers: string[]) => Stroke[][]} */
export const marksOf = (rank, powers) =>
  Object.keys(MARKS)
    .filter((power) => powers.includes(power) && !PICTURED[rank]?.includes(power))
    .map((power) => MARKS[power]);
