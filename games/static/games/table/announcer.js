/**
 * What a screen reader hears, through one live region: every event, then what is about to happen, then what
 * the player can do. One update of the table makes one message, and nothing is said twice.
 */

import { h, part } from "../dom.js";

/** A reader may lag behind, so old messages stay for a while. */
const KEPT = 40;

const nothing = () => ({ events: "", forecast: "", prompt: "" });
let unsaid = nothing();
const standing = { forecast: "", prompt: "" };

function speak() {
  const text = Object.values(unsaid).filter(Boolean).join(" ");
  unsaid = nothing();
  if (!text) return;
  const region = part("announcer");
  region.append(h("p", {}, text));
  if (region.children.length > KEPT) region.firstElementChild?.remove();
}

/** @param {string[]} sentences */
export function announce(sentences) {
  unsaid.events = [unsaid.events, ...sentences].filter(Boolean).join(" ");
  queueMicrotask(speak);
}

/**
 * Says how things stand, if that is news.
 * @param {keyof typeof standing} kind
 * @param {string[]} sentences
 * @param {string | null} [occasion] The same words on another occasion are news too.
 */
export function announceState(kind, sentences, occasion = "") {
  const text = sentences.filter(Boolean).map((each) => (/[.!?:]$/.test(each) ? each : `${each}.`)).join(" ");
  if (standing[kind] === `${occasion} ${text}`) return;
  standing[kind] = `${occasion} ${text}`;
  unsaid[kind] = text;
  queueMicrotask(speak);
}
