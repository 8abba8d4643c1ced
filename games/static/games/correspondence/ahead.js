/** Moves handed in ahead: the view in which one is chosen, and the lines that show them. */

import { h, part, showIfChanged } from "../dom.js";
import { button, cardRow } from "../table/pieces.js";
import { cardName, gettext, nameOf, wordFor } from "../table/words.js";

/**
 * The view with the offers for a move ahead in place of the real ones, so that hand and chooser work as ever.
 * Its own `at` keeps a tap that was meant for later from being played now, and the other way round.
 * @type {(view: Dealt, kind: AheadKind) => Dealt}
 */
export function planningView(view, kind) {
  const offers = view.ahead?.offers[kind] ?? [];
  const text = offers[0]?.fields.cards
    ? gettext("You will have to give cards away. Choose them now?")
    : gettext("You will have to wish for a colour. Choose it now?");
  const question = kind === "answer" ? { kind, text } : null;
  return { ...view, at: `ahead ${kind}`, offers, planning: kind, table: { ...view.table, question } };
}

/** A move's cards and keys in a few words. @type {(move: Move, view: Dealt) => string} */
function inWords(move, view) {
  const values = Object.entries({ cards: [], ...move }).flatMap(([key, value]) => {
    if (key === "type" || typeof value === "boolean") return [];
    return [value].flat().map((each) => {
      if (["cards", "as", "unspoil"].includes(key)) return cardName(String(each));
      if (key === "reason") return String(each);
      return each in view.table.seats ? nameOf(view, String(each)) : wordFor(each);
    });
  });
  return values.join(", ");
}

/**
 * @param {Dealt} view
 * @param {{plan: (kind: AheadKind) => void, withdraw: (kind: AheadKind) => void}} board
 */
export function showPlans(view, board) {
  const { ahead } = view;
  const askable = !ahead?.answer && Boolean(ahead?.offers.answer.length) && !view.planning;

  /** @type {(kind: AheadKind, title: string) => HTMLElement | undefined} */
  function planLine(kind, title) {
    const move = ahead?.[kind];
    if (!move) return undefined;
    return h(
      "div",
      { class: "plan", "data-plan": kind },
      cardRow(move.cards?.slice(0, 3) ?? []),
      h("p", {}, h("b", {}, title), inWords(move, view)),
      button(`withdraw ${kind}`, "small", gettext("Withdraw"), () => board.withdraw(kind)),
    );
  }

  showIfChanged(part("plans"), [ahead?.play, ahead?.answer, askable], () => [
    planLine("play", gettext("Next turn, if it fits")),
    planLine("answer", gettext("Your answer")),
    askable &&
      h(
        "div",
        { class: "plan" },
        h("p", {}, gettext("A question is coming your way.")),
        button("answer", "small primary", gettext("Answer now"), () => board.plan("answer")),
      ),
  ]);
}
