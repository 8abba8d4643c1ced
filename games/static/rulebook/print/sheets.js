/** Sheets of cards with their cut marks, and the sheets of backs for their reverse. Lengths are millimetres. */

import { cardFace } from "../../games/cards/faces.js";
import { h, svg } from "../../games/dom.js";
import { isolated } from "../../games/isolation.js";

/** @typedef {{width: number, height: number, columns: number, rows: number, sideways: boolean}} Paper */

/**
 * Three upright rows would reach into the 13 mm that some printers leave at the ends of a Letter sheet.
 * @type {Record<string, Paper>}
 */
export const PAPERS = {
  a4: { width: 210, height: 297, columns: 3, rows: 3, sideways: false },
  letter: { width: 215.9, height: 279.4, columns: 2, rows: 4, sideways: true },
};
const CARD = [63, 88];
/** How far a mark reaches beyond the cards, and into their white borders. */
const [OUTSIDE, INSIDE] = [4, 1.5];

/** @param {Paper} paper */
const cell = ({ sideways }) => (sideways ? [CARD[1], CARD[0]] : CARD);

/** A cross at each corner of a card, so that a strip still has marks once it is cut off. @param {Paper} paper */
function cutMarks(paper) {
  const [width, height] = cell(paper);
  /** @type {(at: number, last: number) => number[]} */
  const arms = (at, last) => [at ? INSIDE : OUTSIDE, at < last ? INSIDE : OUTSIDE];
  let marks = "";
  for (let row = 0; row <= paper.rows; row++) {
    for (let column = 0; column <= paper.columns; column++) {
      const [x, y] = [column * width, row * height];
      const [[left, right], [up, down]] = [arms(column, paper.columns), arms(row, paper.rows)];
      marks += `M${x - left} ${y}H${x + right}M${x} ${y - up}V${y + down}`;
    }
  }
  const viewBox = `-${OUTSIDE} -${OUTSIDE} ${paper.columns * width + 2 * OUTSIDE} ${paper.rows * height + 2 * OUTSIDE}`;
  return svg("svg", { class: "cut-marks", viewBox }, svg("path", { d: marks }));
}

/** @type {(side: string, paper: Paper, cards: Node[], ...more: Node[]) => HTMLElement} */
function leaf(side, paper, cards, ...more) {
  const [width, height] = cell(paper);
  const style = `grid-template: repeat(${paper.rows}, ${height}mm) / repeat(${paper.columns}, ${width}mm)`;
  const places = cards.map((card) => h("div", { class: "place" }, card.cloneNode(true)));
  const grid = h("div", { class: `cards ${side}${paper.sideways ? " sideways" : ""}`, style }, ...places, ...more);
  return h("div", { class: "leaf" }, h("div", { class: "sheet" }, grid));
}

/**
 * @param {HTMLElement[]} cards
 * @param {Paper} paper
 * @param {{backs: boolean, title: string}} choices
 */
export function cardSheets(cards, paper, { backs, title }) {
  const back = h("div", { class: "paper-card" }, cardFace("back", {}));
  const aSheet = paper.columns * paper.rows;
  const count = Math.ceil(cards.length / aSheet);
  return Array.from({ length: count }, (_, at) => {
    const own = cards.slice(at * aSheet, (at + 1) * aSheet);
    const caption = h("p", { class: "caption" }, `${isolated(title)} · ${at + 1}/${count} · ${CARD.join(" × ")} mm`);
    const fronts = leaf("fronts", paper, own, cutMarks(paper), caption);
    // Backs get no marks. Where a printer's two sides are a little apart, those would tell cards apart.
    return backs ? [fronts, leaf("backs", paper, own.map(() => back))] : [fronts];
  }).flat();
}
