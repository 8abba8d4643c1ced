"""Whole games by keyboard alone, and what a screen reader hears."""

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import DESKTOP, UNHURRIED, move_by_api, take_a_look

MOST_STEPS = 3000

# What a player who wants to get on would reach for, best first.
WANTED = [
    "#chooser .sends .taken",
    "#chooser .confirm:enabled",
    '#chooser .picks [aria-pressed="false"]',
    "#chooser .step button",
    "#dock [data-verb]",
    "#actions button",
]
NEXT_KEY = """wanted => {
    if (document.querySelector("#result:not([hidden])")) return "none";
    if (!document.querySelector("#dock:not([aria-busy]) .yours")) return null;
    const selector = wanted.find(each => document.querySelector(each));
    return selector && (document.querySelector(selector).ariaKeyShortcuts
        ?? (document.activeElement.matches(selector) ? "Enter" : "ArrowRight"));
}"""


@pytest.mark.parametrize("variant", ["mad", "shithead"])
def test_a_dealt_game_is_played_to_its_end_by_keyboard(site, sit, variant):
    player = site.player()
    game_id = site.start_game(player, bots=1, variant=variant, clock=UNHURRIED)["id"]
    table = sit(player, game_id, **DESKTOP)
    page = table.page
    page.locator("#result").evaluate(
        "result => (result.onfocus = () => (window.resultHadFocus = true), null)"
    )
    for _ in range(MOST_STEPS):
        key = page.evaluate(NEXT_KEY, WANTED) or page.wait_for_function(NEXT_KEY, arg=WANTED).json_value()
        if key == "none":
            break
        if key != "ArrowRight":
            take_a_look(page)
        page.keyboard.press(key)
    assert page.evaluate("window.resultHadFocus")
    # The computer can end the game while an arrow key is on its way, which then takes the focus to the hand.
    page.locator("#result").focus()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Rematch")).to_be_focused()
    own_name = page.locator("#result").get_by_role("link", name=player.name)
    expect(own_name).to_be_visible()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(own_name).to_be_focused()
    # Only Na gut's look has a clock of its own, of a few seconds.
    assert {event["during"] for event in player.events(game_id) if event["type"] == "timed_out"} <= {"look"}

    table.assert_log_is_complete()
    heard = " ".join(page.locator("#announcer p").all_text_contents())
    assert player.events(game_id)[-1]["text"] in heard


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
