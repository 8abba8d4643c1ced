/** The way to a rematch, and who has taken it up. */

import { isolated } from "../isolation.js";
import { request } from "./api.js";
import { format, gettext, listed } from "./words.js";

/** @param {string[]} names */
const named = (names) => ({ names: listed(names.map(isolated)) });

/** @param {Rematch} rematch */
export function rematchNews({ status, joined, seated, declined, note }) {
  if (status === "finished") {
    return joined ? gettext("The series' latest game is over.") : gettext("The others played on without you.");
  }
  if (status === "running") {
    return joined ? gettext("The rematch has begun.") : gettext("The others are playing on without you.");
  }
  const ready = format(gettext("Ready for a rematch: %(names)s."), named(seated));
  const absent = declined.length && format(gettext("Declined: %(names)s."), named(declined));
  return [ready, absent, note].filter(Boolean).join(" ");
}

/** What the button says, or null if the others have gone on without the player. @param {Rematch | null} rematch */
export function rematchLabel(rematch) {
  if (rematch && !rematch.joined) return rematch.status === "open" ? gettext("Join the rematch") : null;
  return rematch && rematch.status !== "finished" ? gettext("To the rematch") : gettext("Rematch");
}

/** What that button does. @type {(view: () => View | null, perform: Perform) => (click: MouseEvent) => void} */
export function joiner(view, perform) {
  const join = async () => {
    const { id, rematch } = view() ?? {};
    // "To the rematch" must not open yet another game if that one has ended unnoticed.
    const isSeated = rematch?.joined && rematch.status === "running";
    const next = isSeated ? rematch : await request("POST", `games/${id}/rematch/`);
    // Not its `url`: friends on one network may know the site by another address.
    location.assign(`../${next.id}/`);
  };
  // The second half of a double tap would break off the next game's loading.
  return ({ detail }) => detail < 2 && perform(join);
}
