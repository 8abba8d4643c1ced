/** Shows what players will read of each new card, and the id that it will get. The server words both. */

import { all, one } from "./fields.js";

const PAUSE_MS = 250;
const form = one(document, "#editor", HTMLFormElement);
let timer = 0;
let asked = 0;

async function ask() {
  const number = ++asked;
  const address = one(form, "[data-rule]", HTMLElement).dataset.rule ?? "";
  /** @type {{cards: {id: string, rule: string}[]}} With no answer there is no line, rather than an old one. */
  const { cards } = await fetch(address, { method: "POST", body: new FormData(form) })
    .then((response) => response.json())
    .catch(() => ({ cards: [] }));
  if (number !== asked) return;
  all(form, ".new-card", HTMLElement).forEach((card, at) => {
    const [rule, text] = [one(card, "[data-rule]", HTMLElement), cards[at]?.rule ?? ""];
    if (rule.textContent !== text) rule.textContent = text;
    one(card, '[name$="-kind"]', HTMLInputElement).placeholder = cards[at]?.id ?? "";
  });
}

/** Brings the lines up to date once the typing pauses. */
export function renewLines() {
  clearTimeout(timer);
  timer = window.setTimeout(() => form.querySelector("[data-rule]") && ask(), PAUSE_MS);
}
