/**
 * Keeps a player who waits for a night's next game counted as there, and takes them to the table once it is dealt.
 * It runs on the night's page and at its tables, where they may be watching.
 */

const EVERY_MS = 3000;
const PATIENCE_MS = 10000;

const marked = document.querySelector("[data-presence]");
const address = `/api/v1/${marked?.getAttribute("data-presence")}`;
let wasReady = Boolean(marked?.hasAttribute("data-ready"));
let waiting = wasReady;
let timer = 0;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let awake;

/** A phone that locks itself would cost its player the next game. Hiding the page ends this by itself. */
function keepAwake() {
  if (wasReady && !document.hidden) {
    awake ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    awake?.then((lock) => lock?.release());
    awake = undefined;
  }
}

/** Some phones go on running a page while they are locked. On a desktop, a hidden tab can still call its player. */
function isPutAway() {
  return document.hidden && matchMedia("(pointer: coarse)").matches;
}

/** @param {{away?: boolean}} body */
function send(body) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": document.body.dataset.csrf ?? "" };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return fetch(address, { method: "PUT", headers, body: JSON.stringify(body), keepalive: true, signal });
}

/** Without an answer it goes on as before. A refusal that another try won't mend ends the wait. */
async function ask() {
  const answer = await send({});
  if ([401, 403, 404].includes(answer.status)) waiting = false;
  if (!answer.ok) return;
  /** @type {NightPlace} */
  const { state, table } = await answer.json();
  const isDealt = wasReady && table && document.body.dataset.game !== String(table);
  wasReady = state === "ready";
  waiting = wasReady || state === "resting";
  if (isDealt) location.assign(`/games/${table}/`);
}

export async function stay() {
  if (!marked || isPutAway()) return;
  await ask().catch(() => {});
  keepAwake();
  clearTimeout(timer);
  if (waiting) timer = setTimeout(stay, EVERY_MS);
}

stay();
document.addEventListener("visibilitychange", () => (document.hidden ? keepAwake() : stay()));
addEventListener("pageshow", ({ persisted }) => persisted && stay());
addEventListener("pagehide", () => waiting && send({ away: true }).catch(() => {}));
