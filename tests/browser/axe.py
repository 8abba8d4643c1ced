"""Checking a page with axe-core, in light and dark."""

from axe_playwright_python.base import AXE_SCRIPT

GRAVE = ("serious", "critical")
# Only colours change with the scheme, so the dark one needs only the rules that judge them.
RULES = {"dark": ["color-contrast", "link-in-text-block"], "light": None}

# Colours in mid-fade would be judged as they happen to be, so whatever has an end is sent there first.
# Rules that can find only lesser faults aren't run. axe-core has no public way to tell which those are.
# The cards' drawings are most of some pages and hold nothing to judge, so they are taken out meanwhile.
# A cup's call is judged at the page's foot, since whatever it lies over can be scrolled clear of it.
_RUN = """async ([only, grave]) => {
  for (const animation of document.getAnimations()) {
    if (animation.playbackRate && animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const usual = ({ id, enabled, tags }) =>
    id === "target-size" || (enabled && !tags.some((tag) => axe._audit.tagExclude.includes(tag)));
  const mayBeGrave = ({ impact }) => !impact || grave.includes(impact);
  const runOnly = only ?? axe._audit.rules.filter(usual).filter(mayBeGrave).map(({ id }) => id);
  const strokes = [...document.querySelectorAll("svg.face[aria-hidden] > *")];
  const marks = strokes.filter((stroke) => !stroke.textContent).map((stroke) => [stroke, new Comment()]);
  for (const [stroke, mark] of marks) stroke.replaceWith(mark);
  const atFoot = new CSSStyleSheet();
  atFoot.replaceSync("body:not(:has(#board)) #cup-call { position: static; }");
  document.adoptedStyleSheets = [atFoot];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
  for (const [stroke, mark] of marks) mark.replaceWith(stroke);
  document.adoptedStyleSheets = [];
  return violations;
}"""


def keep_at_hand(page):
    """Gives the page axe-core at every address, which is faster than sending it each time."""
    page.add_init_script(AXE_SCRIPT)
    return page


def faults(page):
    """A line for each serious or critical fault of the page as it stands. It is left in light."""
    page.wait_for_load_state()
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = []
    for scheme, only in RULES.items():
        page.emulate_media(color_scheme=scheme)
        found += [
            f"{scheme}: {rule['id']} at {node['target'][0]}: {' '.join(node['failureSummary'].split())}"
            for rule in page.evaluate(_RUN, [only, GRAVE])
            for node in rule["nodes"]
            if node["impact"] in GRAVE
        ]
    return found


def assert_accessible(page):
    found = faults(page)
    assert not found, "\n".join([f"axe-core on {page.url}:", *found])
