"""The table explains itself: what a card does, what it would do now, and why it can't be laid."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.line import Line
from tests.browser.table_page import DESKTOP, as_move, move_by_api

HANDS = {"A": "red-1 blue-2 wollig du-arsch", "B": "red-2 green-2", "C": "blue-4 blue-5 red-6"}
POSITION = {"hands": HANDS, "pile": "red-3", "stock": "yellow-5 " * 20}


@pytest.fixture
def seated(game, sit):
    def open_table(position=POSITION, **options):
        game_id, players = game(position)
        table = sit(players[0], game_id, **options)
        table.ready()
        return table, players

    return open_table


def why_not(table, card):
    return table.player.get(f"games/{table.game_id}/hints/").json()["hints"][card]["text"]


def preview(table, text):
    move = as_move(text) | {"at": table.view()["at"]}
    return table.player.post(f"games/{table.game_id}/preview/", move).raise_for_status().json()["text"]


def take_the_line(table):
    line = Line(table.page)
    table.open().ready()
    return line


def test_on_a_phone_a_dim_card_says_why_and_the_sheet_what_would_happen(seated):
    table, (ada, _, cem) = seated()
    page = table.page
    table.tap_card("blue-2")
    about = ada.get(f"games/{table.game_id}/cards/").json()["cards"]["blue-2"]
    expect(page.locator("#note p")).to_have_text([about["text"], why_not(table, "blue-2")])
    link = page.get_by_role("link", name="All its rules")
    assert_accessible(page)
    with page.expect_popup() as rulebook:
        link.click()
    expect(rulebook.value).to_have_url(f"{ada.site.url}/games/{table.game_id}/rules/cards/blue-2/")
    expect(rulebook.value.get_by_role("main")).to_contain_text(about["text"])
    rulebook.value.close()

    table.card("wollig").dispatch_event("pointerdown", {"pointerType": "touch"})
    expect(page.locator("#note .advice")).to_contain_text(preview(table, "play wollig target=B colour=red"))
    table.tap_card("wollig")
    table.option("target", "C").click()
    expect(table.chooser.locator(".advice")).to_contain_text(f"{cem.name} draws 3")
    assert_accessible(page)
    assert not table.sent


def test_on_a_desktop_the_help_follows_pointer_focus_and_game(seated):
    table, (_, ben, _) = seated(POSITION | {"turn": "B"}, **DESKTOP)
    page, advice = table.page, table.page.locator("#card-help .advice")
    table.card("red-1").hover()
    expect(advice).to_have_text(why_not(table, "red-1"))
    # A card that is drawn anew under the pointer would take the help back.
    page.mouse.move(0, 0)
    table.card("du-arsch").focus()
    expect(page.locator("#card-help h2")).to_have_text("Du Arsch")
    move_by_api(ben, table.game_id, "play red-2")
    expect(advice).to_contain_text(preview(table, "blitz du-arsch reason=x colour=red"))
    page.keyboard.press("?")
    expect(page.locator("#note h2")).to_have_text("Du Arsch")

    table.ready()
    page.keyboard.press("Enter")
    table.option("colour", "green").hover()
    green = preview(table, "blitz du-arsch reason=x colour=green")
    expect(table.chooser.locator(".advice")).to_contain_text(green)
    table.chooser.get_by_role("button", name="I saw that grin.").click()
    expect(table.chooser.locator('[aria-pressed="true"]')).to_have_text("I saw that grin.")
    table.option("colour", "green").click()
    expect(page.locator("#forecast q")).to_have_text("I saw that grin.")
    expect(advice).to_be_empty()


def test_advice_delays_no_move_and_is_dropped_when_it_comes_late(seated):
    table, _ = seated(**DESKTOP)
    page, line = table.page, take_the_line(table)
    line.hold_back("preview")
    stale = {"at": table.view()["at"], "hints": {"blue-2": {"text": "Stale"}}}
    table.tap_card("wollig")
    overtaken = line.first_held("preview")
    table.do("play wollig target=C colour=red")
    # By HTTP, a refusal of it would be an error in the player's console.
    path = f"games/{table.game_id}/preview/?seq={overtaken['seq']}"
    assert table.player.post(path, overtaken["move"]).status_code == 200

    table.ready()
    line.hold_back("hints")
    table.card("blue-2").hover()
    expect(page.locator("#card-help [data-explain]").first).to_have_attribute("data-explain", "blue-2")
    line.to_page(line.first_held("hints") | stale)
    advice = page.locator("#card-help .advice:not([aria-busy])")
    expect(advice).not_to_be_empty()
    assert "Stale" not in advice.inner_text()


def test_a_tap_shows_at_once_while_the_answer_is_held_back(seated):
    table, _ = seated()
    page, card, line = table.page, table.card("red-1"), take_the_line(table)
    line.hold_back("move")
    top = card.locator(".face").bounding_box()["y"]
    # Read in the tap's own task, so before any answer or even the next frame.
    assert float(card.evaluate("card => (card.click(), getComputedStyle(card).opacity)")) < 1
    assert card.locator(".face").bounding_box()["y"] < top
    expect(page.locator("#dock")).to_have_attribute("aria-busy", "true")
    assert "red-1" in table.view()["hand"]
    line.to_server(line.first_held("move"))
    expect(page.locator('#pile [data-face="red-1"]')).to_be_visible()


def test_ach_noe_names_what_it_cancels_and_asks_nothing_twice(seated):
    hands = HANDS | {"A": "ach-noe red-1", "B": "wollig red-2"}
    table, (_, ben, _) = seated(POSITION | {"hands": hands, "turn": "B", "open": "A"})
    move_by_api(ben, table.game_id, "play wollig target=A colour=red")
    expect(table.page.locator("#forecast")).to_contain_text("You draw 3")
    table.ready()
    table.tap_card("ach-noe")
    ends = table.chooser.locator('[data-choice="effect"] [data-value]')
    expect(ends).to_have_text(["Wollig", "Your open hand"])
    expect(table.chooser.locator(".advice")).to_contain_text("Wollig is cancelled.")
    table.do("blitz ach-noe cancel=wollig colour=red")
    move_by_api(ben, table.game_id, "pass")
    expect(table.page.locator("#ticker")).to_contain_text("Wollig is cancelled.")
