/** Invites a player by name to the open game. */

import { part, show } from "../games/dom.js";
import { pointAt } from "../games/site/errors.js";
import { asProblem, request } from "../games/table/api.js";
import { format, gettext } from "../games/table/words.js";

const form = /** @type {HTMLFormElement} */ (part("invite-by-name"));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  // A recent opponent's button carries the name.
  const name = event.submitter?.getAttribute("value") ?? String(new FormData(form).get("name")).trim();
  try {
    await request("POST", `games/${document.body.dataset.game}/invitations/`, { name });
    form.reset();
    show(part("invite-status"), format(gettext("%(name)s is invited."), { name }));
  } catch (error) {
    const { status, message } = asProblem(error);
    const unanswered = gettext("The invitation didn’t get through. Check your connection and try again.");
    show(part("invite-status"), status ? message : unanswered);
    pointAt(part("invite-status"), part("invitee-name"));
  }
});
