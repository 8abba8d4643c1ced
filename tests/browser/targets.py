"""Checking that a finger can hit every control."""

LEAST_PX = 44

# A control's hit area is its own box, a label's, or that of a positioned ::before or ::after.
_SMALL = """([least, within, exempt]) => {
  const CONTROLS = "a[href], button, summary, select, textarea, input:not([type=hidden]), [role=button]";
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  const sizes = (element) => [
    [element.offsetWidth ?? 0, element.offsetHeight ?? 0],
    [element.getBoundingClientRect().width, element.getBoundingClientRect().height],
    ...["::before", "::after"]
      .map((pseudo) => getComputedStyle(element, pseudo))
      .filter((style) => style.content !== "none" && style.position === "absolute")
      .filter((style) => style.pointerEvents !== "none")
      .map((style) => [parseFloat(style.width), parseFloat(style.height)]),
  ];
  function isInText(link) {
    if (!link.matches("a") || getComputedStyle(link).display !== "inline") return false;
    let block = link;
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    const hasWords = (node) => node.nodeType === Node.TEXT_NODE
      ? /\\p{L}/u.test(node.data)
      : node.nodeType === Node.ELEMENT_NODE && !node.matches(`${CONTROLS}, .unseen`)
        && getComputedStyle(node).display === "inline" && [...node.childNodes].some(hasWords);
    return [...block.childNodes].some(hasWords);
  }
  const root = document.querySelector("dialog:modal") ?? document;
  return [...root.querySelectorAll(CONTROLS)]
    .filter((control) => control.closest(within) && !(exempt && control.closest(exempt)))
    .filter((control) => isShown(control) && !isInText(control))
    .map((control) => [control, [control, ...(control.labels ?? [])].filter(isShown).flatMap(sizes)])
    .filter(([, areas]) => !areas.some((area) => Math.min(...area) >= least - 0.5))
    .map(([control, areas]) => {
      const [width, height] = areas.sort((one, other) => Math.min(...other) - Math.min(...one))[0];
      const name = control.ariaLabel ?? (control.textContent.trim() || control.name);
      const place = control.closest("[id], [class]");
      const where = place.id ? `#${place.id}` : `.${place.classList[0]}`;
      const size = `${Math.round(width)}x${Math.round(height)}`;
      return `${size} ${control.localName} in ${where}: ${name?.slice(0, 40)}`;
    });
}"""


def small_targets(page, *, within="body", exempt=""):
    """A line for each visible control that is too small. Links inside running text are exempt, as in WCAG.

    `within` and `exempt` are selectors. While a modal dialog is open, only its controls count.
    """
    page.wait_for_load_state()
    return page.evaluate(_SMALL, [LEAST_PX, within, exempt])


def assert_big_enough(page, **where):
    found = small_targets(page, **where)
    assert not found, "\n".join([f"Targets under {LEAST_PX} px on {page.url}:", *found])
