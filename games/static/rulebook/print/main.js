/** The page that prints a deck: follows the choices with its sheets, and keeps the choices in its address. */

import "../../games/cards/showcase.js";
import { h, part } from "../../games/dom.js";
import { cardCount, gettext, ngettext } from "../../games/table/words.js";
import { paperCard } from "./card.js";
import { fitType } from "./fitting.js";
import { PAPERS, cardSheets } from "./sheets.js";

/** @import { PrintedCard } from "./card.js" */

const LETTER_COUNTRIES = /-(US|CA|MX)$/;

const form = /** @type {HTMLFormElement} */ (part("choices"));
const button = /** @type {HTMLButtonElement} */ (part("print"));
const inputs = [...form.querySelectorAll("input")];
const [sheets, summary] = [part("sheets"), part("summary")];
const pageRule = document.head.appendChild(h("style"));

/** @type {PrintedCard[]} */
const deck = JSON.parse(part("cards").textContent ?? "");
const drawn = deck.map((card) => ({ copies: card.copies, picture: paperCard(card, sheets) }));

/** Many people elsewhere have an American browser, so the time zone must agree. */
function usualPaper() {
  const inAmerica = Intl.DateTimeFormat().resolvedOptions().timeZone.startsWith("America/");
  return inAmerica && LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
}

function readAddress() {
  const query = new URLSearchParams(location.search);
  const paper = query.get("paper")?.toLowerCase() ?? "";
  for (const input of inputs) {
    if (input.name === "paper") input.checked = input.value === (Object.hasOwn(PAPERS, paper) ? paper : usualPaper());
    else if (query.has(input.name)) input.checked = query.get(input.name) !== "0";
  }
}

function writeAddress() {
  const query = new URLSearchParams();
  for (const { name, value, checked, defaultChecked } of inputs) {
    if (name === "paper" && checked) query.set(name, value);
    else if (name !== "paper" && checked !== defaultChecked) query.set(name, checked ? "1" : "0");
  }
  history.replaceState(null, "", `?${query}`);
}

/** Shrinks the type, and only as a last resort leaves the cards' rules to the cards. */
function fitSummary() {
  const page = /** @type {HTMLElement} */ (summary.querySelector(".summary"));
  page.classList.remove("crowded");
  if (fitType(page, 12, 5.5)) return;
  page.classList.add("crowded");
  fitType(page, 9, 3);
}

/** @type {(cards: number, pages: number) => string} */
function amountText(cards, pages) {
  if (!pages) return gettext("Tick what you want to print.");
  const pageCount = ngettext("%(count)s page", "%(count)s pages", pages);
  return cards ? `${cardCount(cards)}, ${pageCount}` : pageCount;
}

function layOut() {
  for (const input of inputs.filter(({ name }) => name === "backs" || name === "twice")) {
    input.disabled = !inputs.some(({ name, checked }) => name === "cards" && checked);
  }
  const chosen = new FormData(form);
  const paper = PAPERS[String(chosen.get("paper"))];
  // A margin this small leaves the browser no room for a header of its own.
  pageRule.textContent = `@page { size: ${paper.width}mm ${paper.height}mm; margin: 6mm; }`;
  sheets.style.setProperty("--width", `${paper.width}mm`);
  sheets.style.setProperty("--height", `${paper.height}mm`);

  const decks = chosen.has("cards") ? (chosen.has("twice") ? [drawn, drawn] : [drawn]) : [];
  const cards = decks.flat().flatMap(({ copies, picture }) => Array.from({ length: copies }, () => picture));
  const leaves = cardSheets(cards, paper, { backs: chosen.has("backs"), title: sheets.dataset.title ?? "" });
  part("card-sheets").replaceChildren(...leaves);
  summary.hidden = !chosen.has("summary");
  if (!summary.hidden) fitSummary();

  const pages = leaves.length + Number(!summary.hidden);
  part("amount").textContent = amountText(cards.length, pages);
  button.disabled = !pages;
  scalePreview();
}

/** A sheet keeps its true size, at which its type was fitted, and is only shown smaller. */
function scalePreview() {
  for (const holder of [summary, part("card-sheets")]) {
    const sheet = /** @type {HTMLElement | null} */ (holder.querySelector(".sheet"));
    const room = sheet?.parentElement?.clientWidth;
    if (sheet && room) holder.style.setProperty("--scale", String(room / sheet.offsetWidth));
  }
}

readAddress();
layOut();
addEventListener("resize", scalePreview);
form.addEventListener("change", () => {
  writeAddress();
  layOut();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  print();
});
