/** What this browser keeps for the table. Where storage is refused, a value lasts as long as the page. */

/** @typedef {"sound" | "vibration" | "confirm-moves"} Setting Each is off until the player switches it on. */

/** @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} key */
export function stored(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @type {(key: string, value: string) => void} */
export function store(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    unstored.set(key, value);
  }
}

/** @param {Setting} name */
export const isOn = (name) => stored(name) === "on";

/** @type {(name: Setting, on: boolean) => void} */
export const setOn = (name, on) => store(name, on ? "on" : "off");
