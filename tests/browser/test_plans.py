"""Making a plan on the page, and whole games by plans."""

import random

import pytest
from playwright.sync_api import expect

from games import bots
from tests.browser.table_page import DESKTOP, TablePage, button, move_by_api, stop_the_clock, take_a_look
from tests.support.site import eventually

HANDS = {"A": "red-5 red-1 blue-2 zu-toll", "B": "red-2 red-6 green-1", "C": "red-4 blue-4 green-4"}
POSITION = {"hands": HANDS, "pile": "red-3", "stock": "green-2 " * 9, "turn": "B"}


def saved(table):
    button(table, "Save").click()
    expect(table.page.locator("#plan-sheet")).to_be_hidden()
    return table.view()["plan"]["running"]


def ranked(plan):
    return [move["cards"][0] for move in plan["cards"]]


def drag_by_touch(table, card, onto):
    boxes = [table.card(each).bounding_box() for each in (card, onto)]
    start, end = ({"x": box["x"] + 12, "y": box["y"] + 40} for box in boxes)
    touch = table.page.context.new_cdp_session(table.page)
    half_way = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
    for kind, points in (("Start", [start]), ("Move", [half_way]), ("Move", [end]), ("End", [])):
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def test_a_plan_is_ranked_by_touch_and_its_line_follows(correspondence, sit):
    game_id, (ada, *_) = correspondence(POSITION)
    table = sit(ada, game_id)
    line = table.page.locator("#plan-sheet .line")
    button(table, "Change").tap()
    expect(line).to_contain_text("red 5, red 1, blue 2. If no card fits")
    expect(line).to_contain_text("Calls you if only zu toll fits.")
    drag_by_touch(table, "blue-2", "red-5")
    expect(line).to_contain_text("blue 2, red 5, red 1.")
    table.tap_card("zu-toll")
    table.option("colour", "green").tap()
    button(table, "Earlier").tap()
    table.tap_card("red-5")
    button(table, "Leave to me").tap()
    table.page.get_by_label("Call me when somebody is nearly out").select_option("At 1 card")
    expect(line).to_contain_text("blue 2, zu toll (Green), red 1.")
    expect(line).to_contain_text("if only red 5 fits or somebody is down to 1 card.")
    plan = saved(table)
    assert (ranked(plan), plan["cards"][1]["colour"]) == (["blue-2", "zu-toll", "red-1"], "green")
    assert (plan["rival_cards"], table.hand(), table.sent) == (1, table.view()["hand"], [])


def test_a_plan_is_ranked_by_keys_and_escape_leaves_none(correspondence, sit):
    game_id, (ada, *_) = correspondence(POSITION)
    table = sit(ada, game_id, **DESKTOP)
    for key in ("a", "ArrowRight", "Delete", "Escape", "o", "ArrowRight"):
        table.page.keyboard.press(key)
    assert table.view()["plan"]["running"] is None
    table.card("red-5").focus()
    for key in ("Shift+ArrowRight", "Shift+ArrowRight", "ArrowLeft", "Delete"):
        table.page.keyboard.press(key)
    assert ranked(saved(table)) == ["red-1", "red-5"]


def test_a_draft_outlives_the_turn_that_comes_and_a_save_that_fails(correspondence, sit):
    game_id, (ada, ben, cem) = correspondence(POSITION)
    table = sit(ada, game_id, **DESKTOP)
    button(table, "Plan").click()
    table.card("red-1").drag_to(table.card("red-5"))
    move_by_api(ben, game_id, "play red-2")
    move_by_api(cem, game_id, "play red-4")
    expect(table.page.locator("#plan-sheet .lately")).to_contain_text("It is your turn.")
    table.page.route("**/plan/", lambda route: route.abort(), times=1)
    button(table, "Save").click()
    expect(table.page.locator("#plan-sheet .refusal")).to_be_visible()
    saved(table)
    expect(table.page.locator("#plans")).to_contain_text("Your plan laid 1 card: red 1.")


def test_forced_moves_alone_leave_no_plan_and_a_second_tap_on_save_draws_nothing(correspondence, sit):
    game_id, (ada, *_) = correspondence(POSITION | {"turn": "A"})
    table = sit(ada, game_id)
    button(table, "Plan").tap()
    table.page.get_by_label("Make my forced moves").check()
    expect(table.page.locator("#plan-sheet .line")).to_have_text("Only forced moves are made for you.")
    stop_the_clock(table.page)
    assert saved(table) is None
    take_a_look(table.page)
    button(table, "Draw").tap()
    assert (table.view()["orders"]["orders"]["forced_moves"], table.sent) == (True, [])


def test_an_open_sheet_tells_of_an_attack_and_follows_a_swap_and_another_page_follows_too(
    correspondence, sit
):
    game_id, (ada, ben, _) = correspondence(POSITION | {"hands": HANDS | {"B": "tauschen green-1 green-3"}})
    table, other = sit(ada, game_id), sit(ada, game_id)
    button(table, "Use it").tap()
    expect(other.page.locator('[data-plan="running"]')).to_be_visible()
    button(table, "Change").tap()
    table.tap_card("red-5")
    button(table, "Later").tap()
    move_by_api(ben, game_id, "play tauschen target=A colour=red")
    expect(table.page.locator(".lately")).to_have_text("The table waits for your answer.")
    move_by_api(ada, game_id, "pass")
    expect(table.page.locator(".lately")).to_contain_text("your hand was swapped")
    assert ranked(saved(table)) == ["green-3", "green-1"]


def test_coming_back_shows_what_the_plan_did_and_leads_to_the_decision(correspondence, visit):
    hands = HANDS | {"B": "red-2 green-5 green-1", "C": "red-4 green-4 blue-4"}
    game_id, (ada, ben, cem) = correspondence(POSITION | {"hands": hands})
    table = TablePage(visit(ada, reduced_motion="no-preference"), ada, game_id).open()
    button(table, "Use it").tap()
    expect(table.page.locator('[data-plan="running"]')).to_be_visible()
    table.page.goto("about:blank")
    for player, card in ((ben, "red-2"), (cem, "red-4"), (ben, "green-5"), (cem, "green-4")):
        move_by_api(player, game_id, f"play {card}")
    table.open()
    expect(table.page.locator("#recap")).to_contain_text("You play red 5. (Your plan.)")
    assert not table.page.locator("#board.past").count()
    expect(table.page.locator("#plans")).to_contain_text(
        "Your plan laid 1 card: red 5. Your plan has stopped: only a"
    )
    expect(table.card("zu-toll")).to_be_in_viewport(ratio=0.9)
    table.do("play zu-toll colour=blue")
    expect(table.page.locator('[data-plan="suggested"]')).not_to_contain_text("stopped")


def test_one_who_is_out_is_told_their_place_and_goes_on_to_the_next_game(correspondence, sit):
    game_id, (ada, ben, cem) = correspondence(POSITION | {"hands": HANDS | {"A": "red-5"}, "turn": "A"})
    table = sit(ada, game_id)
    table.do("play red-5")
    for player in (ben, cem):
        move_by_api(player, game_id, "pass")
    expect(table.page.locator(".banner")).to_contain_text("You are out, in place 1.")
    button(table, "Rematch").tap()
    expect(table.page.locator("#waiting-room")).to_be_visible()
    table.page.go_back()
    expect(button(table, "To the rematch")).to_be_visible()
    table.page.goto(f"{ada.site.url}/games/")
    expect(table.page.locator("#own-games")).to_contain_text("You are out, in place 1")


GAMES = {
    "mad": {
        "hands": {
            "A": "red-1 red-2 blue-2 green-6 wollig",
            "B": "red-4 blue-4 blue-5 yellow-1 zu-toll",
            "C": "red-zieh-eine red-6 blue-6 green-2 green-3",
        },
        "pile": "red-3",
        "stock": "green-1 blue-1 yellow-2 red-5 yellow-6 blue-3 green-4 yellow-4 green-5 yellow-3 yellow-5",
    },
    "shithead": {
        "hands": {"A": "1 3 star", "B": "2 5 7", "C": "3 6 and"},
        "up": {"A": "8 9", "B": "9 10", "C": "8 10"},
        "down": {"A": "10", "B": "6", "C": "7"},
        "pile": "",
        "stock": "5 6 2",
    },
}


def in_words(move):
    keys = [f"{key}={value}" for key, value in move.items() if key not in ("type", "cards")]
    return " ".join([move["type"], *move.get("cards", ()), *keys])


@pytest.mark.parametrize("variant", GAMES)
def test_a_game_by_plans_between_players_who_are_never_there_together(game, visit, variant):
    game_id, players = game(GAMES[variant], variant=variant, pace="correspondence", clock={"guard": 0})
    tables = [TablePage(visit(player), player, game_id) for player in players]
    dice, visits = random.Random(0), 0

    def at_rest(table):
        """The view, once no order or plan is about to move. A request carries out all that is due."""
        table.player.post(f"games/{game_id}/return/")
        return table.view()

    while not (view := at_rest(tables[0]))["result"]:
        table = tables["ABC".index(view["table"]["asked"][0])]
        table.open()
        visits += 1
        if not table.view()["orders"]["asked"]:
            button(table, "Use them").tap()
            eventually(lambda table=table: table.view()["orders"]["asked"])
        while (view := at_rest(table))["you"] in view["table"]["asked"]:
            table.do(in_words(bots.decide(view, dice)))
        if view["plan"] and not view["plan"]["running"]:
            button(table, "Use it").tap()
            eventually(
                lambda table=table: not (plan := table.view()["plan"]) or plan["running"] or plan["stopped"]
            )
        table.page.goto("about:blank")

    assert view["result"]["ending"] == "out"
    made_for = [[event.get("prepared") for event in player.events(game_id)] for player in players]
    assert all("plan" in marks for marks in made_for)
    assert 3 <= visits < sum(marks.count("plan") for marks in made_for)
    expect(tables[0].open().page.locator("#result")).to_be_visible()
