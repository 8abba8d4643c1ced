/** Invites a player by name to the open game. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("invite-by-name"));
const status = /** @type {HTMLElement} */ (form.querySelector("[role=status]"));
const PATIENCE_MS = 6000;

/** The sentence that says how it went. @param {string | null | undefined} opponent One who was picked, not typed. */
async function invite(opponent) {
  const fields = new FormData(form);
  const name = opponent ?? String(fields.get("name")).trim();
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
  status.textContent = await invite(event.submitter?.getAttribute("value")).catch(() => form.dataset.unanswered);
});
