/** Reads `{name: [one text, another]}`, and prints the names whose two texts have different syntax trees. */

import { readFileSync } from "node:fs";

import * as css from "@eslint/css-tree";
import * as espree from "espree";

function scriptTree(text) {
  const tree = espree.parse(text, { ecmaVersion: "latest", sourceType: "module" });
  return JSON.stringify(tree, (key, value) => (["start", "end"].includes(key) ? undefined : value));
}

function styleTree(text) {
  return JSON.stringify(css.parse(text, { parseCustomProperty: true }));
}

for (const [name, texts] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  const [one, another] = texts.map(name.endsWith(".css") ? styleTree : scriptTree);
  if (one !== another) console.log(name);
}
