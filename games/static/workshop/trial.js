/** Moves a trial's progress bar, and loads its charts when it has ended. */

import { part } from "../games/dom.js";

const EVERY_MS = 1000;

const bar = /** @type {HTMLProgressElement} */ (part("progress"));

async function look() {
  // While the server restarts there is no answer, and the trial goes on afterwards.
  const response = await fetch(bar.dataset.source ?? "").catch(() => null);
  if (response && response.status < 500) {
    const { status } = response.ok && !response.redirected ? await response.json() : { status: null };
    if (!status) return location.replace(location.pathname);
    [bar.max, bar.value, part("status").textContent] = [status.games, status.played, status.text];
  }
  setTimeout(look, EVERY_MS);
}

setTimeout(look, EVERY_MS);
