/** Brings a refused form's first error into view, and takes the focus there. Every page with forms loads it. */

/** Django's errors of forms, messages of the level "error", and whatever a template marks. */
const ERRORS = ".errorlist, .messages .error, .messagelist .error, [data-error]";
const FIELDS = ":is(input, select, textarea):not([type=hidden], :disabled)";

/** @param {Element} element */
function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
}

/** @param {Element} element */
const isShown = (element) => element.getClientRects().length > 0;

/** The field that an error is about, or of a group the chosen one. @param {HTMLElement} error */
function fieldOf(error) {
  const described = error.id && document.querySelector(`[aria-describedby~="${CSS.escape(error.id)}"]`);
  if (!described || described.matches(FIELDS)) return described || null;
  return described.querySelector("input:checked") ?? described.querySelector(FIELDS);
}

/**
 * Shows an error, and focuses its field, or else the error itself. A form that a script sends calls this.
 * @param {HTMLElement} error
 * @param {Element | null} [field]
 */
export function pointAt(error, field = fieldOf(error)) {
  unfold(error);
  const target = field instanceof HTMLElement && isShown(field) ? field : error;
  if (target === error) error.tabIndex = -1;
  target.focus({ preventScroll: true });
  const { top, bottom } = error.getBoundingClientRect();
  // What is in view stays where it is, under the finger.
  const inView = top >= 0 && Math.max(bottom, target.getBoundingClientRect().bottom) <= innerHeight;
  error.scrollIntoView({ block: inView ? "nearest" : bottom - top > innerHeight / 2 ? "start" : "center" });
}

function pointAtFirst() {
  const errors = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(ERRORS)]);
  errors.forEach(unfold);
  // Another choice in the form can hide a field.
  for (const error of errors) if (!isShown(error)) error.closest("form")?.prepend(error);
  const first = errors.find(isShown);
  if (!first) return;
  // Until the player takes over, a part of the page that arrives late mustn't push the error away.
  const follower = new ResizeObserver(() => pointAt(first));
  follower.observe(document.body);
  // The jump to the address's fragment can come this late, and takes the focus.
  const untouched = new AbortController();
  addEventListener("pageshow", () => pointAt(first), { once: true, signal: untouched.signal });
  for (const type of ["pointerdown", "keydown", "wheel", "input"]) {
    addEventListener(type, () => [follower.disconnect(), untouched.abort()], { once: true, passive: true });
  }
}

// A browser can't show its own complaint at a field that is folded away.
addEventListener("invalid", ({ target }) => target instanceof Element && unfold(target), true);
pointAtFirst();
