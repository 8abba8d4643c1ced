/** The menu of a stored game: its links, its settings, pausing and resigning. */

import { dialog, part } from "../dom.js";
import { canVibrate, switchVibration } from "./sound.js";
import { isOn, setOn } from "./storage.js";
import { hasLeft } from "./words.js";

/** @type {string | null} */
let inviteLink = null;

/** @param {Record<"resign" | "pause", () => void>} actions */
export function offerMenu({ resign, pause }) {
  const menu = dialog("menu");
  const confirming = /** @type {HTMLInputElement} */ (part("confirm-moves"));
  const vibration = /** @type {HTMLInputElement} */ (part("vibration"));
  part("vibrating").hidden = !canVibrate;
  vibration.addEventListener("change", () => switchVibration(vibration.checked));
  part("menu-toggle").addEventListener("click", () => {
    confirming.checked = isOn("confirm-moves");
    vibration.checked = isOn("vibration");
    menu.showModal();
  });
  // Only the backdrop is the dialog itself: its entries fill it.
  menu.addEventListener("click", ({ target }) => target === menu && menu.close());
  confirming.addEventListener("change", () => setOn("confirm-moves", confirming.checked));
  part("menu-pause").addEventListener("click", () => {
    menu.close();
    pause();
  });
  part("menu-invite").addEventListener("click", async () => {
    menu.close();
    if (inviteLink) (await import("./latecomers.js")).showLink(inviteLink);
  });
  part("resign").addEventListener("click", () => {
    menu.close();
    dialog("resign-dialog").showModal();
  });
  part("resign-confirm").addEventListener("click", resign);
}

/** @param {View} view */
export function showMenu({ you, table, status, pace, late_invite: invite, paused }) {
  inviteLink = invite;
  part("menu-invite").hidden = !invite;
  const playing = you && table && status === "running" && !hasLeft(table, you);
  part("resign").hidden = !playing;
  part("menu-pause").hidden = !playing || pace !== "live" || paused;
  part("confirming").hidden = !you || pace !== "correspondence" || status === "finished";
  part("menu-messengers").hidden = !you;
  part("menu-replay").hidden = !table;
}
