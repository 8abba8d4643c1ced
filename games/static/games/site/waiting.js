/** The games that wait for the player, nearest deadline first. One socket serves the whole page. */

import { keepOpen } from "../socket.js";

/** @typedef {{id: number, url: string, deadline: string}} WaitingGame */

const PATIENCE_MS = 6000;

/** @type {((games: WaitingGame[]) => void)[]} */
const watchers = [];
/** @type {WaitingGame[] | null} */
let known = null;

/** @param {(games: WaitingGame[]) => void} watcher Called as soon as the list is known, and after each change. */
export function watchWaiting(watcher) {
  watchers.push(watcher);
  if (known) watcher(known);
}

/** @type {((games: number[]) => void)[]} */
const invitationWatchers = [];

/** @param {(games: number[]) => void} watcher Called with the games to which the player is invited, on a change. */
export function watchInvitations(watcher) {
  invitationWatchers.push(watcher);
}

/** @type {Promise<typeof import("../../cups/call.js")> | undefined} */
let calling;

/** @param {CupCall[]} calls */
function showCalls(calls) {
  if (calls.length) calling ??= import("../../cups/call.js");
  calling?.then((script) => script.showCalls(calls), () => {});
}

/** @param {{first: boolean, games: WaitingGame[], gone: number[]}} changes */
function apply({ first, games, gone }) {
  // A new socket says nothing of invitations or calls if none are left.
  if (first) showCalls([]);
  if (first && known) for (const watcher of invitationWatchers) watcher([]);
  const outdated = new Set([...gone, ...games.map(({ id }) => id)]);
  const kept = first || !known ? [] : known.filter(({ id }) => !outdated.has(id));
  known = [...kept, ...games].sort((a, b) => Date.parse(a.deadline) - Date.parse(b.deadline) || a.id - b.id);
  for (const watcher of watchers) watcher(known);
}

keepOpen({
  path: () => "me/?changes=true",
  hear(message) {
    if (message.type === "waiting_changes") apply(message);
    if (message.type === "calls") showCalls(message.calls);
    if (message.type === "invitations") {
      const ids = message.invitations.map((/** @type {{game: {id: number}}} */ { game }) => game.id);
      for (const watcher of invitationWatchers) watcher(ids);
    }
  },
  async mayReconnect() {
    const answer = await fetch("/api/v1/me/", { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
    return answer?.status !== 401 && answer?.status !== 403;
  },
});
