"""Checking a page with axe-core, in light and dark."""

from axe_playwright_python.base import AXE_SCRIPT

GRAVE = ("serious", "critical")
# Only colours change with the scheme, so the dark one needs only the rules that judge them.
OPTIONS = {
    "dark": {"runOnly": ["color-contrast", "link-in-text-block"]},
    "light": {"rules": {"target-size": {"enabled": True}}},
}

# Colours in mid-fade would be judged as they happen to be, so whatever has an end is sent there first.
_RUN = """async (options) => {
  for (const animation of document.getAnimations()) {
    if (animation.playbackRate && animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  return (await axe.run({ resultTypes: ["violations"], preload: false, ...options })).violations;
}"""


def faults(page):
    """A line for each serious or critical fault of the page as it stands. It is left in light."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = []
    for scheme, options in OPTIONS.items():
        page.emulate_media(color_scheme=scheme)
        found += [
            f"{scheme}: {rule['id']} at {node['target'][0]}: {' '.join(node['failureSummary'].split())}"
            for rule in page.evaluate(_RUN, options)
            for node in rule["nodes"]
            if node["impact"] in GRAVE
        ]
    return found


def assert_accessible(page):
    found = faults(page)
    assert not found, "\n".join([f"axe-core on {page.url}:", *found])
