/** The buttons for a rematch, and who has taken it up. */

import { part, showIfChanged } from "../dom.js";
import { isolated } from "../isolation.js";
import { request } from "./api.js";
import { format, gettext, listed } from "./words.js";

/** @param {string[]} names */
const named = (names) => ({ names: listed(names.map(isolated)) });

/** @param {Rematch} rematch */
export function rematchNews({ status, joined, seated, declined }) {
  if (status !== "open") return joined ? "" : gettext("The others are playing on without you.");
  const ready = format(gettext("Ready for a rematch: %(names)s."), named(seated));
  return declined.length ? `${ready} ${format(gettext("Declined: %(names)s."), named(declined))}` : ready;
}

/** What the button says, or null if the others have gone on without the player. @param {Rematch | null} rematch */
export function rematchLabel(rematch) {
  if (rematch && !rematch.joined) return rematch.status === "open" ? gettext("Join the rematch") : null;
  return rematch && rematch.status !== "finished" ? gettext("To the rematch") : gettext("Rematch");
}

/** @param {View} view A finished game. */
export function showRematch({ you, rematch }) {
  const label = rematchLabel(rematch);
  part("again").hidden = !you || !label;
  part("again").textContent = label;
  part("no-rematch").hidden = rematch?.status !== "open" || rematch.joined;
  showIfChanged(part("rematch-news"), rematch, () => [rematch && rematchNews(rematch)]);
}

/** What that button does. @type {(view: () => View | null, perform: Perform) => (click: MouseEvent) => void} */
export function joiner(view, perform) {
  const join = async () => {
    const next = await request("POST", `games/${view()?.id}/rematch/`);
    // Not its `url`: friends on one network may know the site by another address.
    location.assign(`../${next.id}/`);
  };
  // The second half of a double tap would break off the next game's loading.
  return ({ detail }) => detail < 2 && perform(join);
}

/** @type {(view: () => View | null, perform: Perform) => void} */
export function offerRematch(view, perform) {
  part("again").addEventListener("click", joiner(view, perform));
  part("no-rematch").addEventListener("click", async () => {
    await perform(() => request("POST", `games/${view()?.rematch?.id}/decline/`));
    part("result").focus();
  });
}
