/** Against the computer: it waits while a card's sheet is open, and can be told to finish without people. */

import { part } from "../dom.js";
import { asProblem, request } from "./api.js";
import { hasLeft } from "./words.js";

/** Time to go from one card's sheet to the next, or to tap a card that has just been explained. */
const LINGER_MS = 1000;

/** The people who have more to play, with or without a stand-in. @param {Dealt} view */
export const peopleLeft = ({ seats, table }) => seats.filter(({ seat, bot }) => !bot && !hasLeft(table, seat));

/** @param {Dealt} view */
export function maySkip(view) {
  const { out, match } = view.table;
  const areOut = peopleLeft(view).every(({ seat }) => out.includes(seat) && !match?.between);
  return Boolean(view.you) && view.status === "running" && areOut;
}

/** @param {Dealt} view */
function mayHold(view) {
  const people = peopleLeft(view).flatMap(({ seat, stand_in: replaced }) => (replaced ? [] : seat));
  const isPlaying = ["turn", "window"].includes(view.table.phase) && !view.table.match?.between;
  return view.status === "running" && String(people) === view.you && isPlaying;
}

/**
 * Keeps the game's hold in step with the sheets. Call what it returns with each view.
 * @param {string} route The game's, below /api/v1/.
 * @param {(view: View) => void} showView
 */
export function holdWhileReading(route, showView) {
  /** @type {Dealt | null} */
  let view = null;
  /** @type {number | null} The move after which this page has asked for a hold, until it has ended that. */
  let askedAt = null;
  let asking = false;
  let lingering = 0;
  const isReading = () => !part("chooser").hidden || Boolean(document.querySelector("#note .about, #scores[open]"));

  async function keepInStep() {
    if (!view || asking || !mayHold(view)) return;
    const wanted = isReading() || lingering > 0;
    if (wanted ? askedAt === view.seq : askedAt === null || !view.held_until) return;
    [asking, askedAt] = [true, wanted ? view.seq : null];
    try {
      showView(await request(wanted ? "PUT" : "DELETE", `${route}hold/`));
    } catch (error) {
      // The game can be played without, and a hold ends by itself.
      asProblem(error);
    }
    asking = false;
    await keepInStep();
  }

  function linger(/** @type {boolean} */ on) {
    clearTimeout(lingering);
    lingering = on ? setTimeout(linger, LINGER_MS, false) : 0;
    keepInStep();
  }

  const sheets = new MutationObserver(() => linger(Boolean(view?.held_until) && !isReading()));
  for (const id of ["chooser", "note"]) sheets.observe(part(id), { childList: true });
  sheets.observe(part("scores"), { attributeFilter: ["open"] });
  return (/** @type {Dealt} */ next) => {
    const moved = next.seq !== view?.seq;
    // A reload has closed the sheet that it was for.
    if (!view && next.held_until) askedAt = next.seq;
    view = next;
    if (moved) linger(false);
    else keepInStep();
  };
}
