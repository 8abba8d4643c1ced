"""As much of Playwright's page as `TablePage` uses, over a driver, so that all browsers share its taps."""

import json
from contextlib import contextmanager

from tests.browser.table_page import TablePage
from tests.browser.traffic import Sent
from tests.support.site import eventually

DOWN, UP = "pointerDown", "pointerUp"

# Where a finger would hit the element, once that is enabled, stands still and isn't covered.
SPOT = """async (element, position) => {
    if (!element || element.disabled) return null;
    element.scrollIntoView({block: "nearest", inline: "nearest"});
    const box = element.getBoundingClientRect();
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    if (JSON.stringify(box) !== JSON.stringify(element.getBoundingClientRect())) return null;
    const x = Math.round(box.x + (position?.x ?? box.width / 2));
    const y = Math.round(box.y + (position?.y ?? box.height / 2));
    return element.contains(document.elementFromPoint(x, y)) && {x, y};
}"""

NOTE_MOVES = """() => {
    window.moves = [];
    const {send} = WebSocket.prototype, {fetch} = window;
    WebSocket.prototype.send = function (text) {
        const {type, key, move} = JSON.parse(text);
        if (type === "move") moves.push(["socket", key, move]);
        send.call(this, text);
    };
    window.fetch = (url, options) => {
        if (String(url).endsWith("/moves/"))
            moves.push(["http", options.headers["Idempotency-Key"], JSON.parse(options.body)]);
        return fetch(url, options);
    };
}"""


class Page:
    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, code, argument=None):
        """`code` is an expression, or a function of `argument`."""
        call = f"(it => it instanceof Function ? it({json.dumps(argument)}) : it)({code})"
        return json.loads(self.driver.run(f"(async () => JSON.stringify(await {call} ?? null))()"))

    def locator(self, selector):
        return Locator(self, "[document]").locator(selector)


class Locator:
    """`elements` is an expression that gives them as an array."""

    def __init__(self, page, elements):
        self._page, self._elements = page, elements

    def locator(self, selector):
        within = f"each => [...each.querySelectorAll({json.dumps(selector)})]"
        return Locator(self._page, f"{self._elements}.flatMap({within})")

    def and_(self, other):
        return Locator(self._page, f"{self._elements}.filter(each => {other._elements}.includes(each))")

    @property
    def first(self):
        return Locator(self._page, f"{self._elements}.slice(0, 1)")

    @property
    def last(self):
        return Locator(self._page, f"{self._elements}.slice(-1)")

    def evaluate_all(self, function):
        return self._page.evaluate(f"() => ({function})({self._elements})")

    def count(self):
        return self.evaluate_all("all => all.length")

    def is_visible(self):
        return self.evaluate_all("([one]) => Boolean(one?.getClientRects().length)")

    def get_attribute(self, name):
        return self.evaluate_all(f"([one]) => one?.getAttribute({json.dumps(name)})")

    def all_text_contents(self):
        return self.evaluate_all("all => all.map(each => each.textContent)")

    def click(self, position=None, button=0):
        """Down and up go in one command, or a slow machine would turn a tap into a long press."""
        self._perform(self._move(position), *({"type": way, "button": button} for way in (DOWN, UP)))

    @contextmanager
    def held(self, position=None):
        """The pointer is down on the element during the block."""
        self._perform(self._move(position), {"type": DOWN, "button": 0})
        yield
        self._perform({"type": UP, "button": 0})

    def _move(self, position):
        spot = eventually(lambda: self.evaluate_all(f"([one]) => ({SPOT})(one, {json.dumps(position)})"))
        return {"type": "pointerMove", **spot}

    def _perform(self, *actions):
        kind = {"pointerType": self._page.driver.pointer}
        self._page.driver.perform({"type": "pointer", "id": "hand", "parameters": kind, "actions": actions})


class DrivenTable(TablePage):
    def __init__(self, driver, player, game_id):
        self.page, self.player, self.game_id = Page(driver), player, game_id
        self.chooser = self.page.locator("#chooser")

    def open(self):
        driver, url = self.page.driver, self.player.site.url
        driver.goto(f"{url}/")
        self.page.evaluate("cookie => document.cookie = cookie", f"sessionid={self.player.session}; path=/")
        driver.goto(f"{url}/games/{self.game_id}/")
        eventually(self.page.locator('body[data-connection="up"]').count)
        self.page.evaluate(NOTE_MOVES)
        return self

    @property
    def sent(self):
        return [Sent(*each) for each in self.page.evaluate("() => moves")]

    @contextmanager
    def moving(self):
        """The block makes the page send a move. Waits until the game has gone on."""
        earlier, seq = len(self.sent), self.view()["seq"]
        yield
        eventually(lambda: len(self.sent) > earlier and self.view()["seq"] > seq)
