/** The slips above the prompt: the plan or the suggested one, what it has done, and moves handed in ahead. */

import { h, part, showIfChanged } from "../dom.js";
import { button, cardRow } from "../table/pieces.js";
import { cardCount, gettext, ngettext } from "../table/words.js";
import { cardOf, moveInWords, planInWords } from "./plan-words.js";

const MOST_PICTURED = 10;

/**
 * The view with the offers for an answer ahead in place of the real ones, so that the chooser works as ever.
 * Its own `at` keeps a tap that was meant for later from being played now, and the other way round.
 * @type {(view: Dealt) => Dealt | null}
 */
export function answeringView(view) {
  const offers = view.ahead?.offers.answer;
  if (!offers?.length) return null;
  const text = offers[0].fields.cards
    ? gettext("You will have to give cards away. Choose them now?")
    : gettext("You will have to wish for a colour. Choose it now?");
  const table = { ...view.table, question: { kind: "answer", text } };
  return { ...view, at: "ahead answer", offers, planning: "answer", table };
}

/** @type {(name: string, ...content: import("../dom.js").Child[]) => HTMLElement} */
const slip = (name, ...content) => h("div", { class: "plan", "data-plan": name }, ...content);

/** A slip for each move that is handed in. @type {(view: Dealt, source: Source) => HTMLElement[]} */
export function movesAhead(view, source) {
  const titles = { play: gettext("Next turn, if it fits"), answer: gettext("Your answer") };
  return /** @type {const} */ (["play", "answer"]).flatMap((kind) => {
    const move = view.ahead?.[kind];
    if (!move) return [];
    return slip(
      kind,
      cardRow(move.cards?.slice(0, 3) ?? []),
      h("p", {}, h("b", {}, titles[kind]), moveInWords(move, view)),
      button(`withdraw ${kind}`, "small", gettext("Withdraw"), () => source.handIn?.(kind, null)),
    );
  });
}

/** @type {(view: Dealt, own: OwnPlan, board: import("../table/board.js").Board) => HTMLElement | false} */
function planSlip(view, { running, suggested, report, stopped, dropped }, board) {
  const awaited = view.waiting_for.some(({ seat }) => seat === view.you);
  const plan = !awaited && (running ?? suggested);
  const news = report.length > 0 && h("p", { class: "report" }, report.join(" "));
  if (!plan) return news && slip(stopped || dropped.length ? "report" : "deeds", news);
  const cards = plan.cards.map(cardOf);
  const gained = running && suggested ? suggested.cards.length - cards.length : 0;
  const accept = () => suggested && board.source.planner?.accept(suggested);
  const title = h("b", {}, running ? gettext("Your plan") : gettext("Suggested plan"));
  const more = cards.length > MOST_PICTURED && ` (${cardCount(cards.length)})`;
  return slip(
    running ? "running" : "suggested",
    news,
    h("div", {}, h("p", {}, title, more), cardRow(cards.slice(0, MOST_PICTURED))),
    h(
      "div",
      { class: "buttons" },
      !running && button("accept", "small primary", gettext("Use it"), accept),
      gained > 0 && button("add", "small primary", ngettext("+%(count)s card", "+%(count)s cards", gained), accept),
      button("change", "small", gettext("Change"), () => board.source.planner?.change()),
    ),
    h("p", { class: "words" }, planInWords(plan, view, true)),
  );
}

/** @param {import("../table/board.js").Board} board */
export function showSlips(board) {
  const { real: view, source } = board;
  const { ahead, plan } = view;
  const askable = !ahead?.answer && Boolean(ahead?.offers.answer.length);
  const idle = !board.view.planning && !view.watching;
  showIfChanged(part("plans"), [ahead?.play, ahead?.answer, askable, idle, plan, view.waiting_for], () => {
    const coming = h("p", {}, gettext("A question is coming your way."));
    const answer = button("answer", "small primary", gettext("Answer now"), () => board.plan("answer"));
    const slips = [plan && planSlip(view, plan, board), ...movesAhead(view, source)];
    return idle ? [...slips, askable && slip("question", coming, answer)] : [];
  });
}
