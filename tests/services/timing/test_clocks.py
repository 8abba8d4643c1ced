from unittest.mock import Mock

import pytest
from django.db import OperationalError

from games import tasks
from games.models import Game, Move
from games.services import announce, kept
from madsite.runtime.database import statements
from tests.support.local import (
    ok,
    play,
    refusal,
    start_game,
    start_mad,
    start_shithead,
    stored,
    types,
)

PASS = {"type": "pass"}


def phase(player, game):
    return player.view(game)["table"]["phase"]


@pytest.mark.parametrize(
    ("pace", "clock"), [("live", (1.5, 10, 40)), ("correspondence", (10, 86400, 172800))]
)
def test_each_pace_has_its_clocks(people, time, pace, clock):
    ada = people[0]
    game = start_mad(people, pace=pace)
    turn = time.left(ada.view(game))["A"]
    view = ok(ada.move(game, play("red-zieh-eine")))
    assert (time.until(view["guard_until"]), time.left(view)["B"], turn) == clock


def test_a_window_that_waits_for_nobody_stays_open_for_the_guard(people, time):
    ada = people[0]
    game = start_mad(people)
    view = ok(ada.move(game, play("red-5")))
    assert view["waiting_for"] == []
    time.run(1.4)
    assert phase(ada, game) == "window"
    time.run(0.1)
    closed = ada.view(game)
    assert (closed["at"], closed["seq"], closed["guard_until"]) == (view["at"], view["seq"] + 1, None)
    assert time.left(closed) == {"B": 40}
    assert ada.events(game, view["seq"])


def test_an_early_pass_does_not_cut_the_guard_short(people, time):
    ada, ben, _, _ = people
    game = start_mad(people)
    ada.move(game, play("red-zieh-eine"))
    time.run(1)
    assert time.until(ok(ben.move(game, PASS))["guard_until"]) == 0.5
    time.run(0.5)
    assert len(ben.view(game)["hand"]) == 6


def test_the_last_pass_after_the_guard_closes_the_window_at_once(people, time):
    ada, ben, _, _ = people
    game = start_mad(people)
    ada.move(game, play("red-zieh-eine"))
    time.run(5)
    assert phase(ada, game) == "window"
    assert len(ok(ben.move(game, PASS))["hand"]) == 6


def test_each_card_laid_gets_a_whole_guard(people, time):
    ada, _, cem, _ = people
    game = start_mad(people)
    ada.move(game, play("red-5"))
    time.run(1)
    assert time.until(ok(cem.move(game, play("red-5", verb="blitz")))["guard_until"]) == 1.5


def test_others_do_not_refill_a_clock(people, time):
    ada, ben, cem, _ = people
    game = start_game(people)
    time.run(15)
    ok(ada.move(game, play(*ada.view(game)["hand"][:3], verb="choose")))
    time.run(5)
    ok(ben.act(game, "resign"))
    assert time.left(cem.view(game)) == {"C": 20, "D": 20}


def test_a_draw_is_part_of_the_turn(people, time):
    ada = people[0]
    game = start_mad(people)
    time.run(30)
    assert time.left(ok(ada.move(game, {"type": "draw"}))) == {"A": 10}
    assert time.left(ok(ada.move(game, PASS))) == {"B": 40}


def test_another_turn_of_the_same_seat_has_a_full_clock(people, time):
    game = start_shithead(people[:2], hands={"A": "and 5 9"})
    time.run(30)
    assert time.left(ok(people[0].move(game, play("and")))) == {"A": 40}


def test_a_time_out_stays_though_the_move_that_found_it_is_refused(people, time):
    ada, ben, _, _ = people
    game = start_shithead([ada, ben])
    view = ada.view(game)
    time.skip(41)
    assert refusal(ada.move(game, play("9", at=view["at"]))) == (409, "too_late")
    assert types(ben.events(game, view["seq"]))[:2] == ["timed_out", "played"]


def test_a_task_that_fires_early_twice_or_late_does_no_harm(people, time):
    game = start_shithead(people[:2])
    before = stored(game)
    time.skip(39)
    tasks.wake(game)
    tasks.wake(game + 1)
    assert stored(game) == before
    time.skip(86400)
    tasks.wake(game)
    tasks.wake(game)
    assert types(people[0].events(game)).count("timed_out") == 1
    assert time.left(people[0].view(game)) == {"B": 40}


@pytest.fixture
def countdowns(monkeypatch):
    sent = []
    monkeypatch.setattr(
        announce.app, "send_task", lambda name, args, countdown: sent.append(round(countdown, 1))
    )
    return sent


def test_a_near_deadline_gets_its_countdown_after_the_commit(
    people, countdowns, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        start_game(people[:2], clock={"turn": 2})
        assert countdowns == []
    assert countdowns == [2]


@pytest.mark.parametrize("first_sweep", [0.1, 0.5, 1])
def test_a_far_deadline_gets_its_countdown_from_a_sweep(
    people, time, countdowns, django_capture_on_commit_callbacks, first_sweep
):
    with django_capture_on_commit_callbacks(execute=True):
        start_game(people[:2], clock={"turn": 10})
    assert countdowns == []
    for seconds in [first_sweep] + [1] * 8:
        with django_capture_on_commit_callbacks(execute=True):
            time.run(seconds)
    assert len(countdowns) in (1, 2)
    assert max(countdowns) <= 3


def test_a_game_that_the_database_failed_is_woken_by_the_next_sweep(people, time, monkeypatch):
    game = start_game(people[:2])
    with monkeypatch.context() as patch:
        patch.setattr(statements.Writes, "insert", Mock(side_effect=OperationalError))
        time.run(40)
    assert Game.objects.get(pk=game).seq == 1
    time.run(1)
    assert Game.objects.get(pk=game).seq > 1


def test_a_broken_game_does_not_stop_the_sweep(people, time, caplog):
    broken, sound = start_game(people[:2]), start_game(people[:2])
    Game.objects.filter(pk=broken).update(snapshot={"format": -1})
    kept.forget(broken)
    time.run(40)
    time.run(1)
    assert "timed_out" in types(people[0].events(sound))
    assert caplog.text.count(f"Game {broken} can't go on") == 1


@pytest.mark.parametrize("column", ["snapshot", "timers"])
@pytest.mark.parametrize("path", ["me/games/", "me/waiting/"])
def test_a_broken_game_does_not_break_a_list(people, column, path):
    broken, sound = start_game(people[:2]), start_game(people[:2])
    Game.objects.filter(pk=broken).update(**{column: {"deadlines": "garbage"}})
    assert {game["id"] for game in ok(people[0].get(path))["games"]} == {broken, sound}


class TestAbsentPlayer:
    @pytest.fixture
    def game(self, people, time):
        game = people[0].open(seats=2)["id"]
        time.run(600)
        people[1].act(game, "join")
        return game

    def test_the_clock_starts_when_they_open_the_table(self, people, time, game):
        ada, ben, _, _ = people
        assert [seat["arrived"] for seat in ben.view(game)["seats"]] == [False, True]
        time.run(30)
        view = ada.view(game)
        assert time.left(view) == {"A": 40, "B": 10}
        assert view["seats"][0]["arrived"]

    def test_the_others_do_not_wait_for_ever(self, people, time, game):
        ben = people[1]
        ben.move(game, play(*ben.view(game)["hand"][:3], verb="choose"))
        time.run(159)
        assert time.left(ben.view(game)) == {"A": 1}
        time.run(1)
        assert "timed_out" in types(ben.events(game))

    def test_whoever_has_just_looked_is_present(self, people, time):
        ada, ben, _, _ = people
        game = ada.open(seats=2)["id"]
        time.run(600)
        ada.view(game)
        assert time.left(ok(ben.act(game, "join"))) == {"A": 40, "B": 40}


def test_the_server_times_a_look_and_never_stores_it(people, time):
    ada, ben, _, _ = people
    hands = {"A": "red-gib-zwei green-1 green-2 purple-7", "B": "na-gut blue-1"}
    game = start_mad([ada, ben], hands=hands)
    ok(ada.move(game, play("red-gib-zwei", target="B")))
    ok(ben.move(game, play("na-gut", verb="blitz", colour="blue")))
    time.run(10)
    before = ben.view(game)
    assert before["table"]["look"] is None
    look = {"type": "look", "at": before["at"]}
    view = ok(ben.move(game, look, key="look"))
    assert "purple-7" in view["table"]["look"]["cards"]
    assert time.left(view) == {"B": 5}
    assert ada.view(game)["table"]["look"] is None

    time.skip(5)
    received = [ben.view(game), ok(ben.move(game, look, key="look"))]
    received += Move.objects.filter(seq__gt=before["seq"]).values()
    [kept] = ada.view(game)["hand"]
    assert kept in view["table"]["look"]["cards"]
    assert kept not in str(received)
