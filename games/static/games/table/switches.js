/** Settings of the table that belong to this browser. Each is off until the player switches it on. */

/** @typedef {"sound" | "confirm-moves"} Switch */

/** @type {Map<Switch, boolean>} Where storage is refused, a setting lasts as long as the page. */
const unstored = new Map();

/** @param {Switch} name */
export function isOn(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(name) === "on";
  } catch {
    return false;
  }
}

/** @type {(name: Switch, on: boolean) => void} */
export function turn(name, on) {
  try {
    localStorage.setItem(name, on ? "on" : "off");
  } catch {
    unstored.set(name, on);
  }
}
