/** The last move of each game that this browser has shown, so that a replay starts by itself only once. */

const KEY = "seen-moves";
const MOST_GAMES = 500;

/** @returns {[number, number][]} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {number} game */
export const lastSeen = (game) => new Map(stored()).get(game) ?? 0;

/** @type {(game: number, seq: number) => void} */
export function markSeen(game, seq) {
  const others = stored().filter(([id]) => id !== game);
  try {
    localStorage.setItem(KEY, JSON.stringify([...others, [game, seq]].slice(-MOST_GAMES)));
  } catch {
    // Where storage is refused, the replay starts on every visit.
  }
}
