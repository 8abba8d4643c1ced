/** Takes the taps of the form for a real-table game, which without this would each load the page again. */

import { h, part } from "../games/dom.js";
import "../games/site/plain-visit.js";

const field = /** @type {HTMLInputElement} */ (part("order"));
const tied = /** @type {HTMLInputElement} */ (part("tied"));
const shuffler = /** @type {HTMLSelectElement} */ (part("shuffler"));
const buttons = [...part("players").querySelectorAll("button")];

/** The players' keys, in a list for each place. */
const read = () => field.value.split(" ").filter(Boolean).map((place) => place.split(","));

/** @param {string} key */
function tap(key) {
  let order = read();
  if (order.flat().includes(key)) order = order.map((place) => place.filter((each) => each !== key));
  else if (tied.checked && order.length) order[order.length - 1].push(key);
  else order.push([key]);
  field.value = order.filter((place) => place.length).join(" ");
  tied.checked = false;
  draw();
}

function draw() {
  const order = read();
  const chosen = shuffler.value;
  shuffler.length = 1;
  for (const button of buttons) {
    const index = order.findIndex((place) => place.includes(button.value));
    button.setAttribute("aria-pressed", String(index >= 0));
    button.children[0].textContent = index < 0 ? "" : String(order.slice(0, index).flat().length + 1);
    const name = button.querySelector("bdi")?.textContent;
    if (index >= 0) shuffler.append(h("option", { value: button.value, selected: button.value === chosen }, name));
  }
}

for (const button of buttons) {
  button.type = "button";
  button.addEventListener("click", () => tap(button.value));
}
// A browser can bring the hidden field back after a reload.
addEventListener("pageshow", draw);
