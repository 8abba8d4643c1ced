/** Shares the lab's link. A site without HTTPS has no share sheet and no clipboard, so the link also shows. */

import { part, show } from "../games/dom.js";

async function share() {
  const field = /** @type {HTMLInputElement} */ (part("link").querySelector("input"));
  part("link").hidden = false;
  field.select();
  try {
    if (navigator.share) return await navigator.share({ url: field.value });
    await navigator.clipboard.writeText(field.value);
    show(part("copied"), part("copied").dataset.text);
  } catch {
    field.focus();
  }
}

document.getElementById("share")?.addEventListener("click", share);
