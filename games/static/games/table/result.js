/** The end screen. The verdict and the buttons come from the view, and never move. The summary follows below. */

import { h, part, showIfChanged } from "../dom.js";
import { pause, retryMs } from "../pauses.js";
import { asProblem, request } from "./api.js";
import { button } from "./pieces.js";
import { joiner, rematchLabel, rematchNews } from "./rematch.js";
import { dealsPanel, highlightPanel, placesPanel, seriesPanel } from "./result-details.js";
import { shuffleBanner, verdict } from "./result-verdict.js";
import { ignoreStrayTaps } from "./stray-taps.js";
import { gettext } from "./words.js";

/**
 * @typedef {object} Links What the result needs of the game's page.
 * @property {Perform} perform
 * @property {() => unknown} refresh Fetches the view and shows it, and says nothing if that fails.
 */

/** @type {{view: Dealt, result: Result, links: Links}} */
let shown;
/** @type {Summary | null} */
let summary = null;
let summaryFailed = false;
/** What the last request for the summary rested on. */
let askedFor = "";

/** @type {(view: Dealt, result: Result, links: Links, justEnded: boolean) => void} */
export function showResult(view, result, links, justEnded) {
  const isFirst = !shown;
  shown = { view, result, links };
  draw();
  if (isFirst) open(justEnded);
  // Who deals next depends on who comes to the rematch, and the sentences on the names.
  const basis = JSON.stringify([view.rematch, view.seats.map(({ name }) => name)]);
  if (basis !== askedFor) fetchSummary((askedFor = basis));
}

/** @param {boolean} justEnded */
function open(justEnded) {
  const section = part("result");
  section.hidden = false;
  part("again").addEventListener("click", joiner(() => shown.view, shown.links.perform));
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  if (!justEnded) return;
  ignoreStrayTaps(section);
  // The table holds the result back while its last move is played out.
  const heldBack = section.getAnimations().map(({ finished }) => finished);
  Promise.allSettled(heldBack).then(() => section.classList.add("fresh"));
  section.closest("main")?.scrollTo(0, 0);
  if (!part("chat").contains(document.activeElement)) section.focus({ preventScroll: true });
}

/** Fetches what may have changed while the page slept, since its socket can take seconds to notice. */
function catchUp() {
  if (document.hidden) return;
  askedFor = "";
  shown.links.refresh();
}

/** @param {string} basis */
async function fetchSummary(basis) {
  for (let failures = 0; basis === askedFor; failures++) {
    try {
      const answer = await request("GET", `games/${shown.view.id}/summary/`);
      if (basis === askedFor) summary = answer;
      return draw();
    } catch (error) {
      const { unanswered, status } = asProblem(error);
      summaryFailed = true;
      draw();
      if (!unanswered && status !== 429) return;
      await pause(retryMs(failures));
    }
  }
}

function draw() {
  const { view, result } = shown;
  const players = view.seats.map((player) => ({ ...player, online: null }));
  showIfChanged(part("verdict"), players, () => verdict(view, result));
  showIfChanged(part("shuffler"), [players, summary?.shuffler], () => shuffleBanner(view, result, summary?.shuffler));
  showRematch();
  // Shown any earlier, the places would jump as their cards arrive.
  if (!summary && !summaryFailed) return;
  showIfChanged(part("outcome"), [players, summary?.placings, view.series], () => [
    placesPanel(view, result, summary),
    dealsPanel(view),
    summary?.highlight && highlightPanel(view, summary.highlight),
    seriesPanel(view),
  ]);
  part("afterwards").hidden = false;
}

function showRematch() {
  const { you, rematch } = shown.view;
  const isOnScreen = !part("result").hidden;
  const label = you && rematchLabel(rematch);
  part("again").hidden = !label;
  part("another-table").hidden = Boolean(label);
  showIfChanged(part("again"), label, () => [label]);
  showIfChanged(part("rematch-news"), rematch, () => [rematch && rematchNews(rematch)]);
  const stage = [rematch?.id, rematch?.status, rematch?.joined];
  showIfChanged(part("rematch-reply"), stage, () => {
    const control = rematch && reply(rematch);
    if (control && isOnScreen) ignoreStrayTaps(control);
    return [control];
  });
}

/** What else can be done about the rematch. @param {Rematch} rematch */
function reply({ id, status, joined }) {
  if (status === "finished" && joined) return h("a", { class: "button", href: `../${id}/` }, gettext("Its result"));
  const decline = async () => {
    await shown.links.perform(() => request("POST", `games/${id}/decline/`));
    part("result").focus({ preventScroll: true });
  };
  return status === "open" && !joined && button("decline", "", gettext("Decline"), decline);
}
