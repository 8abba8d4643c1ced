/** Narrows the card-on-card table to the chosen cards. The address keeps the choice, so that it can be shared. */

import { part, show } from "../games/dom.js";
import { keepInAddress } from "./address.js";

const fields = [...part("pair").querySelectorAll("select")];
const tables = [...part("tab").querySelectorAll("table")];

function narrow() {
  const [upper, beneath] = fields.map((field) => field.value);
  let found = 0;
  for (const table of tables) {
    for (const row of table.rows) {
      row.hidden = Boolean((upper && table.dataset.upper !== upper) || (beneath && row.dataset.beneath !== beneath));
      if (!row.hidden) found++;
    }
    table.hidden = [...table.rows].every((row) => row.hidden);
  }
  show(part("found"), String(found));
  part("none-found").hidden = found > 0;
}

part("pair").addEventListener("input", () => {
  narrow();
  keepInAddress(fields);
});

const shared = new URLSearchParams(location.search);
for (const field of fields) field.value = shared.get(field.name) ?? "";
narrow();
