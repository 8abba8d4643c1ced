/** A match of several deals: the button in the bar, and the sheet that opens when a deal has been scored. */

import { dialog, h, part, show, showIfChanged } from "../dom.js";
import { isStill } from "./air.js";
import { dealNotes, scoreLines, scoreTable, whoLost } from "./match-scores.js";
import { sound } from "./sound.js";
import { store, stored } from "./storage.js";
import { ignoreStrayTaps } from "./stray-taps.js";
import { format, gettext } from "./words.js";

/** Time for the deal's last card to land. */
const LAST_LOOK_MS = 1100;
const SEEN = "seen-scores";
const MOST_GAMES = 100;

/** @type {{view: Dealt, match: Match} | undefined} */
let shown;
let opening = 0;

const allSeen = () => stored(SEEN)?.split(" ") ?? [];

/** Names a game and how many of its deals are over. @type {(view: Dealt, match: Match) => string} */
const news = ({ id }, { scored }) => `${id}:${scored.length}`;

function close() {
  if (!shown || shown.view.watching) return;
  const { view, match } = shown;
  const others = allSeen().filter((each) => !each.startsWith(`${view.id}:`));
  store(SEEN, [...others, news(view, match)].slice(-MOST_GAMES).join(" "));
}

/** @param {boolean} isNews Whether it opens by itself. */
function open(isNews) {
  const sheet = dialog("scores");
  const done = h("button", { id: "scores-done", class: "button primary", autofocus: true, click: () => sheet.close() });
  show(sheet, h("h2", { id: "scores-title" }), h("div", { id: "scores-body", tabindex: 0 }), done);
  if (isNews) ignoreStrayTaps(done);
  sheet.classList.toggle("fresh", isNews);
  fill();
  if (!sheet.open) sheet.showModal();
}

function fill() {
  if (!shown) return;
  const { view, match } = shown;
  const over = match.scored.length;
  show(part("scores-title"), over ? whoLost(view, match.last?.loser, over) : gettext("The scores"));
  showIfChanged(part("scores-body"), [match, view.table.resigned], () => [
    h("p", {}, dealNotes(view, match)),
    scoreLines(view, match),
    over > 1 && scoreTable(view, match),
  ]);
  const isCalled = !view.watching && view.table.asked.includes(view.you ?? "");
  show(part("scores-done"), isCalled ? gettext("Play on: it's your move") : gettext("Close"));
}

/** @type {(view: Dealt, match: Match) => void} */
function showButton({ you }, { deal, scores, target }) {
  const text = you ? gettext("You: %(score)s/%(target)s") : gettext("To %(target)s");
  part("scores-toggle").hidden = false;
  showIfChanged(part("scores-toggle"), [deal, you, scores], () => [
    h("b", {}, format(gettext("Deal %(deal)s"), { deal })),
    " ",
    h("small", {}, format(text, { score: scores[you ?? ""], target })),
  ]);
}

/** Follows each view. A player gets the sheet until this browser has seen it closed. @param {Dealt} view */
export function showMatch(view) {
  const { match } = view.table;
  if (!match) return;
  const [before, sheet] = [shown?.match.scored.length, dialog("scores")];
  shown = { view, match };
  showButton(view, match);
  if (view.result || view.skipping) {
    clearTimeout(opening);
    if (sheet.classList.contains("fresh")) sheet.close();
  }
  if (sheet.open) fill();
  if (before === match.scored.length || !match.last || view.result || view.watching) return;
  if (before === undefined) {
    if (view.you && !allSeen().includes(news(view, match))) open(true);
  } else if (!view.table.resigned.includes(view.you ?? "")) {
    const wait = isStill() || !match.between ? 0 : LAST_LOOK_MS;
    clearTimeout(opening);
    opening = setTimeout(open, wait, true);
    sound("end", wait);
  }
}

part("scores-toggle").addEventListener("click", () => open(false));
dialog("scores").addEventListener("close", close);
