/** Settings of the table that belong to this browser. Each is off until the player switches it on. */

/** @typedef {"sound" | "confirm-moves"} Setting */

/** @type {Map<Setting, boolean>} Where storage is refused, a setting lasts as long as the page. */
const unstored = new Map();

/** @param {Setting} name */
export function isOn(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(name) === "on";
  } catch {
    return false;
  }
}

/** @type {(name: Setting, on: boolean) => void} */
export function setOn(name, on) {
  try {
    localStorage.setItem(name, on ? "on" : "off");
  } catch {
    unstored.set(name, on);
  }
}
