/** The games that wait for the player, nearest deadline first. One socket serves the whole page. */

import { keepOpen } from "../socket.js";

/** @typedef {{id: number, url: string}} WaitingGame */

/** @type {((games: WaitingGame[]) => void)[]} */
const watchers = [];
/** @type {WaitingGame[] | null} */
let known = null;

/** @param {(games: WaitingGame[]) => void} watcher Called as soon as the list is known, and after each change. */
export function watchWaiting(watcher) {
  watchers.push(watcher);
  if (known) watcher(known);
}

keepOpen({
  path: () => "me/",
  hear({ type, games }) {
    if (type !== "waiting") return;
    known = games;
    for (const watcher of watchers) watcher(games);
  },
  lost: () => fetch("/api/v1/me/").then(({ status }) => status !== 401, () => true),
});
