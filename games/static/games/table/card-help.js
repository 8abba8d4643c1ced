/** Any card tells what it does: beside the table when pointed at, and in the note when tapped or held. */

import { h, part, showIfChanged } from "../dom.js";
import { hideExplanation, note } from "./notes.js";
import { about } from "./pieces.js";
import { DRAG_PIXELS } from "./taps.js";
import { gettext } from "./words.js";

const LONG_PRESS_MS = 450;

/** @param {EventTarget | null} target */
function cardAt(target) {
  const element = target instanceof Element && target.closest("[data-explain]");
  return element instanceof HTMLElement ? element : null;
}

export class CardHelp {
  /** @param {import("./advice.js").Advice} advice */
  constructor(advice) {
    this.advice = advice;
    for (const type of ["pointerover", "focusin"]) {
      part("board").addEventListener(type, ({ target }) => this.showBeside(cardAt(target)));
    }
    this.listenToPresses();
  }

  /** @type {(card: string, line?: HTMLElement | false) => HTMLElement[]} */
  words(card, line) {
    const href = this.advice.source.cardPage?.(card);
    // In another tab, so that reading up on a card costs nobody their turn.
    const link = href && h("a", { class: "rule-link", href, target: "_blank" }, gettext("All its rules"));
    return about(card, line, link);
  }

  /** @param {HTMLElement} element */
  wordsFor({ dataset }) {
    const later = "later" in dataset && gettext("Its turn comes when your hand is empty.");
    const own = dataset.card && this.advice.lineOnCard(dataset.card);
    const line = later ? h("p", { class: "advice", "data-kind": "why-not" }, later) : own;
    return this.words(dataset.explain ?? "", line || false);
  }

  /** @param {HTMLElement | null} element */
  showBeside(element) {
    const beside = part("card-help");
    // A phone has no room for it, and must not ask the server about every card that is tapped.
    if (element && beside.offsetWidth) {
      const { explain, card, later } = element.dataset;
      showIfChanged(beside, [explain, card, later], () => this.wordsFor(element));
    }
  }

  /** @param {HTMLElement | null} element */
  showInNote(element) {
    if (element) note("about", ...this.wordsFor(element));
  }

  /** @param {string} card One that the player holds. */
  explainOwn(card) {
    note("about", ...this.words(card, this.advice.lineOnCard(card)));
  }

  /** Explains the card that has the keyboard's focus, or else the top one of the pile. */
  explainFocused() {
    const top = [...part("pile").querySelectorAll("[data-explain]")].at(-1);
    this.showInNote(cardAt(document.activeElement) ?? cardAt(top ?? null));
  }

  listenToPresses() {
    const board = part("board");
    let holding = 0;
    let held = false;
    let start = { x: 0, y: 0 };
    board.addEventListener("pointermove", ({ x, y }) => {
      if (Math.hypot(x - start.x, y - start.y) > DRAG_PIXELS) clearTimeout(holding);
    });
    board.addEventListener("pointerdown", ({ target, pointerType, x, y }) => {
      const element = cardAt(target);
      [held, start] = [false, { x, y }];
      if (!element || pointerType === "mouse") return;
      holding = setTimeout(() => {
        held = true;
        this.showInNote(element);
      }, LONG_PRESS_MS);
    });
    for (const type of ["pointerup", "pointercancel"]) board.addEventListener(type, () => clearTimeout(holding));
    // A long press ends in no click on some phones, and the next one may come from a key.
    addEventListener("keydown", () => (held = false), true);
    board.addEventListener("contextmenu", (event) => {
      const element = cardAt(event.target);
      if (!element) return;
      event.preventDefault();
      // In Safari, a click with the Control key goes on to be a click.
      held = true;
      this.showInNote(element);
    });
    board.addEventListener("click", (event) => {
      const target = /** @type {Element} */ (event.target);
      const onlyToLookAt = !target.closest("button, .panel") || target.closest("[data-hand]");
      if (held) event.stopPropagation();
      else if (cardAt(target) && onlyToLookAt) this.showInNote(cardAt(target));
      else if (!target.closest(".rule-link")) hideExplanation();
      held = false;
    }, true);
  }
}
