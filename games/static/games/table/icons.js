/** Small line icons in the colour of the text. They always stand beside words or a label. */

import { svg } from "../dom.js";

const ICONS = /** @type {Record<string, string>} */ ({
  blitz: "M13.5 2L5 13.5h6L10 22l9-12h-6Z",
  defend: "M12 2.5l8 3c0 8-2 13-8 16-6-3-8-8-8-16Z",
  play: "M12 20V5M5 11l7-7 7 7",
  clockwise: "M20 13a8 8 0 1 1-2.5-7L20 8.5M20 3v5.5h-5.5",
  counter: "M4 13a8 8 0 1 0 2.5-7L4 8.5M4 3v5.5h5.5",
  bot: "M5 8h14v11H5ZM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  skip: "M8 5v14M16 5v14",
  barred: "M13.5 2L5 13.5h6L10 22l9-12h-6ZM3 3l18 18",
  lock: "M5 11h14v10H5ZM8 11V8c0-6 8-6 8 0v3",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0ZM12 11v2",
  day: "M4 6h16v14H4ZM4 11h16M8 3v4M16 3v4",
  close: "M5 5l14 14M19 5L5 19",
  plan: "M5 3h14v18H5ZM8.5 9l2 2 4.5-4.5M9 16h6",
  clock: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3.5 2",
  recap: "M11 6l-8 6 8 6ZM21 6l-8 6 8 6Z",
  pace: "M12 11.5v1M8 8c-2 2.5-2 5.5 0 8M16 8c2 2.5 2 5.5 0 8M4.5 5c-3.5 4.5-3.5 9.5 0 14M19.5 5c3.5 4.5 3.5 9.5 0 14",
  next: "M4 12h15M13 5l7 7-7 7",
  vacation: "M3 12c2-11 16-11 18 0ZM12 12v9M7 21h10",
  sound: "M3 9v6h4l5 4V5L7 9ZM16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12",
  silence: "M3 9v6h4l5 4V5L7 9ZM16.5 9.5l5 5M21.5 9.5l-5 5",
  rock: "M4 15l2-8 7-3 7 5v8l-8 3Z",
  paper: "M6 3h8l5 5v13H6ZM13 3v6h6",
  scissors: "M7 3l8.5 13M17 3L8.5 16M3 18a3 3 0 1 0 6 0 3 3 0 1 0-6 0M15 18a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
});

/** @param {string} name Gives null for a word that has no icon. */
export function icon(name) {
  if (!(name in ICONS)) return null;
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}
