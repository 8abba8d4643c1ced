/** The game so far, in words. */

import { h, part, show } from "../dom.js";
import { announce } from "./announcer.js";
import { cardRow } from "./pieces.js";

const PICTURED = 12;
const ON_THE_TABLE = 4;
/** The prompt says these already. */
const UNTOLD = ["turn", "asked"];

/** The events that get a line. That somebody chose gets none if the outcome follows. @param {GameEvent[]} events */
export function eventsToLog(events) {
  const told = events.filter(({ type, text }) => text && !UNTOLD.includes(type));
  return told.filter(({ type, seq }, index) => type !== "chose" || told[index + 1]?.seq !== seq);
}

/** @type {(event: GameEvent, you: string | null) => HTMLElement} */
function line(event, you) {
  const cards = event.card ? [event.card] : (event.cards ?? []);
  const pictured = cards.length > 0 && (cards.length <= PICTURED || event.type === "shown");
  const kinds = [you && event.seat === you && "own", event.prepared && "prepared"];
  return h(
    "li",
    { class: kinds.filter(Boolean).join(" "), "data-seq": event.seq, "data-verb": event.verb },
    h("span", {}, event.text),
    pictured && cardRow(cards),
  );
}

/** @type {(events: GameEvent[], you: string | null, live: boolean) => void} */
export function addToLog(events, you, live) {
  const told = eventsToLog(events);
  if (told.length === 0) return;
  const log = part("log");
  const newest = told.filter(({ seq }) => seq === told.at(-1)?.seq).map(({ text }) => text);
  // Whoever opens a game in its middle doesn't have all of it read to them.
  announce(live || log.children.length ? told.map(({ text }) => text) : newest);
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  for (const event of told) log.append(line(event, you));
  if (following) log.scrollTop = log.scrollHeight;
  // The log is folded away on a phone, so the newest lines also stand on the table.
  showTicker(newest.slice(-ON_THE_TABLE));
}

/** Shows as many of the last lines as fit under the pile. @param {string[]} lines */
function showTicker(lines) {
  const ticker = part("ticker");
  show(ticker, lines.join(" "));
  if (lines.length > 1 && ticker.scrollHeight > ticker.clientHeight + 1) showTicker(lines.slice(1));
}

export function clearLog() {
  show(part("log"));
  show(part("ticker"));
}

export function foldLog() {
  const button = part("log-toggle");
  button.addEventListener("click", () => {
    button.setAttribute("aria-expanded", String(part("side").classList.toggle("unfolded")));
    part("log").scrollTop = part("log").scrollHeight;
  });
}
