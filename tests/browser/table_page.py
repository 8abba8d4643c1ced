"""A player at the table page. Moves go through the page; the API is only asked what became of them."""

from contextlib import contextmanager

from playwright.sync_api import expect

from games.engine import SEATS
from games.formats.cases.format import read_line
from tests.browser.line import await_noted
from tests.browser.traffic import Traffic
from tests.support.site import eventually

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "has_touch": False, "is_mobile": False}

# No clock runs out during a test. A window that waits for nobody closes at once.
UNHURRIED = {"guard": 0, "answer": 3600, "turn": 3600}

EFFECT_KEYS = ("plain", "lift", "unspoil", "cancel")

WATCH_FOR_A_MOVE = """() => {
    window.moveSent = false;
    new MutationObserver((_, observer) => {
        window.moveSent = true;
        observer.disconnect();
    }).observe(document.getElementById("dock"), {attributeFilter: ["aria-busy"]});
}"""

# The steps of the chooser, until the page sends a move. The next question may open another at once.
STEPS = """() => window.moveSent ? [] :
    [...document.querySelectorAll("#chooser .step")].map(step => ({
        topic: step.dataset.choice, list: Boolean(step.querySelector(".picks")),
    }))"""

# A tap counts once the table has stood for a reaction time, and it can't be half of a double tap.
# The page is told that so much time has passed, so no test waits.
REACTION_MS = 501
_EVENTS_TOO = 'Object.defineProperty(Event.prototype, "timeStamp", {get: () => performance.now()});'
LOOK = f"""ms => {{
    const now = performance.now.bind(performance);
    performance.now = () => now() + ms;
    {_EVENTS_TOO}
}}"""

TAP_ON_SIGHT = """selector => new MutationObserver((_, observer) => {
    const target = document.querySelector(selector);
    if (!target) return;
    observer.disconnect();
    target.click();
}).observe(document.body, {subtree: true, childList: true, attributes: true})"""


def take_a_look(page):
    """Moves the page's clock on by a reaction time, so that the next tap counts."""
    page.evaluate(LOOK, REACTION_MS)


def watch_for_a_move(page):
    """Sets `window.moveSent` as soon as the page sends its next move."""
    page.evaluate(WATCH_FOR_A_MOVE)


def stop_the_clock(page):
    """Stops the page's clock but for `take_a_look`, so a slow machine can't turn a hasty tap into a move."""
    page.evaluate(f"() => {{ const now = performance.now(); performance.now = () => now; {_EVENTS_TOO} }}")


def await_offer(player, game_id, verb):
    """Waits until `verb` is on offer to the player, and returns their view."""

    def offering():
        view = player.view(game_id)
        return any(offer["move"]["type"] == verb for offer in view["offers"]) and view

    return eventually(offering)


def as_move(text):
    """A move from the words of a case without the seat, such as `play wollig target=B colour=red`."""
    return read_line(f"{SEATS[0]} {text}", list(SEATS)).move


def move_by_api(player, game_id, text):
    move = as_move(text)
    answer = player.move(await_offer(player, game_id, move["type"]), move)
    assert answer.is_success, answer.text


def button(table, name):
    return table.page.get_by_role("button", name=name, exact=True)


class TablePage:
    def __init__(self, page, player, game_id):
        self.page, self.player, self.game_id = page, player, game_id
        self.chooser = page.locator("#chooser")
        self._traffic = Traffic(page)
        self.sent = self._traffic.sent

    def open(self):
        self.page.goto(f"{self.player.site.url}/games/{self.game_id}/")
        expect(self.page.locator("body")).to_have_attribute("data-connection", "up")
        self._traffic.watch_requests()
        return self

    @contextmanager
    def moving(self):
        """The block makes the page send a move. Waits until that is answered, which must be with a yes."""
        earlier = len(self.sent)
        yield
        await_noted(self.page, lambda: len(self.sent) > earlier and self.sent[-1].status)
        assert self.sent[-1].status == 200, self.sent[-1]

    def view(self):
        return self.player.view(self.game_id)

    def ready(self):
        """Waits until the page shows the game as it stands, for long enough that a tap counts."""
        idle = self.page.locator("body:not(:has(#dock[aria-busy]))")
        eventually(lambda: idle.get_attribute("data-seq") == str(self.view()["seq"]))
        take_a_look(self.page)

    def hand(self):
        return self.page.locator("#hand .card").evaluate_all("cards => cards.map(card => card.dataset.card)")

    def assert_log_is_complete(self):
        self.ready()
        events = [
            event for event in self.player.events(self.game_id) if event["type"] not in ("turn", "asked")
        ]
        events = [event for event in events if event["text"]]
        last_of_move = {event["seq"]: event for event in events}
        events = [
            event for event in events if event["type"] != "chose" or event is last_of_move[event["seq"]]
        ]
        told = self.page.locator("#log li > :first-child")
        expect(told).to_have_text([event["text"] for event in events])

    def card(self, card):
        return self.page.locator(f'#dock button[data-card="{card}"]:enabled').last

    def tap_card(self, card):
        """Taps it near the top left corner, which no other card covers."""
        self.card(card).click(position={"x": 10, "y": 24})

    def option(self, topic, value):
        return self.chooser.locator(f'[data-choice="{topic}"] [data-value="{value}"]')

    def do(self, text):
        """Makes a move through the page once it is on offer, and checks that exactly this move was sent."""
        move = as_move(text)
        await_offer(self.player, self.game_id, move["type"])
        self.ready()
        if "call" in move and not self.page.locator('#call[aria-pressed="true"]').count():
            self.page.locator("#call").click()
        watch_for_a_move(self.page)
        with self.moving():
            if move["type"] == "flip":
                self.page.locator(f'[data-slot="{move["slot"]}"]').click()
            elif move["type"] == "call":
                self.page.locator("#call").click()
            elif move["type"] == "catch":
                self.page.locator(f'[data-seat="{move["target"]}"] .catch').click()
            elif self.chooser.is_visible():
                self._fill(move)
            elif "cards" in move:
                self.tap_card(move["cards"][0])
                self._fill(move)
            else:
                self.page.locator(f'[data-action="{move["type"]}"]').click()
        sent = self.sent[-1].move
        assert {"cards": []} | sent == {"cards": [], **move, "at": sent["at"]}

    def _fill(self, move):
        """Goes through the chooser from top to bottom. A topic that `move` lacks is left out."""
        wanted = {"effect" if key in EFFECT_KEYS else key: value for key, value in move.items()}
        done = set()
        while steps := [step for step in self.page.evaluate(STEPS) if step["topic"] not in done]:
            topic, value = steps[0]["topic"], wanted.get(steps[0]["topic"], "")
            done.add(topic)
            take_a_look(self.page)
            if topic == "reason":
                self.chooser.get_by_role("textbox").fill(value)
            elif steps[0]["list"]:
                self._pick(topic, value)
            else:
                self.option(topic, " ".join(value) if isinstance(value, list) else value).click()
        if self.page.evaluate("!window.moveSent") and self.chooser.is_visible():
            take_a_look(self.page)
            self.chooser.locator(".confirm").click()

    def _pick(self, topic, entries):
        picked = self.chooser.locator(f'[data-choice="{topic}"] [aria-pressed="true"]')
        while picked.count():
            picked.first.click()
        for entry in entries:
            self.option(topic, entry).and_(
                self.page.locator('[aria-pressed="false"], .many > *')
            ).first.click()
