/** A card on paper: the table's own face, with room made for its words and an index for either way up. */

import { cardFace } from "../../games/cards/faces.js";
import { h, svg } from "../../games/dom.js";
import { fitType } from "./fitting.js";

/**
 * `rule` is empty for a plain card. `saying` is what a new card's author has written on it.
 * @typedef {{id: string, name: string, rule: string, saying: string, copies: number}} PrintedCard
 */

/** Where the picture goes, in the face's own units. The rest of each layout is in card.css. */
const PICTURES = {
  plain: { x: 50, y: 70, scale: 0.74 },
  worded: { x: 50, y: 55, scale: 0.7 },
  number: { x: 64, y: 61, scale: 0.62 },
  rank: { x: 50, y: 64, scale: 0.62 },
  wordy: { x: 62, y: 42, scale: 0.44 },
};

/** A 6 is a 9 upside down, so both are underlined. MAD's faces already are. */
const LOOKS_LIKE_ANOTHER = /^[69]$/;
const NUMBER = /^((red|green|blue|yellow|purple)-\d|666)$/;

/** @type {(card: PrintedCard, layout: keyof PICTURES) => HTMLElement} */
function draw({ id, name, rule, saying }, layout) {
  const face = cardFace(id);
  const { x, y, scale } = PICTURES[layout];
  const picture = face.querySelector(".picture");
  const middle = Number(picture?.getAttribute("data-middle"));
  picture?.setAttribute("transform", `translate(${x} ${y}) scale(${scale}) translate(-50 -${middle})`);

  const ground = [...face.classList].find((each) => each.startsWith("ground-"));
  const card = h("div", { class: `paper-card ${layout} ${ground}`, "data-card": id }, face);
  const index = face.querySelector(".index")?.cloneNode(true);
  if (layout === "plain") {
    face.append(svg("g", { transform: "rotate(180 50 70)" }, index));
    if (LOOKS_LIKE_ANOTHER.test(id)) picture?.append(svg("path", { class: "paint-line", d: `M44 ${middle + 25}h12` }));
  } else {
    const disc = svg("circle", { cx: 24, cy: 24, r: 23 });
    card.append(
      h("b", { class: "name", dir: "auto", hidden: layout === "rank" || layout === "number" }, name),
      h("div", { class: "words" }, h("p", {}, rule), saying && h("p", { class: "saying", dir: "auto" }, saying)),
      svg("svg", { class: `art corner ${ground}`, viewBox: "0 0 48 48" }, disc, index),
    );
  }
  return card;
}

/**
 * Moves a short text towards the middle of its box. CSS can't, for a text that flows round the corner.
 * @param {HTMLElement} words
 */
function centre(words) {
  const [first, last] = /** @type {HTMLElement[]} */ ([words.firstElementChild, words.lastElementChild]);
  const spare = words.clientHeight - first.offsetTop - (last.offsetTop + last.offsetHeight);
  if (spare > first.offsetHeight / 2) first.style.marginTop = `${spare / 2.5}px`;
  if (words.scrollHeight > words.clientHeight) first.style.marginTop = "";
}

/** Puts the second index into the middle of its disc, whatever its size. @param {HTMLElement} card */
function fitCorner(card) {
  const index = card.querySelector(".corner .index");
  if (!(index instanceof SVGGElement)) return;
  const { x, y, width, height } = index.getBBox();
  const scale = Math.min(1.1, 35 / Math.max(width, height));
  index.setAttribute("transform", `translate(24 24) scale(${scale}) translate(${-x - width / 2} ${-y - height / 2})`);
}

/**
 * Draws a card in the first layout in which its words can be read.
 * @param {PrintedCard} card
 * @param {HTMLElement} bench Where it is put while it is measured.
 */
export function paperCard(card, bench) {
  /** @type {(layout: keyof PICTURES, smallest: number, saying?: string) => HTMLElement | null} */
  function fitted(layout, smallest, saying = card.saying) {
    const drawn = bench.appendChild(draw({ ...card, saying }, layout));
    const [name, words] = /** @type {NodeListOf<HTMLElement>} */ (drawn.querySelectorAll(".name, .words"));
    fitType(name, 17, 4);
    const fits = fitType(words, 10, smallest);
    centre(words);
    fitCorner(drawn);
    drawn.remove();
    return fits ? drawn : null;
  }
  if (!card.rule) return draw(card, "plain");
  // The picture of a rank or a number is its name, and the marks of its powers leave that no other place.
  if (cardFace(card.id).classList.contains("ground-paper")) return fitted("rank", 4.5) ?? draw(card, "rank");
  if (NUMBER.test(card.id)) return fitted("number", 4.5) ?? draw(card, "number");
  return fitted("worded", 7) ?? fitted("wordy", 4.5) ?? fitted("wordy", 4.5, "") ?? draw(card, "wordy");
}
