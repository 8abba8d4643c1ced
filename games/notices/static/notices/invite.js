/** Invites a player by name to the open table. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("invite-by-name"));
const status = /** @type {HTMLElement} */ (form.querySelector("[role=status]"));
const PATIENCE_MS = 6000;

/** The sentence that says how it went. */
async function invite() {
  const fields = new FormData(form);
  const name = String(fields.get("name")).trim();
  const response = await fetch(form.action, {
    method: "POST",
    body: JSON.stringify({ name }),
    headers: {
      "Accept-Language": document.documentElement.lang,
      "Content-Type": "application/json",
      "X-CSRFToken": String(fields.get("csrfmiddlewaretoken")),
    },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) return (await response.json()).text;
  form.reset();
  return form.dataset.done?.replace("{name}", () => name);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  status.textContent = await invite().catch(() => form.dataset.unanswered);
});
