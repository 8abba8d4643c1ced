/** Shares the lab's link. A site without HTTPS has no share sheet and no clipboard, so the link also shows. */

const box = document.querySelector("#link");
const field = box?.querySelector("input");
const status = box?.querySelector("span");

async function share() {
  if (!box || !field || !status) return;
  box.removeAttribute("hidden");
  field.select();
  try {
    if (navigator.share) return await navigator.share({ url: field.value });
    await navigator.clipboard.writeText(field.value);
    status.textContent = status.dataset.copied ?? "";
  } catch {
    field.focus();
  }
}

document.querySelector("#share")?.addEventListener("click", share);
