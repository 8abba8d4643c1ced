"""A pause must not refill a clock: not quiet hours, a vacation, a restart or a change of the clocks."""

import time as real_time
from datetime import UTC, datetime

import pytest

from games.services.timing import downtime
from tests.support.local import LocalPlayer, ok, play, refusal, start_mad, types

HOUR, DAY = 3600, 86400
NIGHT = {"from": "22:00", "until": "08:00"}


def one_day_turn(people):
    return start_mad(people[:2], pace="correspondence", clock={"turn": DAY})


def test_a_vacation_keeps_the_time_that_was_left(people, time):
    ada, ben, _, _ = people
    game = one_day_turn(people)
    time.run(20 * HOUR)
    ok(ada.post("me/vacation/", {"days": 10}))
    assert refusal(ada.post("me/vacation/", {"days": 1})) == (409, "on_vacation")
    assert time.until(ok(ada.get("me/waiting/"))["games"][0]["deadline"]) == 10 * DAY + 4 * HOUR
    assert time.until(ben.view(game)["seats"][0]["vacation_until"]) == 10 * DAY
    time.run(2.5 * DAY)
    assert ok(ada.delete("me/vacation/"))["vacation_days_left"] == 27
    assert time.left(ben.view(game)) == {"A": 4 * HOUR}


def test_vacation_days_run_out_and_come_back_with_the_year(people, time):
    ada = people[0]
    assert refusal(ada.post("me/vacation/", {"days": 31})) == (400, "bad_request")
    ok(ada.post("me/vacation/", {"days": 30}))
    time.skip(30 * DAY)
    assert refusal(ada.post("me/vacation/", {"days": 1})) == (400, "bad_request")
    time.skip(340 * DAY)
    assert ok(ada.get("me/time-off/"))["vacation_days_left"] == 30


@pytest.mark.parametrize(("saturday", "night"), [((3, 29, 11), 9), ((10, 25, 10), 11), ((6, 7, 10), 10)])
def test_a_night_in_which_the_clocks_change(people, time, saturday, night):
    time.now = datetime(2025, *saturday, tzinfo=UTC)
    eva = LocalPlayer("eva", time_zone="Europe/Berlin")
    ok(eva.put("me/quiet-hours/", NIGHT))
    game = one_day_turn([eva, people[0]])
    assert time.left(eva.view(game)) == {"A": (24 + night) * HOUR}
    time.run(11 * HOUR)
    assert time.until(eva.view(game)["waiting_for"][0]["paused_until"]) == (night - 1) * HOUR
    ok(eva.delete("me/quiet-hours/"))
    assert time.left(eva.view(game)) == {"A": 14 * HOUR}


@pytest.mark.parametrize("until", ["22:00", "10:01", "25:00"])
def test_quiet_hours_have_limits(people, until):
    assert refusal(people[0].put("me/quiet-hours/", NIGHT | {"until": until})) == (400, "bad_request")


def test_pushing_quiet_hours_along_does_not_stall_for_ever(people, time):
    game = one_day_turn(people)
    for _ in range(8):
        hour = time.now.hour
        ok(people[0].put("me/quiet-hours/", {"from": f"{hour:02}:00", "until": f"{(hour + 12) % 24:02}:00"}))
        time.run(11 * HOUR)
    assert "timed_out" in types(people[1].events(game))


@pytest.mark.parametrize("first", ["sweep", "move", "view"])
def test_downtime_is_given_back_once_whoever_comes_first(people, time, first):
    ada = people[0]
    game = one_day_turn(people)
    at = ada.view(game)["at"]
    time.run(20 * HOUR)
    downtime.resume()
    time.skip(3 * DAY)
    if first == "sweep":
        time.run(0)
        assert time.until(ok(ada.get("me/waiting/"))["games"][0]["deadline"]) == 4 * HOUR
    elif first == "move":
        ok(ada.move(game, {"type": "draw", "at": at}))
    assert time.left(ada.view(game)) == {"A": 4 * HOUR}
    time.stay_up(10)
    assert time.left(ada.view(game)) == {"A": 4 * HOUR - 10}


def test_a_look_ignores_a_vacation_and_gets_back_only_what_downtime_took(people, time):
    ada, ben, _, _ = people
    game = start_mad([ada, ben], pace="correspondence", hands={"B": "na-gut blue-1"})
    ok(ada.move(game, play("red-gib-zwei", target="B")))
    ok(ben.move(game, play("na-gut", verb="blitz", colour="blue")))
    time.run(DAY)
    ok(ben.post("me/vacation/", {"days": 3}))
    assert time.left(ok(ben.move(game, {"type": "look"}))) == {"B": 5}
    downtime.resume()
    time.stay_up(3)
    time.run(60)
    assert time.left(ben.view(game)) == {"B": 2}
    time.stay_up(2)
    assert ben.view(game)["table"]["look"] is None


def test_a_real_restart_moves_the_deadline_by_no_more_than_it_took(own_site):
    ada, ben = own_site.player(), own_site.player()
    start = real_time.monotonic()
    before = own_site.start_game(ada, ben, variant="shithead", pace="correspondence")
    own_site.kill()
    real_time.sleep(1)
    own_site.start()
    old, new = (
        datetime.fromisoformat(view["waiting_for"][0]["deadline"])
        for view in (before, ada.view(before["id"]))
    )
    assert 1 < (new - old).total_seconds() < real_time.monotonic() - start
