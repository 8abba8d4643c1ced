"""A table's clocks, and a player's quiet hours and vacation."""

import pytest

from games.models import Game
from tests.support.local import ok, start_game

DAY = 24 * 3600
TABLE = {"variant": "mad", "seats": 2, "bots": 0}


@pytest.mark.parametrize(
    ("fields", "clock"),
    [
        ({"pace": "correspondence"}, {"guard": 10, "answer": DAY, "turn": 2 * DAY}),
        (
            {"pace": "correspondence", "turn_days": 14, "answer_hours": 6, "guard_seconds": 0},
            {"guard": 0, "answer": 6 * 3600, "turn": 14 * DAY},
        ),
        ({"pace": "relaxed", "turn_seconds": 90}, {"guard": 4, "answer": 30, "turn": 90}),
        ({"pace": "live", "turn_days": 3, "answer_hours": "soon"}, {"guard": 1.5, "answer": 10, "turn": 40}),
    ],
)
def test_a_new_table_gets_the_clocks_of_its_pace(people, browser_of, fields, clock):
    browser_of(people[0]).post("/games/new/", TABLE | fields)
    assert Game.objects.get().clock == clock


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"turn_days": 15}, "Select a valid choice"),
        ({"answer_hours": 337}, "less than or equal to 336"),
        ({"guard_seconds": -1}, "greater than or equal to 0"),
        ({"guard_seconds": "nan"}, "Enter a number"),
    ],
)
def test_a_clock_beyond_its_limits_opens_no_table(people, browser_of, fields, words):
    page = browser_of(people[0]).post("/games/new/", TABLE | {"pace": "correspondence"} | fields)
    assert words in page.text
    assert not Game.objects.exists()


def test_a_far_deadline_has_its_date(people, browser_of):
    ada, ben = people[:2]
    game_id = start_game([ada, ben], pace="correspondence", clock={"turn": 14 * DAY})
    deadline = Game.objects.get(pk=game_id).seats.get(user=ada.user).deadline
    assert f"by {deadline:%B} {deadline.day}, {deadline:%H:%M}" in browser_of(ada).get("/games/").text


def test_quiet_hours_are_set_refused_and_switched_off(people, browser_of):
    ada = people[0]
    client, night = browser_of(ada), {"start": "22:00", "end": "07:30"}
    assert 'value="07:30"' in client.post("/preferences/quiet-hours/", night, follow=True).text
    assert "to 12 hours" in client.post("/preferences/quiet-hours/", night | {"end": "11:00"}).text
    assert "a start and an end" in client.post("/preferences/quiet-hours/", {"start": "22:00"}).text
    assert ok(ada.get("me/time-off/"))["quiet_hours"] == {"from": "22:00", "until": "07:30"}
    client.post("/preferences/quiet-hours/", night | {"off": ""})
    assert ok(ada.get("me/time-off/"))["quiet_hours"] is None


def test_a_vacation_spends_the_budget_and_an_early_return_gives_days_back(people, browser_of):
    client = browser_of(people[0])
    assert "to the 30 that you have left" in client.post("/preferences/vacation/", {"days": 31}).text
    away = client.post("/preferences/vacation/", {"days": 10}, follow=True).text
    assert "You are on vacation until" in away
    assert "20 of 30" in away
    back = client.post("/preferences/vacation/end/", follow=True).text
    assert "Start the vacation" in back
    assert "29 of 30" in back


def test_my_games_names_a_stand_in_and_a_game_that_nobody_played(people, browser_of):
    ada, ben = people[:2]
    game = Game.objects.get(pk=start_game([ada, ben], pace="correspondence"))
    game.seats.filter(user=ada.user).update(held_by_computer=True)
    assert "The computer holds your seat" in browser_of(ada).get("/games/").text
    assert "The computer holds your seat" not in browser_of(ben).get("/games/").text
    ok(ben.act(game.pk, "resign"))
    game.refresh_from_db()
    Game.objects.update(result=game.result | {"ending": "abandoned", "winner": None})
    assert "Ended: nobody was playing" in browser_of(ada).get("/games/").text
