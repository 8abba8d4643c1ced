"""The visitors' browsers. Later tests use them again, since filling an empty cache is most of a test."""

from collections import defaultdict
from contextlib import contextmanager

from playwright.sync_api import Error

from tests.browser.table_page import PHONE

PATIENCE_MS = 30_000

# On a slow machine, a page mustn't give up on a request or take a note away before the test has seen it.
# A note stays once the focus has been in it. The offer of sound, which comes by a timer, has been declined.
PATIENT_PAGE = """
    try { localStorage.sound ??= "off"; } catch {}
    AbortSignal.timeout = () => new AbortController().signal;
    addEventListener("DOMContentLoaded", () => {
        const note = document.getElementById("note");
        const hold = () => note.firstElementChild?.dispatchEvent(new Event("focusin"));
        if (note) new MutationObserver(hold).observe(note, {childList: true});
    });"""

# The page may store something until it is closed. Playwright's fake clock stays in a context for good.
FORGET = """() => {
    Storage.prototype.setItem = () => {};
    if (location.protocol === "http:") localStorage.clear();
    return String(Date).includes("[native code]");
}"""


class Browsers:
    """Hands out browser contexts. Nothing passes from one visitor to the next but the HTTP cache."""

    def __init__(self, chromium, service_workers="block"):
        self._chromium, self._idle = chromium, defaultdict(list)
        self._usual = PHONE | {"locale": "en-GB", "service_workers": service_workers}

    @contextmanager
    def visits(self):
        """Opens each page in a browser of its own. A script error or a breach of the CSP fails the test."""
        used, faults = [], []

        def note(message):
            # Chromium also logs each refused request, which tests provoke on purpose.
            if message.type == "error" and not message.text.startswith(("Failed to load", "WebSocket")):
                faults.append(message.text)

        def open_page(player=None, reduced_motion="reduce", *, empty_cache=False, **options):
            options = self._usual | options
            idle = self._idle[repr(sorted(options.items()))]
            context = idle.pop() if idle and not empty_cache else self._new_context(options)
            used.append((context, idle))
            if player:
                context.add_cookies(player.cookies)
            page = context.new_page()
            page.emulate_media(reduced_motion=reduced_motion)
            page.on("pageerror", lambda error: faults.append(error.stack))
            page.on("console", note)
            return page

        yield open_page
        for context, idle in used:
            if _emptied(context):
                idle.append(context)
            else:
                context.close()
        assert not faults

    def _new_context(self, options):
        context = self._chromium.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(PATIENT_PAGE)
        # This blank page keeps the context's process alive from test to test.
        context.new_page()
        return context


def _emptied(context):
    """Closes the context's pages, and returns whether it is then as good as new."""
    _blank, *pages = context.pages
    try:
        clean = bool(pages) and all(page.evaluate(FORGET) for page in pages)
    except Error:  # The page was on its way to another.
        return False
    for page in pages:
        page.close()
    context.clear_cookies()
    return clean
