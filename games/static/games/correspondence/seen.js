/** The last move of each game that this browser has shown, so that a replay starts by itself only once. */

import { store, stored } from "../table/storage.js";

const KEY = "seen-moves";
const MOST_GAMES = 500;

/** @returns {[number, number][]} */
function allSeen() {
  try {
    return JSON.parse(stored(KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {number} game */
export const lastSeen = (game) => new Map(allSeen()).get(game) ?? 0;

/** @type {(game: number, seq: number) => void} */
export function markSeen(game, seq) {
  const others = allSeen().filter(([id]) => id !== game);
  store(KEY, JSON.stringify([...others, [game, seq]].slice(-MOST_GAMES)));
}
