/** Narrows the card-on-card table as you type. The address keeps the search, so that it can be shared. */

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.search"));
const fields = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...form.elements]);
const tables = /** @type {HTMLTableElement[]} */ ([...document.querySelectorAll("table.rows")]);

/** "Wüll", "wull" and "wuell" are the same word, and so are "X-Mal" and "xmal". @param {string} text */
function folded(text) {
  const bare = text.toLowerCase().normalize("NFD").replace(/[^\p{L}\d\s]/gu, "");
  return bare.replace(/([aou])e/g, "$1").replaceAll("ß", "ss");
}

const lines = tables.flatMap((table) =>
  [...table.rows].map((row) => ({
    row,
    upper: table.dataset.upper,
    words: folded(`${row.cells[0].textContent} ${row.querySelector("p")?.textContent}`),
  })),
);

function narrow() {
  const [upper, beneath, query] = fields.map((field) => field.value);
  const words = folded(query).split(/\s+/);
  for (const line of lines) {
    const fits = (!upper || line.upper === upper) && (!beneath || line.row.dataset.beneath === beneath);
    line.row.hidden = !(fits && words.every((word) => line.words.includes(word)));
  }
  for (const table of tables) table.hidden = [...table.rows].every((row) => row.hidden);
  const found = lines.filter((line) => !line.row.hidden).length;
  document.querySelector("#found")?.replaceChildren(String(found));
  document.querySelector("#none-found")?.toggleAttribute("hidden", found > 0);
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  narrow();
  const search = new URLSearchParams(fields.filter(({ value }) => value).map(({ name, value }) => [name, value]));
  history.replaceState(null, "", search.size ? `?${search}` : location.pathname);
});

const shared = new URLSearchParams(location.search);
for (const field of fields) field.value = shared.get(field.name) ?? "";
narrow();
