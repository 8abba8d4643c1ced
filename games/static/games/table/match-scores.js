/** The scores of a match: how the last deal ended, what each has scored, and the table of all deals. */

import { h } from "../dom.js";
import { avatar, cardRow } from "./pieces.js";
import { cardName, format, gettext, listed, nameOf, nameOrYou, playerAt } from "./words.js";

/** From the lowest score, and those who have resigned last. @type {(view: Dealt, match: Match) => string[]} */
function ranked({ result, table }, { scores }) {
  const staying = Object.keys(scores).filter((seat) => !table.resigned.includes(seat));
  return result?.places ?? [...staying.sort((one, other) => scores[one] - scores[other]), ...table.resigned];
}

/** @type {(view: Dealt, loser: string | null | undefined, deal: number) => string} */
export function whoLost(view, loser, deal) {
  if (!loser) return format(gettext("Nobody lost deal %(deal)s"), { deal });
  const isOwn = loser === view.you && !view.watching;
  const text = isOwn ? gettext("You lost deal %(deal)s") : gettext("%(name)s lost deal %(deal)s");
  return format(text, { name: nameOf(view, loser), deal });
}

/** @type {(view: Dealt, last: DealEnd) => string | false} */
export function howItEnded(view, { ending, seat, card }) {
  if (ending === "stalemate") return gettext("Nobody could finish, so the hands were counted.");
  if (ending === "resigned") return gettext("Too few players were left in the deal, so nobody scores.");
  if (!seat || !card) return false;
  const isOwn = seat === view.you && !view.watching;
  const text = isOwn ? gettext("You ended the deal with %(card)s.") : gettext("%(name)s ended the deal with %(card)s.");
  const ended = format(text, { name: nameOf(view, seat), card: cardName(card) });
  return card === "antijoker" ? `${ended} ${gettext("Each hand scores what it lacks to the highest.")}` : ended;
}

/** Why a match is over, unless its result's `ending` says that. @type {(view: Dealt, match: Match) => string} */
export function whyOver(view, match) {
  const { scores, target, deal } = match;
  const reached = ranked(view, match).filter((seat) => scores[seat] >= target);
  if (reached.length === 0) {
    const isCutShort = ["max_turns", "abandoned", "stopped"].includes(view.result?.ending ?? "");
    const isDeserted = Object.keys(scores).length - view.table.resigned.length < 2;
    const text = gettext("The match reached its limit of %(deal)s deals.");
    return isCutShort || isDeserted ? "" : format(text, { deal });
  }
  const names = listed(reached.map((seat) => nameOrYou(view, seat)));
  return format(gettext("Reached %(target)s points: %(names)s."), { target, names });
}

/** @type {(view: Dealt, match: Match) => string} */
export function dealNotes(view, { last, target }) {
  const goal = format(gettext("At %(target)s points the highest score loses."), { target });
  return [last && howItEnded(view, last), goal].filter(Boolean).join(" ");
}

/** @type {(view: Dealt, match: Match, seat: string) => HTMLElement} */
function scoreLine(view, { scores, target, last }, seat) {
  const [player, added, hand] = [playerAt(view, seat), last?.scored[seat], last?.hands[seat]];
  const line = h(
    "li",
    { class: seat === view.you ? "own" : null, "data-score-of": seat },
    player && avatar(player),
    h(
      "div",
      {},
      h("bdi", { class: "name" }, nameOrYou(view, seat)),
      view.table.resigned.includes(seat) && h("span", { class: "tag" }, gettext("resigned")),
      last?.safe.includes(seat) && h("span", { class: "tag safe" }, gettext("33: safe")),
      hand?.length ? cardRow(hand) : null,
    ),
    added !== undefined && h("i", { class: added ? null : "soft" }, `+${added}`),
    h("b", {}, String(scores[seat])),
  );
  line.style.setProperty("--before", String(Math.min(1, (scores[seat] - (added ?? 0)) / target)));
  line.style.setProperty("--share", String(Math.min(1, scores[seat] / target)));
  return line;
}

/** @type {(view: Dealt, match: Match) => HTMLElement} */
export const scoreLines = (view, match) =>
  h("ol", { class: "bare score-lines" }, ...ranked(view, match).map((seat) => scoreLine(view, match, seat)));

/** @type {(view: Dealt, match: Match) => HTMLElement} */
export function scoreTable(view, match) {
  const title = gettext("Deal by deal");
  const head = h("tr", {}, h("td"), ...match.scored.map((_, at) => h("th", { scope: "col" }, String(at + 1))));
  const rows = ranked(view, match).map((seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row", class: "name" }, nameOrYou(view, seat)),
      ...match.scored.map((scored) => h("td", { class: scored[seat] ? null : "soft" }, String(scored[seat] ?? "–"))),
    ),
  );
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
  const scrolling = h("div", { role: "group", "aria-label": title, tabindex: 0 }, table);
  return h("section", { class: "score-table" }, h("h3", {}, title), scrolling);
}
