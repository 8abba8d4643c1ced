/** What the cards are drawn with: outlines, marker-pen lettering, and the shape of each colour. */

import { svg } from "../dom.js";

/**
 * `paint` is a fill from cards.css, which gets an ink outline, or `line` for a bare stroke.
 * With `image`, `d` is the address of a picture that fills a box of 48.
 * @typedef {{paint: string, d: string, transform?: string}} Stroke
 * @typedef {{name: string, ground: string, strokes: Stroke[]}} Emblem A card's picture, with its printed name.
 */

export const LETTERS_A_LINE = 10;

/** @type {(name: string, ground: string, ...strokes: Stroke[]) => Emblem} */
export const emblem = (name, ground, ...strokes) => ({ name, ground, strokes });

/** @type {(paint: string, d: string, transform?: string) => Stroke} */
export const path = (paint, d, transform) => ({ paint, d, transform });

/** @type {(paint: string, x: number, y: number, r: number) => Stroke} */
export const disc = (paint, x, y, r) =>
  path(paint, `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`);

/** @type {(paint: string, x: number, y: number, turn?: number, size?: number) => Stroke} */
export const tinyCard = (paint, x, y, turn = 0, size = 1) =>
  path(
    paint,
    "M-6-13h12q3 0 3 3v20q0 3-3 3h-12q-3 0-3-3v-20q0-3 3-3Z",
    `translate(${x} ${y}) rotate(${turn}) scale(${size})`,
  );

/** Each is 20 wide and 32 high. */
const GLYPHS = /** @type {Record<string, string>} */ ({
  0: "M10 2C4 2 2 9 2 16s2 14 8 14 8-7 8-14S16 2 10 2Z",
  1: "M4 9l8-7v28",
  2: "M3 7C5 0 18 0 17 10c-.5 7-9 12-14 20h15",
  3: "M3 5c5-5 14-3 13.5 4C16 13 12 15 9 15c5 0 9 3 8.5 8C17 31 6 32 2 27",
  4: "M14 30V2L1 22h18",
  5: "M16 2H5L4 14c6-3 14 0 13.5 8C17 31 6 32 2 27",
  6: "M15 2.5C7 1 2 10 2 21c0 12 16 12 16 0 0-10-13-10-16-1",
  7: "M2 2h16L8 30",
  8: "M10 15C1 13 2 2 10 2s9 11 0 13C-1 17 0 30 10 30s11-13 0-15Z",
  9: "M5 29.5C13 31 18 22 18 11 18-1 2-1 2 11c0 10 13 10 16 1",
  A: "M1 30L10 2l9 28M4 22h12",
  J: "M8 2h8v20c0 10-13 10-14 2",
  K: "M3 2v28M17 2L4 18m5-5l9 17",
  Q: "M10 2C-2 2-2 29 10 29S22 2 10 2Zm1 19l8 10",
  "&": "M20 30C10 21 4 13 4 8c0-8 11-8 11-1 0 8-15 8-15 17 0 9 16 9 20-7",
  "+": "M3 17h15M10.5 9.5v15",
  "?": "M3 7C4 0 17 0 17 9c0 6-7 6-7 12m0 9v.1",
});

/**
 * Lettering centred on a point.
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} height
 * @param {string} [paint]
 * @returns {Stroke[]}
 */
export function lettering(text, x, y, height, paint = "pen") {
  const scale = height / 32;
  const advance = 23;
  return [...text].map((glyph, at) => {
    const left = (at - (text.length - 1) / 2) * advance - 10;
    return path(paint, GLYPHS[glyph], `translate(${x} ${y}) scale(${scale}) translate(${left} -16)`);
  });
}

/** Each colour has a shape, so that nobody has to tell them apart by hue. They fill a box of 48. */
export const SHAPES = /** @type {Record<string, string>} */ ({
  red: "M2 24a22 22 0 1 0 44 0 22 22 0 1 0-44 0Z",
  green: "M20 1.5q4-6 8 0l20 36q3 6.5-4 6.5H4q-7 0-4-6.5Z",
  blue: "M8 4h32q4 0 4 4v32q0 4-4 4H8q-4 0-4-4V8q0-4 4-4Z",
  yellow: "M21-1q3-3 6 0l20 22q3 3 0 6L27 49q-3 3-6 0L1 27q-3-3 0-6Z",
  purple: "M24 0l21 12v24L24 48 3 36V12Z",
});

/**
 * @param {Stroke[]} strokes
 * @param {string} [transform]
 */
export function draw(strokes, transform) {
  const paths = strokes.map(({ paint, ...outline }) =>
    paint === "image"
      ? svg("image", { href: outline.d, width: 48, height: 48 })
      : svg("path", { class: `paint-${paint}`, ...outline }),
  );
  return svg("g", { transform }, ...paths);
}

/**
 * Draws what was made for a box of 48 at another size, centred on a point.
 * @param {Stroke[]} strokes
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function place(strokes, x, y, size) {
  return draw(strokes, `translate(${x - size / 2} ${y - size / 2}) scale(${size / 48})`);
}

/**
 * The large picture of a face, which a printed card moves to make room for words.
 * @type {(middle: number, ...parts: SVGElement[]) => SVGElement}
 */
export const picture = (middle, ...parts) => svg("g", { class: "picture", "data-middle": middle }, ...parts);

/** What shows of a face in a fan, which a printed card has at both ends. @param {SVGElement[]} parts */
export const index = (...parts) => svg("g", { class: "index" }, ...parts);

/** How many average letters fit between a card's edges. */
const WIDEST_LINE = 9.4;
const [NARROW, WIDE] = [/[fijlrt !.-]/, /[mwMW]|[^ -\u04ff]/];

/** Estimates a line's width, since a face is drawn before it can be measured. @param {string} line */
const widthOf = (line) =>
  [...line].reduce((sum, each) => sum + (NARROW.test(each) ? 0.55 : WIDE.test(each) ? 1.5 : 1), 0);

/** The name at the foot of a card. @param {string} name One or two lines. */
export function printed(name) {
  const lines = name.split("\n");
  const first = lines.length > 1 ? 113 : 122;
  return lines.map((line, at) => {
    const squeezed = widthOf(line) > WIDEST_LINE && { textLength: 82, lengthAdjust: "spacingAndGlyphs" };
    return svg("text", { x: 50, y: first + at * 15, ...squeezed }, line);
  });
}

/** @param {string} colour */
export function colourShape(colour) {
  const attributes = { class: "art shape", viewBox: "-5 -5 58 58", "aria-hidden": "true" };
  return svg("svg", attributes, draw([path(colour, SHAPES[colour])]));
}
