/** The faces of MAD's cards. */

import { svg } from "../dom.js";
import { COLOURED, WILD } from "./mad-emblems.js";
import { LETTERS_A_LINE, SHAPES, disc, draw, index, lettering, path, picture, place, printed } from "./strokes.js";

/** @import { Art, Face, FaceOf } from "./faces.js" */
/** @import { Emblem, Stroke } from "./strokes.js" */

const WISHES = Object.keys(SHAPES);

/** Breaks a long name at the space nearest to its middle. @param {string} name */
function inLines(name) {
  const spaces = [...name.matchAll(/ /g)].map((space) => space.index);
  const [at] = spaces.sort((one, other) => Math.abs(one - name.length / 2) - Math.abs(other - name.length / 2));
  return at && name.length >= LETTERS_A_LINE ? `${name.slice(0, at)}\n${name.slice(at + 1)}` : name;
}

/** The effect of a number or a new card shows as the emblem of the special that has it. */
const SIGNS = /** @type {Record<string, string>} */ ({
  collect: "och", skip: "du-nicht", ban: "dummer-fehler", open: "hosen-runter", purge: "du-arsch", swap: "tauschen",
  mix: "mischt-mal", rotate: "x-trem", steal: "geht-eine", take: "schpock", spoil: "geht-gar-nicht",
  direction: "welche-seite",
});

/** Zieh eine and Gib zwei would show the wrong amount. @type {(effect: string, amount: number) => Stroke[]} */
function signOf(effect, amount) {
  const like = COLOURED[SIGNS[effect]] ?? WILD[SIGNS[effect]];
  const badge = amount > 1 ? [disc("white", 22, 62, 15), ...lettering(`${amount}`, 22, 62, 16)] : [];
  if (like) return [disc(like.ground, 24, 24, 31), ...like.strokes, ...badge];
  const ground = disc("cream", 24, 24, 31);
  if (effect === "draw") return [ground, ...lettering(`+${amount}`, 24, 24, amount > 9 ? 23 : 30)];
  return [ground, ...lettering(`${amount}`, 24, 15, 24), path("pen", "M10 40h28m-7-7l7 7-7 7")];
}

/** The sign is on the left edge, where it shows in a fan. @type {(number: string, art: Art) => SVGElement[]} */
function ownRules(number, { effect, amount = 1, points = Number(number) }) {
  return [
    ...(effect ? [place(signOf(effect, amount), 22, 61, 24)] : []),
    ...(points === Number(number) ? [] : [svg("text", { class: "points", x: 74, y: 31 }, `${points}P`)]),
  ];
}

/** A 6 and a 9 are smaller, and stand on a line. @type {typeof lettering} */
function figure(number, x, y, height, paint) {
  if (!"69".includes(number)) return lettering(number, x, y, height, paint);
  const [stroke] = lettering(number, x, y - height * 0.11, height * 0.82, paint);
  return [{ ...stroke, d: `${stroke.d}M3 40h14` }];
}

/** @type {(colour: string, number: string, art: Art) => Face} */
function numberFace(colour, number, art) {
  const low = colour === "green" ? 8 : 0;
  return {
    ground: colour,
    parts: [
      picture(
        86,
        place([path("cream", SHAPES[colour])], 50, 86, 68),
        draw(figure(number, 50, 86 + low, colour === "green" ? 31 : 36)),
      ),
      index(draw(figure(number, 22, 26, 25, "chalk")), place([path("flat", SHAPES[colour])], 44, 26, 15)),
      ...ownRules(number, art),
    ],
  };
}

/** @type {(colour: string, emblem: Emblem) => Face} */
function colouredFace(colour, { name, strokes }) {
  return {
    ground: colour,
    parts: [
      picture(66.5, svg("g", { class: "band" }, draw([path("cream", "M7 36h86v61H7Z")])), place(strokes, 50, 66.5, 52)),
      index(draw([disc("cream", 23, 23, 16)]), place(strokes, 23, 23, 23)),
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
      ...WISHES.map((colour, at) => place([path(colour, SHAPES[colour])], 45 + at * 10, 16, 8)),
      picture(65, draw([disc(ground, 50, 65, 35)]), place(strokes, 50, 65, 52)),
      index(draw([disc(ground, 23, 23, 16)]), place(strokes, 23, 23, 23)),
      ...printed(name),
    ],
  };
}

/** @type {Record<string, () => Face>} */
const MURKS = {
  "murks-3": () => ({
    ground: "grey",
    parts: [
      picture(
        68,
        draw([path("cream", "M24 48l16-7 12 6 17-7 13 14-4 14 7 16-13 13-17-4-15 6-14-14 4-16Z")]),
        draw(lettering("3", 0, 0, 34), "translate(54 70) rotate(16)"),
      ),
      index(draw(lettering("3", 22, 26, 25, "chalk"))),
      ...printed("Murks"),
    ],
  }),
  666: () => ({
    ground: "night",
    parts: [
      picture(
        86,
        draw([path("cream", "M28 70c-8-7-8-17-4-25 3 8 9 12 17 14ZM76 70c8-7 8-17 4-25-3 8-9 12-17 14Z")]),
        draw([disc("red", 52, 90, 35), ...lettering("666", 52, 90, 25)]),
      ),
      index(draw(lettering("666", 32, 22, 18, "chalk"))),
    ],
  }),
};

/** An emblem tells nothing, so the signs of the card's effects stand beside it. @type {(art: Art) => SVGElement[]} */
function signsOf({ effect, amount = 1, then, then_amount: thenAmount = 1 }) {
  return /** @type {[string, number][]} */ ([[effect, amount], [then, thenAmount]])
    .filter(([each]) => each in SIGNS || each === "draw" || each === "give")
    .map(([each, times], at) => place(signOf(each, times), 20, 54 + at * 29, 19));
}

/** @type {(colour: string | undefined, name: string, art: Art) => Face} */
function newFace(colour, name, art) {
  const { emblem } = art;
  const image = path("image", new URL(`../emblems/${emblem}.svg`, import.meta.url).href);
  const drawing = { name: inLines(name), ground: "lilac", strokes: [image] };
  const face = colour ? colouredFace(colour, drawing) : wildFace(drawing);
  face.parts.find((each) => each.matches(".picture"))?.append(svg("g", { class: "signs" }, ...signsOf(art)));
  return face;
}

/** Stands in a chain for a catch, which has no card. @returns {Face} */
function catchFace() {
  const mark = [path("red", "M41 36h18l-4 36H45Z"), disc("red", 50, 84, 7)];
  return { ground: "night", parts: [draw([disc("cream", 50, 63, 37), ...mark]), ...printed("MAD?")] };
}

/** @type {FaceOf} */
export function madFace(card, art) {
  const { emblem, name } = art;
  const [, colour, kind] = card.match(/^(red|green|blue|yellow|purple)-(.+)$/) ?? [];
  if (emblem) return newFace(colour, name ?? card, art);
  if (card === "catch!") return catchFace();
  if (card in MURKS) return MURKS[card]();
  if (card in WILD) return wildFace(WILD[card]);
  if (colour && kind in COLOURED) return colouredFace(colour, COLOURED[kind]);
  return colour && /^\d$/.test(kind) ? numberFace(colour, kind, art) : null;
}
