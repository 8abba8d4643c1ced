/** The buttons that pass a group's link on. */

import { part } from "../games/dom.js";
import { copyField, shareLink } from "../games/site/passing-on.js";

const field = /** @type {HTMLInputElement} */ (part("invite-link"));
const [share, copy] = [part("share-link"), part("copy-link")];

share.hidden = !("share" in navigator);
copy.hidden = false;
copy.classList.toggle("primary", share.hidden);
field.addEventListener("focus", () => field.select());
share.addEventListener("click", () => shareLink(field.value));
copy.addEventListener("click", async () => {
  if (await copyField(field)) copy.textContent = copy.dataset.done ?? "";
});
