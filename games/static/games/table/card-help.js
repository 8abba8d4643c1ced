/** Any card tells what it does: beside the table when pointed at, and on the slip when tapped or held. */

import { h, part, showIfChanged } from "../dom.js";
import { hideExplanation, note } from "./notes.js";
import { about } from "./pieces.js";
import { gettext } from "./words.js";

const LONG_PRESS_MS = 450;

/** @param {EventTarget | null} target */
function cardAt(target) {
  const element = target instanceof Element && target.closest("[data-explain]");
  return element instanceof HTMLElement ? element : null;
}

export class CardHelp {
  /** @param {import("./adviser.js").Adviser} adviser */
  constructor(adviser) {
    this.adviser = adviser;
    for (const type of ["pointerover", "focusin"]) {
      part("board").addEventListener(type, ({ target }) => this.showBeside(cardAt(target)));
    }
    this.listenToPresses();
  }

  /** @type {(card: string, advice?: HTMLElement | false) => HTMLElement[]} */
  words(card, advice) {
    const href = this.adviser.source.cardPage?.(card);
    // In another tab, so that reading up on a card costs nobody their turn.
    const link = href && h("a", { class: "rule-link", href, target: "_blank" }, gettext("All its rules"));
    return about(card, advice, link);
  }

  /** @param {HTMLElement} element */
  wordsFor({ dataset }) {
    const later = "later" in dataset && gettext("Its turn comes when your hand is empty.");
    const own = dataset.card && this.adviser.lineOnCard(dataset.card);
    const advice = later ? h("p", { class: "advice", "data-kind": "why-not" }, later) : own;
    return this.words(dataset.explain ?? "", advice || false);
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
  showOnSlip(element) {
    if (element) note("about", ...this.wordsFor(element));
  }

  /** @param {string} card One that the player holds. */
  explainOwn(card) {
    note("about", ...this.words(card, this.adviser.lineOnCard(card)));
  }

  /** The card that has the keyboard's focus, or else the top one of the pile. */
  explainFocused() {
    const top = [...part("pile").querySelectorAll("[data-explain]")].at(-1);
    this.showOnSlip(cardAt(document.activeElement) ?? cardAt(top ?? null));
  }

  listenToPresses() {
    const board = part("board");
    let holding = 0;
    let held = false;
    board.addEventListener("pointerdown", ({ target, pointerType }) => {
      const element = cardAt(target);
      held = false;
      if (!element || pointerType === "mouse") return;
      holding = setTimeout(() => {
        held = true;
        this.showOnSlip(element);
      }, LONG_PRESS_MS);
    });
    for (const type of ["pointerup", "pointercancel"]) board.addEventListener(type, () => clearTimeout(holding));
    // A long press ends in no click on some phones, and the next one may come from a key.
    addEventListener("keydown", () => (held = false), true);
    board.addEventListener("contextmenu", (event) => {
      const element = cardAt(event.target);
      if (!element) return;
      event.preventDefault();
      this.showOnSlip(element);
    });
    board.addEventListener("click", (event) => {
      const target = /** @type {Element} */ (event.target);
      const onlyToLookAt = !target.closest("button, .panel") || target.closest("[data-hand]");
      if (held) event.stopPropagation();
      else if (cardAt(target) && onlyToLookAt) this.showOnSlip(cardAt(target));
      else if (!target.closest(".rule-link")) hideExplanation();
      held = false;
    }, true);
  }
}
