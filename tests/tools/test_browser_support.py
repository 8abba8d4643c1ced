"""The lint check for old browsers finds what they lack, and nothing else."""

import re

from tests.support.programs import run_node

SCRIPT = """const query = new URLSearchParams();
export const fine = [new Set().size, query.has("a"), AbortSignal.timeout(1), navigator.share];
export const lacking = [query.size, AbortSignal.any([]), document.body.showPopover, requestIdleCallback];"""
STYLE = """a:has(b) { -webkit-user-select: none; user-select: none; height: 1dvh }
a:popover-open { user-select: none; color: light-dark(red, blue); b { top: 0 } }"""


def test_it_names_each_lacking_feature_with_its_line(tmp_path):
    (tmp_path / "a.js").write_text(SCRIPT)
    (tmp_path / "a.css").write_text(STYLE)
    done = run_node("tools/browser_support.js", tmp_path)
    assert done.returncode == 1
    assert re.findall(r"a\.(\w+:\d: \S+)", done.stdout) == [
        "js:3: api.URLSearchParams.size",
        "js:3: api.AbortSignal.any_static",
        "js:3: api.HTMLElement.showPopover",
        "js:3: api.Window.requestIdleCallback",
        "css:2: css.selectors.popover-open",
        "css:2: css.properties.user-select",
        "css:2: css.types.color.light-dark",
        "css:2: css.selectors.nesting",
    ]
