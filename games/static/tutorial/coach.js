/** The coach: says what to do, points at it, and shows how far the learner has come. */

import { part, show } from "../games/dom.js";

/** @typedef {{stage: "step" | "astray" | "done", steps_done: number, text: string, move: Move | null}} Coaching */
/** @typedef {{name: string, title: string, steps: number}} Lesson */

/** The coach's buttons at each stage. The first gets the focus. @type {Record<string, string[]>} */
const BUTTONS = { astray: ["retry", "skip"], done: ["onward", "repeat"] };

/** @type {Move | null} */
let wanted = null;

/** @param {string} selector */
const find = (selector) => part("dock").querySelector(selector);

/** The next answer to what a card asks. Where the choice is free, it is the one that is ready. @param {Move} move */
function nextAnswer({ cards = [], target }) {
  if (!find(`#chooser .about [data-explain="${cards[0]}"]`)) return null;
  return (
    find(`#chooser [data-choice="target"] [data-value="${target}"]:not(.taken)`) ??
    find(`#chooser .sends [data-value="${cards.join(" ")}"]`) ??
    find("#chooser .sends .taken") ??
    find("#chooser .sends .option")
  );
}

/** What is to be tapped next for a move. @param {Move} move */
function targetsOf(move) {
  const { type, cards = [] } = move;
  if (type === "flip") return [...part("own").querySelectorAll("[data-slot]:enabled")];
  if (type === "choose") {
    const lacking = cards.map((card) => find(`#chooser [data-value="${card}"]:not(.taken)`));
    return lacking.some(Boolean) ? lacking : [find("#chooser .confirm")];
  }
  if (!part("chooser").hidden) return [nextAnswer(move)];
  return [find(cards.length ? `[data-card="${cards[0]}"][data-verb]` : `[data-action="${type}"]`)];
}

function point() {
  const targets = wanted ? targetsOf(wanted) : [];
  for (const old of part("dock").querySelectorAll("[data-pointed]")) {
    if (!targets.includes(old)) old.removeAttribute("data-pointed");
  }
  for (const target of targets) target?.toggleAttribute("data-pointed", true);
}

/** @param {Coaching | null} coaching Null while the others play. */
export function showCoach(coaching) {
  const stage = coaching?.stage ?? "watch";
  if (stage === "watch" && document.body.dataset.stage === stage) return;
  const hadFocus = part("coach").contains(document.activeElement);
  const buttons = BUTTONS[stage] ?? [];
  document.body.dataset.stage = stage;
  show(part("coach-words"), coaching?.text ?? part("coach-words").dataset.watch);
  for (const button of part("coach-buttons").querySelectorAll("button")) button.hidden = !buttons.includes(button.id);
  if (buttons.length) part(buttons[0]).focus({ preventScroll: true });
  else if (hadFocus) part("hand").focus({ preventScroll: true });
  wanted = coaching?.move ?? null;
  point();
}

/** @type {(lessons: Lesson[], current: Lesson, stepsDone: number) => void} */
export function showProgress(lessons, current, stepsDone) {
  const here = lessons.indexOf(current);
  show(part("lesson-title"), `${here + 1}/${lessons.length} · ${current.title}`);
  part("progress").querySelectorAll("a").forEach((link, index) => {
    link.style.setProperty("--done", String(index === here ? stepsDone / current.steps : Number(index < here)));
    link.ariaCurrent = index === here ? "step" : null;
  });
}

// The board draws its buttons anew as it pleases.
new MutationObserver(point).observe(part("dock"), { childList: true, subtree: true });
