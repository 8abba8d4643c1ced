/** Keeps a page's list of the player's own games fresh, by fetching the page again. */

import { drawCards } from "../cards/showcase.js";
import { part, show } from "../dom.js";
import { watchInvitations, watchWaiting } from "./waiting.js";

const list = part("own-games");
let newest = 0;
let first = true;

async function refresh() {
  if (document.hidden) return;
  const own = ++newest;
  // Without an answer the old list stays. The socket's return brings the next try.
  const page = await fetch(location.href).then((response) => response.text()).catch(() => "");
  const fresh = new DOMParser().parseFromString(page, "text/html").getElementById(list.id);
  if (!fresh || own !== newest) return;
  show(list, ...fresh.children);
  drawCards(list);
}

watchWaiting((games) => {
  const listed = list.querySelector("[data-waiting]")?.getAttribute("data-waiting") ?? "";
  if (!first || listed.trim() !== games.map(({ id }) => id).join(" ")) refresh();
  first = false;
});
watchInvitations((ids) => {
  const listed = list.querySelector("[data-invited]")?.getAttribute("data-invited") ?? "";
  if (listed.trim() !== ids.join(" ")) refresh();
});
document.addEventListener("visibilitychange", refresh);
