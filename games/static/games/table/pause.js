/** The banner of a live game's pause: agreeing to one, and getting ready to go on. */

import { banner } from "../correspondence/banners.js";
import { part, showIfChanged } from "../dom.js";
import { request } from "./api.js";
import { secondsUntil } from "./countdown.js";
import { button } from "./pieces.js";
import { call } from "./sound.js";
import { duration, format, gettext, listed, nameOf } from "./words.js";

/** @typedef {(key: string, kind: string, label: string, method: "PUT" | "DELETE") => HTMLElement} Choice */

let lapsing = 0;
let wasMissed = false;

/** Whether the others wait for this player to agree, or to be ready. @type {(pause: Pause, you: string) => boolean} */
function isMissed({ until, needed, agreed, ready }, you) {
  const given = until ? ready : agreed;
  return given.length > 0 && needed.includes(you) && !given.includes(you);
}

/** @type {(view: View, seats: string[]) => {names: string}} */
const named = (view, seats) => ({ names: listed(seats.map((seat) => nameOf(view, seat))) });

/** @type {(view: View, pause: Pause, choice: Choice) => HTMLElement} */
function proposed(view, { agreed, needed, seconds }, choice) {
  const missing = needed.filter((seat) => !agreed.includes(seat));
  if (missing.includes(view.you ?? "")) {
    const facts = { ...named(view, agreed), time: duration(seconds ?? 0) };
    return banner(
      format(gettext("Pause for up to %(time)s? In favour: %(names)s."), facts),
      choice("agree", "primary", gettext("Agree"), "PUT"),
      choice("decline", "", gettext("Not now"), "DELETE"),
    );
  }
  const text = missing.length
    ? format(gettext("The game goes on until all agree to pause. Missing: %(names)s."), named(view, missing))
    : gettext("The pause begins in a moment.");
  if (!needed.includes(view.you ?? "")) return banner(text);
  return banner(text, choice("withdraw", "", gettext("Withdraw"), "DELETE"));
}

/** @type {(view: View, pause: Pause, choice: Choice) => HTMLElement} */
function standing(view, { ready, needed }, choice) {
  const missing = needed.filter((seat) => !ready.includes(seat));
  if (missing.length === 0) return banner(gettext("Everybody is ready."));
  if (!missing.includes(view.you ?? "")) {
    return banner(format(gettext("Paused. Not ready yet: %(names)s."), named(view, missing)));
  }
  let text = gettext("Paused. All clocks stand still.");
  if (ready.length) text = format(gettext("Ready to go on: %(names)s."), named(view, ready));
  else if (needed.length > 1) text = gettext("Paused. Once one of you is ready, the others have 2 minutes.");
  return banner(text, choice("ready", "primary", gettext("I'm ready"), "DELETE"));
}

/** @type {(view: View, perform: Perform) => void} */
export function showPause(view, perform) {
  const left = view.pause?.lapses ? secondsUntil(view.pause.lapses) : 0;
  const pause = view.pause?.until || left > 0 ? view.pause : null;
  // No view announces that a proposal has lapsed.
  clearTimeout(lapsing);
  if (left > 0) lapsing = setTimeout(() => showPause(view, perform), left * 1000);
  const missed = Boolean(pause && isMissed(pause, view.you ?? ""));
  if (missed && !wasMissed) call("turn");
  wasMissed = missed;
  /** @type {Choice} */
  const choice = (key, kind, label, method) =>
    button(key, `small ${kind}`, label, ({ detail }) => {
      // The second half of a double tap would end the pause that the first has agreed to.
      if (detail < 2) perform(() => request(method, `games/${view.id}/pause/`));
    });
  showIfChanged(part("pause"), [pause, view.you], () => [
    pause && (pause.until ? standing : proposed)(view, pause, choice),
  ]);
}
