/** The tab's title and icon, and the installed app's badge, show how many games wait. */

import { svg } from "../dom.js";
import { watchWaiting } from "./waiting.js";

const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
const plain = { title: document.title, icon: icon.href };
let count = 0;
let remark = "";

/** Two cards, with the number on the upper one. */
function countIcon() {
  const card = { rx: 6, stroke: "#221c2b", "stroke-width": 2.5 };
  const print = { fill: "#221c2b", "font-family": "sans-serif", "font-weight": "bold", "text-anchor": "middle" };
  const picture = svg(
    "svg",
    { viewBox: "0 0 48 48" },
    svg("rect", { ...card, x: 4, y: 7, width: 26, height: 36, fill: "#d9332c", transform: "rotate(-12 18 25)" }),
    svg("rect", { ...card, x: 10, y: 3, width: 36, height: 42, fill: "#ffc629" }),
    svg("text", { ...print, x: 28, y: 36, "font-size": count > 9 ? 28 : 36 }, count > 9 ? "9+" : String(count)),
  );
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
}

function retitle() {
  document.title = [count && `(${count})`, remark && `${remark} ·`, plain.title].filter(Boolean).join(" ");
}

/** @param {string} text Stands before the page's own title. */
export function remarkInTitle(text) {
  remark = text;
  retitle();
}

watchWaiting((games) => {
  count = games.length;
  retitle();
  icon.href = count ? countIcon() : plain.icon;
  // Browsers refuse a badge unless the site is installed, and the title says the same.
  navigator.setAppBadge?.(count).catch(() => {});
});
