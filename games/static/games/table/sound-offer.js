/** Offers sound and vibration to a player who has never chosen, until they do. */

import { h, part } from "../dom.js";
import { button, closeButton } from "./pieces.js";
import { canVibrate, switchSound, switchVibration } from "./sound.js";
import { stored } from "./storage.js";
import { gettext } from "./words.js";

/** The deal comes first. */
const WAIT_MS = 2000;

function offer() {
  if (stored("sound")) return;
  const question = canVibrate ? gettext("Sound and vibration?") : gettext("Play with sound?");
  const bubble = h(
    "div",
    { id: "sound-offer", role: "group", "aria-label": question },
    question,
    button("sound-on", "primary", gettext("Switch on"), () => answer(true)),
    closeButton(() => answer(false)),
  );
  function leave() {
    if (bubble.contains(document.activeElement)) part("hand").focus({ preventScroll: true });
    bubble.remove();
  }
  /** @param {boolean} on */
  function answer(on) {
    switchSound(on);
    if (on && canVibrate) switchVibration(true);
    leave();
  }
  part("note").before(bubble);
  part("sound").addEventListener("click", leave);
}

export const offerSoon = () => setTimeout(offer, WAIT_MS);
