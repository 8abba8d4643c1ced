"""What the table shows and sounds like, and what it weighs."""

from playwright.sync_api import expect

from games.engine import PRESETS, SEATS
from tests.browser.axe import assert_accessible
from tests.browser.navigation import assert_no_sideways_scroll
from tests.browser.table_page import UNHURRIED, TablePage, move_by_api

HANDS = {"A": "red-1 blue-2 verteidiger", "B": "red-5 wollig green-2", "C": "red-5 red-6 blue-4"}
POSITION = {"hands": HANDS, "pile": "red-3", "stock": "yellow-5 " * 40, "turn": "B"}
MOST_BYTES = 150_000

NOTE_TONES = """window.tones = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        tones.push(`${this.type} ${this.frequency.value}`);
        start.call(this, when);
    };"""

NOTE_FLIGHTS = """window.flights = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        const flight = animate.apply(this, how);
        const {x, y, width, height} = this.getBoundingClientRect();
        if (this.closest("#pile")) flights.push([this.dataset.explain, x + width / 2, y + height / 2]);
        return flight;
    };"""

IS_UNCOVERED = """element => {
    const {x, y, width, height} = element.getBoundingClientRect();
    return [0.2, 0.8].every(
        down => element.contains(document.elementFromPoint(x + width / 2, y + height * down)));
}"""


def test_the_table_loads_under_150_kb(site, visit, record_property):
    """All that comes over HTTP into an empty cache, headers included, until the game can be played."""
    player = site.player()
    game_id = site.start_game(player, site.player(), bots=8, clock=UNHURRIED)["id"]
    page = visit(player, locale="de-DE", empty_cache=True)
    network, sizes = page.context.new_cdp_session(page), []
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda loaded: sizes.append(loaded["encodedDataLength"]))
    TablePage(page, player, game_id).open()
    page.wait_for_load_state("networkidle")
    record_property("bytes", sum(sizes))
    assert len(sizes) > page.evaluate("performance.getEntriesByType('resource').length") - 3 > 30
    assert MOST_BYTES / 2 < sum(sizes) < MOST_BYTES


def test_sound_is_off_until_it_is_switched_on_and_tells_things_apart(site, game, visit):
    game_id, (ada, ben, cem) = game(POSITION)
    page = visit(ada)
    page.add_init_script(NOTE_TONES)
    table = TablePage(page, ada, game_id).open()

    def heard(player, text):
        page.evaluate("tones.length = 0")
        move_by_api(player, game_id, text) if text else player.post(f"games/{game_id}/resign/")
        table.assert_log_is_complete()
        return set(page.evaluate("tones"))

    page.locator("#prompt").click()
    assert not heard(ben, "play red-5")
    page.get_by_role("button", name="Sound", pressed=False).click()
    table.open()
    expect(page.get_by_role("button", name="Sound", pressed=True)).to_be_visible()
    page.locator("#prompt").click()

    site.arrange(game_id, POSITION | {"turn": "C"})
    table.ready()
    turn, blitz, card = heard(cem, "play red-5"), heard(ben, "blitz red-5"), heard(cem, "play red-6")
    site.arrange(game_id, POSITION)
    table.ready()
    attack = heard(ben, "play wollig target=A colour=red")
    heard(ben, None)
    sounds = [turn, blitz, attack, heard(cem, None)]
    assert card
    for sound in sounds:
        assert sound.difference(*(other for other in sounds if other is not sound))


def test_a_card_flies_from_its_seat_unless_motion_is_reduced(game, visit):
    game_id, (ada, ben, cem) = game(POSITION)
    page = visit(ada, reduced_motion="no-preference")
    page.add_init_script(NOTE_FLIGHTS)
    table = TablePage(page, ada, game_id).open()
    page.evaluate("flights.length = 0")  # The deal's.
    move_by_api(ben, game_id, "play red-5")
    table.assert_log_is_complete()
    ((card, x, y),) = page.evaluate("flights")
    seat = page.locator('.seat[data-seat="B"]').bounding_box()
    assert (card, 0 < x - seat["x"] < seat["width"], 0 < y - seat["y"] < seat["height"]) == (
        "red-5",
        True,
        True,
    )

    page.emulate_media(reduced_motion="reduce")
    move_by_api(cem, game_id, "play red-6")
    table.assert_log_is_complete()
    assert len(page.evaluate("flights")) == 1


def test_the_fullest_table_shows_everything_on_a_small_phone_in_german(game, sit):
    hands = dict.fromkeys(SEATS, "green-1 green-2") | {
        "A": " ".join(PRESETS["mad"].cards()[::3][:60]),
        "B": "dummer-fehler potz-blitz potz-blitz red-1",
        "C": "mach-mal potz-blitz potz-blitz red-1",
        "D": "red-du-nicht blitzableiter blitzableiter red-1",
        "E": "blitzableiter red-1",
        "F": "wollig green-1 green-2",
    }
    position = POSITION | {"hands": hands, "open": "F", "spoiled": "blue-1", "weekday": "friday"}
    game_id, players = game(position, people=10)
    table = sit(players[0], game_id, locale="de-DE")
    page = table.page

    def play(*lines):
        for line in lines:
            move_by_api(players[SEATS.index(line[0])], game_id, line[2:])

    def settle():
        while (now := table.view()["table"])["phase"] == "window":
            play(*(f"{seat} pass" for seat in now["asked"][:1]))

    play("B play dummer-fehler target=G colour=red")
    settle()
    play("C play mach-mal target=H demand=green colour=red")
    settle()
    play("D play red-du-nicht", "E blitz blitzableiter target=I colour=red")
    settle()
    play("F play wollig target=J colour=red", *(f"{seat} blitz potz-blitz colour=red" for seat in "BCBC"))
    play("D blitz blitzableiter target=A colour=blue")
    players[1].socket(f"games/{game_id}/")
    table.ready()

    expect(page.locator(".chain li")).to_have_count(6)
    for shown in [
        '.seat[data-seat="B"] [aria-label="online"]',
        '.seat[data-seat="C"] [aria-label="offline"]',
        '.seat[data-seat="F"] [data-explain="green-2"]',
        *(f'.seat[data-seat="{seat}"] .status' for seat in "GHI"),
        '.match:text("Wunsch: Blau")',
        ".direction .icon",
        "#facts .fact:last-child",
        '#spoiled [data-explain="blue-1"]',
        ".chain li:last-child .card",
        "#forecast .own >> nth=0",
        "#prompt [role=timer]",
    ]:
        expect(page.locator(shown)).to_be_in_viewport(ratio=0.99)
        assert page.locator(shown).evaluate(IS_UNCOVERED), shown
    assert_no_sideways_scroll(page)
    assert page.locator("#hand").bounding_box()["height"] > 100
    assert_accessible(page)
