/** The buttons for a rematch, and who has taken it up. */

import { part, showIfChanged } from "../dom.js";
import { isolated } from "../isolation.js";
import { request } from "./api.js";
import { format, gettext, listed } from "./words.js";

/** @param {string[]} names */
const named = (names) => ({ names: listed(names.map(isolated)) });

/** @param {Rematch} rematch */
function rematchNews({ status, joined, seated, declined }) {
  if (status !== "open") return joined ? "" : gettext("The others are playing on without you.");
  const ready = format(gettext("Ready for a rematch: %(names)s."), named(seated));
  return declined.length ? `${ready} ${format(gettext("Declined: %(names)s."), named(declined))}` : ready;
}

/** @param {View} view A finished game. */
export function showRematch({ you, rematch }) {
  const invited = rematch?.status === "open" && !rematch.joined;
  const missed = rematch && rematch.status !== "open" && !rematch.joined;
  const going = rematch?.joined && rematch.status !== "finished";
  part("again").hidden = !you || Boolean(missed);
  const label = invited ? gettext("Join the rematch") : gettext("Rematch");
  part("again").textContent = going ? gettext("To the rematch") : label;
  part("no-rematch").hidden = !invited;
  showIfChanged(part("rematch-news"), rematch, () => [rematch && rematchNews(rematch)]);
}

/** @type {(view: () => View | null, perform: Perform) => void} */
export function offerRematch(view, perform) {
  const join = async () => {
    const next = await request("POST", `games/${view()?.id}/rematch/`);
    // Not its `url`: friends on one network may know the site by another address.
    location.assign(`../${next.id}/`);
  };
  // The second half of a double tap would break off the next game's loading.
  part("again").addEventListener("click", ({ detail }) => detail < 2 && perform(join));
  part("no-rematch").addEventListener("click", async () => {
    await perform(() => request("POST", `games/${view()?.rematch?.id}/decline/`));
    part("result").focus();
  });
}
