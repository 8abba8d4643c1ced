"""Whole games by keyboard alone, and what a screen reader hears."""

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import DESKTOP, UNHURRIED, TablePage, move_by_api

MOST_STEPS = 3000
REACTION_MS = 310

# What a player who wants to get on would reach for, best first.
WANTED = [
    "#result:not([hidden])",
    "#chooser .sends .taken",
    "#chooser .confirm:enabled",
    '#chooser .picks [aria-pressed="false"]',
    "#chooser .step button",
    "#dock [data-verb]",
    "#actions button",
]
NEXT = """wanted => document.querySelector("#dock:not([aria-busy]) .yours, #result:not([hidden])")
    && wanted.find(selector => document.querySelector(selector))"""
KEY_FOR = """selector => {
    const target = document.querySelector(selector);
    if (target?.ariaKeyShortcuts) return target.ariaKeyShortcuts;
    return target && (document.activeElement.matches(selector) ? "Enter" : "ArrowRight");
}"""


@pytest.mark.parametrize("variant", ["mad", "shithead"])
def test_a_dealt_game_is_played_to_its_end_by_keyboard(site, visit, variant):
    player = site.player()
    game_id = site.table(player, bots=1, variant=variant, clock=UNHURRIED)["id"]
    page = visit(player, **DESKTOP)
    page.clock.install()
    table = TablePage(page, player, game_id).open()
    for _ in range(MOST_STEPS):
        wanted = page.wait_for_function(NEXT, arg=WANTED, polling=10).json_value()
        if wanted == WANTED[0]:
            break
        if key := page.evaluate(KEY_FOR, wanted):
            if key != "ArrowRight":
                page.clock.fast_forward(REACTION_MS)
            page.keyboard.press(key)
    expect(page.locator("#result")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator("#result").get_by_role("link", name=player.name)).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Rematch")).to_be_focused()
    assert not [event for event in player.events(game_id) if event["type"] == "timed_out"]

    heard = " ".join(page.locator("#announcer p").all_text_contents())
    assert player.events(game_id)[-1]["text"] in heard
    table.assert_log_is_complete()


def test_a_screen_reader_hears_each_event_once_and_then_what_is_asked(game, sit):
    hands = {"A": "red-1 verteidiger", "B": "wollig red-2 red-4", "C": "red-5 blue-5"}
    game_id, (ada, ben, cem) = game({"hands": hands, "pile": "red-3", "stock": "yellow-6 " * 9, "turn": "C"})
    table = sit(ada, game_id)
    messages = table.page.locator('[role="log"][aria-live="polite"] p')
    table.ready()
    before, start = messages.count(), table.view()["seq"]

    move_by_api(cem, game_id, "play red-5")
    table.do("play red-1")
    move_by_api(ben, game_id, "play wollig target=A colour=red")
    table.ready()
    forecast = table.view()["table"]["forecast"][0]["text"]
    expect(messages.last).to_contain_text(f"If nobody answers: {forecast}. Your answer.")
    table.do("pass")
    expect(table.page.locator("#hand .card")).to_have_count(4)
    table.assert_log_is_complete()

    heard = " ".join(messages.all_text_contents()[before:])
    assert heard.count("Your turn.") == 1
    assert "Waiting" not in heard
    events = [each for each in ada.events(game_id) if each["seq"] > start and each["type"] != "turn"]
    for text in filter(None, (event["text"] for event in events)):
        assert heard.count(text) == 1
        heard = heard.partition(text)[2]
    live_regions = table.page.locator("#centre, #prompt").locator("[aria-live], [role=status], [role=alert]")
    expect(live_regions).to_have_count(0)
