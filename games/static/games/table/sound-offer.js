/** Offers sound and vibration to a player who has never chosen, in a bubble under the bar's sound button. */

import { h, part } from "../dom.js";
import { button, closeButton } from "./pieces.js";
import { canVibrate, switchSound, switchVibration } from "./sound.js";
import { store, stored } from "./storage.js";
import { gettext } from "./words.js";

/** It lies over the seats, so it leaves by itself. Only so many pages bring it back if it got no answer. */
const SHOWN_MS = 12000;
const MOST_OFFERS = 3;
const OFFERS = "sound-offers";
/** The deal comes first. */
const WAIT_MS = 2000;

/** @type {(one: DOMRect, other: DOMRect) => boolean} */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/** Hides the bubble while it would cover a control. @param {HTMLElement} bubble */
function keepClear(bubble) {
  const { right } = part("sound").getBoundingClientRect();
  bubble.style.setProperty("--tail", `${innerWidth - right}px`);
  const controls = [...document.querySelectorAll("main :is(button, a, input):not(#sound-offer *)")];
  const box = bubble.getBoundingClientRect();
  bubble.classList.toggle("aside", controls.some((control) => overlap(box, control.getBoundingClientRect())));
}

function offer() {
  const offers = Number(stored(OFFERS));
  if (stored("sound") || offers >= MOST_OFFERS || document.body.dataset.status !== "running") return;
  store(OFFERS, String(offers + 1));
  const question = canVibrate ? gettext("Sound and vibration?") : gettext("Play with sound?");
  const bubble = h(
    "div",
    { id: "sound-offer", role: "group", "aria-label": question },
    question,
    button("sound-on", "primary", gettext("Switch on"), () => answer(true)),
    closeButton(() => answer(false)),
  );
  const watcher = new MutationObserver(() => keepClear(bubble));
  function leave() {
    if (bubble.contains(document.activeElement)) part("hand").focus({ preventScroll: true });
    watcher.disconnect();
    bubble.remove();
  }
  /** @param {boolean} on */
  function answer(on) {
    switchSound(on);
    if (on && canVibrate) switchVibration(true);
    leave();
  }
  part("board").before(bubble);
  keepClear(bubble);
  watcher.observe(part("board"), { subtree: true, childList: true });
  part("sound").addEventListener("click", leave);
  setTimeout(() => bubble.matches(":focus-within") || leave(), SHOWN_MS);
}

export function offerSoon() {
  if (document.hidden) document.addEventListener("visibilitychange", offerSoon, { once: true });
  else setTimeout(offer, WAIT_MS);
}
