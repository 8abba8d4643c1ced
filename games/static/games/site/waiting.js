/** The games that wait for the player, nearest deadline first. One socket serves the whole page. */

import { keepOpen } from "../socket.js";

/** @typedef {{id: number, url: string}} WaitingGame */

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

keepOpen({
  path: () => "me/",
  hear({ type, games, invitations }) {
    if (type === "invitations") {
      const ids = invitations.map((/** @type {{game: WaitingGame}} */ { game }) => game.id);
      for (const watcher of invitationWatchers) watcher(ids);
    }
    if (type !== "waiting") return;
    known = games;
    for (const watcher of watchers) watcher(games);
  },
  async mayReconnect() {
    const answer = await fetch("/api/v1/me/", { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
    return answer?.status !== 401 && answer?.status !== 403;
  },
});
