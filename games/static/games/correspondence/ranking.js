/** Ranking cards in the hand itself: by dragging one onto another, or with Shift and an arrow. */

import { part } from "../dom.js";
import { DRAG_PIXELS } from "../table/taps.js";

/**
 * @typedef {object} Ranker
 * @property {boolean} isOpen
 * @property {(card: string, onto: string) => void} drop
 * @property {(card: string, by: number) => void} shift
 * @property {(card: string) => void} keep Takes it out of the plan.
 */

/** @param {EventTarget | null | undefined} target */
function handCard(target) {
  const card = target instanceof Element && target.closest("#hand [data-card]");
  return card instanceof HTMLElement ? card : null;
}

/** @type {(card: HTMLElement, start: PointerEvent, ranker: Ranker) => void} */
function drag(card, start, ranker) {
  const dragging = new AbortController();
  const { signal } = dragging;
  /** @type {HTMLElement | undefined | null} */
  let under = null;
  let moved = false;

  /** @param {PointerEvent} event */
  function follow({ clientX: x, clientY: y }) {
    moved ||= Math.hypot(x - start.clientX, y - start.clientY) > DRAG_PIXELS;
    if (!moved) return;
    card.classList.add("dragged");
    card.style.transform = `translate(${x - start.clientX}px, ${y - start.clientY}px)`;
    under?.classList.remove("under");
    under = document.elementsFromPoint(x, y).map(handCard).find((each) => each && each !== card);
    under?.classList.add("under");
  }

  /** @param {PointerEvent} event */
  function end({ type }) {
    dragging.abort();
    card.classList.remove("dragged");
    card.style.transform = "";
    under?.classList.remove("under");
    if (!moved || type !== "pointerup") return;
    // A mouse ends its drag with a click, which is no tap.
    const swallow = (/** @type {Event} */ click) => click.stopImmediatePropagation();
    card.addEventListener("click", swallow, true);
    setTimeout(() => card.removeEventListener("click", swallow, true));
    if (under && ranker.isOpen) ranker.drop(card.dataset.card ?? "", under.dataset.card ?? "");
  }

  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

/** @param {Ranker} ranker */
export function listenToRanking(ranker) {
  part("hand").addEventListener("pointerdown", (event) => {
    const card = handCard(event.target);
    if (card && ranker.isOpen && event.isPrimary && event.button === 0) drag(card, event, ranker);
  });
  // Else Chromium takes a quick drag for a fling, and swallows the next tap to stop that.
  const claim = (/** @type {Event} */ event) => part("hand").querySelector(".dragged") && event.preventDefault();
  part("hand").addEventListener("touchmove", claim, { passive: false });
  part("hand").addEventListener("keydown", (event) => {
    const card = handCard(event.target)?.dataset.card;
    const by = event.shiftKey && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!card || !ranker.isOpen || !(by || ["Delete", "Backspace"].includes(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    if (by) ranker.shift(card, by);
    else ranker.keep(card);
    focusCard(card);
  });
}

/** @param {string} card */
export const focusCard = (card) => handCard(part("hand").querySelector(`[data-card="${CSS.escape(card)}"]`))?.focus();

/**
 * Marks the hand's cards with their place in the plan, and how many of each the player has.
 * @type {(ranked: string[], held: string[], picked: string | null) => void}
 */
export function markRanks(ranked, held, picked) {
  for (const button of part("hand").querySelectorAll("button")) {
    const card = button.dataset.card ?? "";
    const [rank, copies] = [ranked.indexOf(card) + 1, held.filter((each) => each === card).length];
    Object.assign(button.dataset, { rank: rank || "", copies });
    button.ariaPressed = String(card === picked);
  }
}

export function clearRanks() {
  for (const button of part("hand").querySelectorAll("button")) {
    for (const name of ["data-rank", "data-copies", "aria-pressed"]) button.removeAttribute(name);
  }
}
