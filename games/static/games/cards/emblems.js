/** The picture and the printed name of every special card. Each picture fills a box of 48. */

import { disc, lettering, path, tinyCard } from "./strokes.js";

/** @typedef {import("./strokes.js").Stroke} Stroke */
/** @typedef {{name: string, ground: string, strokes: Stroke[]}} Emblem */

/** @type {(name: string, ground: string, ...strokes: Stroke[]) => Emblem} */
const emblem = (name, ground, ...strokes) => ({ name, ground, strokes });

const BOLT = "M27 2L9 27h12l-4 19 22-27H26l6-17Z";
const ARROW = "M6 11h22V4l15 11.5L28 27v-7H6Z";
const UPSIDE_DOWN = "rotate(180 24 24)";

/** @type {(left: string, middle: string, right: string, transform?: string) => Stroke[]} */
const foolsCap = (left, middle, right, transform) =>
  [
    path(middle, "M15 36C15 22 18 13 24 7c6 6 9 15 9 29Z"),
    path(left, "M11 37c1-8-1-13-7-13C9 12 23 18 24 37Z"),
    path(right, "M37 37c-1-8 1-13 7-13C39 12 25 18 24 37Z"),
    path("white", "M10 36h28v7H10Z"),
    disc("yellow", 4, 27, 3.5),
    disc("yellow", 24, 6, 3.5),
    disc("yellow", 44, 27, 3.5),
  ].map((stroke) => ({ ...stroke, transform }));

/** Printed on a card of any of the four colours. `own` is that colour. */
export const COLOURED = /** @type {Record<string, Emblem>} */ ({
  "welche-seite": emblem("Welche\nSeite?", "cream",
    path("own", ARROW, "translate(2 -2)"),
    path("white", ARROW, `${UPSIDE_DOWN} translate(2 -2)`)),
  "zieh-eine": emblem("Zieh\neine", "cream",
    tinyCard("own", 32, 24, 10, 1.45), ...lettering("1", 32, 24, 21, "chalk"), ...lettering("+", 8, 24, 24)),
  "gib-zwei": emblem("Gib\nzwei", "cream",
    tinyCard("white", 15, 17, -14), tinyCard("own", 29, 16, 10, 1.1), ...lettering("2", 29, 16, 15, "chalk"),
    path("ink", "M7 38h23v-5l12 7.5L30 48v-5H7Z")),
  "du-nicht": emblem("Du\nnicht!", "cream",
    disc("own", 24, 24, 21), path("white", "M10 19.5h28v9H10Z", "rotate(-20 24 24)")),
});

export const WILD = /** @type {Record<string, Emblem>} */ ({
  "zu-toll": emblem("zu toll", "cream",
    ...["red", "yellow", "green", "blue", "purple"].map((colour, petal) =>
      path(colour, "M24 24C10 13 15 1 24 1s14 12 0 23Z", `rotate(${petal * 72} 24 24)`)),
    disc("white", 24, 24, 5)),
  wollig: emblem("Wollig", "sky",
    path("line", "M18 36v9M32 36v9"),
    path("white", "M13 13c1-8 10-8 13-4 5-5 13-1 12 4 9 0 11 10 5 13 4 8-4 13-10 10-3 6-12 5-14 0-8 3-14-4-10-10-5-5-2-12 4-13Z"),
    path("ink", "M1 15l5 1c5-3 10 0 9 7-1 9-10 10-12 2Z"), disc("spot", 9, 20, 1.6),
    ...lettering("+3", 29, 23, 14)),
  tauschen: emblem("Tauschen", "lemon",
    tinyCard("red", 12, 17, -10), tinyCard("blue", 36, 31, 10),
    path("line", "M27 5c7-1 12 2 13 8m-5-3l5 4 3-6M21 43c-7 1-12-2-13-8m5 3l-5-4-3 6")),
  verteidiger: emblem("Vertei-\ndiger", "cream",
    path("blue", "M24 2c6 4 12 6 19 6 1 19-5 31-19 38C10 39 4 27 5 8c7 0 13-2 19-6Z"),
    path("white", "M24 2v44C10 39 4 27 5 8c7 0 13-2 19-6Z"),
    disc("dot", 17, 19, 2.4), disc("dot", 31, 19, 2.4), path("line", "M16 27c4 7 12 7 16 0")),
  joker: emblem("Joker", "rose", ...foolsCap("red", "green", "blue")),
  antijoker: emblem("Anti-\njoker", "mint", ...foolsCap("purple", "ink", "purple", UPSIDE_DOWN)),
  mib: emblem("MIB", "sky",
    path("ink", "M2 9h44v3l-3 1c0 13-15 13-16 1h-6C20 26 5 26 5 13l-3-1Z"),
    path("glint", "M10 17l4-4M32 17l4-4"),
    path("white", "M12 28h24L24 40Z"), path("ink", "M22 29h4l-1 4 3 10-4 4-4-4 3-10Z")),
  "wuell-einer": emblem("Wüll\neiner?", "mint",
    path("white", "M11 29l3 14h7l-3-14Z"), path("red", "M3 19h9L33 7v34L12 30H3Z"),
    path("line", "M12 19v11M39 15l5-4M40 24h6M39 33l5 4")),
  "hosen-runter": emblem("Hosen\nrunter", "lemon",
    path("red", "M9 13h30l6 26-17 3-4-14-4 14-17-3Z"), path("white", "M9 7h30v7H9Z"),
    ...[[14, 22], [11, 33], [25, 20], [35, 24], [35, 34]].map(([x, y]) => disc("spot", x, y, 2.4))),
  madig: emblem("MADig", "mint",
    path("red", "M21 14C6 6-3 22 6 37c5 9 11 8 15 6 4 2 10 3 15-6 9-15 0-31-15-23Z"),
    path("line", "M21 14c0-5-1-8-4-10"), disc("dot", 25, 30, 5.5),
    path("yellow", "M24 27c10 1 8-5 9-11 1-9 14-8 13 1 0 3-3 4-5 5 0 9-6 13-17 11Z"), disc("dot", 40, 15, 1.5)),
  "du-arsch": emblem("Du\nArsch", "sky",
    path("peach", "M24 13C9 4-2 19 4 33c4 11 15 13 20 8 5 5 16 3 20-8 6-14-5-29-20-20Z"),
    path("line", "M24 41c3-6 3-13 0-19"), path("green", "M24 12c0-8 7-11 15-9-1 7-7 10-15 9Z")),
  och: emblem("Och", "rose",
    path("blue", "M8 22h32v22H8Z"), path("blue", "M5 15h38v9H5Z"), path("yellow", "M20 15h8v29h-8Z"),
    path("yellow", "M24 15C10 16 8 4 15 3c5 0 8 6 9 12 1-6 4-12 9-12 7 1 5 13-9 12Z")),
  "x-trem": emblem("X-Trem", "lilac",
    path("yellow", "M18 35h13c0 5-4 9-11 12 2-4 1-8-2-12Z"),
    path("green", "M16 26h19a4 4 0 0 1 0 9H16a4 4 0 0 1 0-9Z"),
    path("blue", "M9 16h26a5 5 0 0 1 0 10H9a5 5 0 0 1 0-10Z"),
    path("red", "M8 5h33a5 5 0 0 1 0 11H8A5 5 0 0 1 8 5Z")),
  "geht-eine": emblem("Geht\neine?", "peach",
    tinyCard("blue", 13, 32, -22), tinyCard("green", 35, 32, 22), tinyCard("white", 24, 18, 0, 1.2),
    ...lettering("?", 24, 18, 17)),
  "mischt-mal": emblem("Mischt\nmal", "lemon",
    tinyCard("red", 14, 19, -24, 0.9), tinyCard("green", 26, 16, 6, 0.9),
    path("line", "M34 26L45 5"), path("blue", "M3 24h42c0 10-5 15-12 18v3H15v-3C8 39 3 34 3 24Z"),
    path("glint", "M10 30c1 3 3 5 6 7")),
  "geht-gar-nicht": emblem("Geht ja\ngar nicht", "peach",
    path("ink", "M21 10c2-12 11-8 9 1 9-8 16 0 7 7 12 0 11 10 1 10 8 9 0 16-7 8 0 13-11 12-11 1-8 9-16 1-8-7-13 0-12-11-1-10C2 11 12 3 21 10Z"),
    path("glint", "M18 18l12 12M30 18L18 30"), disc("dot", 44, 44, 2), disc("dot", 4, 6, 2)),
  "dummer-fehler": emblem("Dummer\nFehler", "lilac",
    path("white", "M11 22v-6c0-18 26-18 26 0v6h-6v-6c0-10-14-10-14 0v6Z"),
    path("yellow", "M9 21h30q3 0 3 3v18q0 3-3 3H9q-3 0-3-3V24q0-3 3-3Z"),
    disc("dot", 17, 29, 2.2), disc("dot", 31, 29, 2.2), path("line", "M18 39c3-5 9-5 12 0")),
  "mach-mal": emblem("Mach\nmal", "mint",
    path("line", "M38 11h6v12H24v7"), path("yellow", "M20 30h8v16h-8Z"),
    path("red", "M7 4h28q3 0 3 3v8q0 3-3 3H15v7c0 4-6 4-6 0v-7H7q-3 0-3-3V7q0-3 3-3Z")),
  schpock: emblem("Schpock", "sky",
    path("red", "M6 31V20C6-3 42-3 42 20v11H31V20c0-9-14-9-14 0v11Z"),
    path("white", "M6 27h11v8H6ZM31 27h11v8H31Z"), path("line", "M9 41l3 5 3-5M33 41l3 5 3-5")),
  "ach-noe": emblem("Ach\nNö!", "lemon",
    path("rose", "M29 4l16 15-21 22H13L3 31Z"), path("blue", "M29 4l16 15-13 14-16-16Z"),
    path("line", "M30 42h4m5 0h5")),
  blitzableiter: emblem("Blitz-\nableiter", "lilac",
    path("line", "M20 28v13c0 6-8 6-8 0"),
    path("blue", "M1 30C3 8 37 8 39 30c-4-4-9-4-12 0-4-4-10-4-14 0-3-4-8-4-12 0Z"),
    path("yellow", BOLT, "translate(27 -5) rotate(15) scale(.6)")),
  "potz-blitz": emblem("Potz\nBlitz", "sky",
    path("yellow", BOLT, "translate(-7 0)"), ...lettering("+1", 35, 35, 17)),
  "x-mal": emblem("X-Mal", "lemon",
    path("red", "M18 1h12v17h17v12H30v17H18V30H1V18h17Z", "rotate(45 24 24)")),
  "na-gut": emblem("Na gut", "rose",
    path("white", "M1 27c11-18 35-18 46 0-11 16-35 16-46 0Z"), disc("green", 24, 26, 10), disc("dot", 24, 26, 4.5),
    disc("spot", 27, 23, 2), path("line", "M24 13V5M12 16L8 10M36 16l4-6")),
  whys: emblem("Whys?", "peach",
    path("blue", "M3 45V27c0-10 7-16 17-16h10V3l16 13-16 13v-8h-9c-5 0-8 2-8 7v17Z"), ...lettering("?", 24, 36, 17)),
  hmpf: emblem("Hmpf", "lilac",
    disc("yellow", 24, 24, 21), disc("dot", 16, 23, 2.5), disc("dot", 32, 23, 2.5),
    path("line", "M11 14l9 5M37 14l-9 5M16 35c4-5 12-5 16-1")),
  bssss: emblem("Bssss", "mint",
    path("line", "M15 36l-5 7M24 39v7M32 37l3 7"),
    path("white", "M24 20C8 19 2 5 10 3s14 6 14 17C24 8 30 0 36 4s0 15-12 16Z"),
    path("green", "M3 29c6-14 33-14 33 0S9 42 3 29Z"), path("line", "M14 21v15M22 19v19"),
    disc("white", 38, 27, 7.5), disc("dot", 40, 26, 2.6)),
  ba: emblem("Ba", "cream",
    path("purple", "M4 45V23C4-4 44-4 44 23v22l-8-5-6 6-6-6-6 6-6-6Z"),
    path("yellow", "M4 17h40v11H4Z"), disc("white", 17, 22, 6), disc("white", 31, 22, 6),
    disc("dot", 19, 22, 2.4), disc("dot", 33, 22, 2.4), path("line", "M20 33c3 3 7 3 10 0")),
});

/** Shithead's cards without a number, and the court cards of a French deck. */
export const PICTURES = /** @type {Record<string, Emblem>} */ ({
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
