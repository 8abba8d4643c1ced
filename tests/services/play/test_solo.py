"""Computer players wait for the deal and for the only person, and hurry when none is left."""

import pytest

from games.models import Game
from games.services.lobby import interventions
from games.services.play import catching_up, solo
from tests.support.local import ok, play, refusal, start_game, start_mad, start_shithead


def hold(player, game):
    return player.put(f"games/{game}/hold/", "")


def release(player, game):
    return ok(player.delete(f"games/{game}/hold/"))


def bot_moves(game):
    return Game.objects.get(pk=game).moves.filter(cause="bot").count()


@pytest.mark.parametrize("variant", ["mad", "shithead"])
def test_no_computer_player_moves_during_the_deal(people, time, variant):
    ada = people[0]
    games = [start_game([ada], bots=3, variant=variant) for _ in range(6)]
    for _ in range(6):
        time.run(0.5)
    assert not any(map(bot_moves, games))
    time.run(1.5)
    assert any(map(bot_moves, games))


def test_a_hold_stops_the_computer_players_and_they_go_on_where_they_stood(people, time):
    ada = people[0]
    game = start_shithead([ada], bots=1, turn="B")
    time.run(0.5)
    view = ok(hold(ada, game))
    assert time.until(view["held_until"]) == 39.5
    time.run(30)
    view = release(ada, game)
    assert (view["held_until"], time.left(view)) == (None, {"B": 39.5})
    time.run(0.3)
    assert bot_moves(game) == 0
    time.run(0.7)
    assert bot_moves(game) == 1


def test_a_held_window_stays_open_for_a_blitz_which_ends_the_hold(people, time):
    ada = people[0]
    hands = {"A": "x-mal red-1", "B": "red-zieh-eine green-2", "C": "green-3 green-4"}
    game = start_mad([ada], bots=2, turn="B", hands=hands)
    time.run(1.5)
    assert ok(hold(ada, game))["table"]["phase"] == "window"
    time.run(20)
    view = ada.view(game)
    offer = next(each for each in view["offers"] if each["move"].get("cards") == ["x-mal"])
    view = ok(ada.move(game, offer["move"] | {key: of["one_of"][0] for key, of in offer["fields"].items()}))
    assert (view["held_until"], time.until(view["guard_until"])) == (None, 1.5)


def test_holding_again_gains_no_time(people, time):
    ada = people[0]
    game = start_shithead([ada], bots=1, turn="B")
    for _ in range(4):
        ok(hold(ada, game))
        time.run(10)
    assert bot_moves(game) == 0
    assert ok(hold(ada, game))["held_until"] is None
    time.run(1.5)
    assert bot_moves(game) == 1


def test_the_holders_own_clock_runs_on(people, time):
    ada = people[0]
    game = start_shithead([ada], bots=1)
    time.run(5)
    assert time.left(ok(hold(ada, game))) == {"A": 35}
    time.run(5)
    assert time.left(release(ada, game)) == {"A": 30}


def test_nobody_can_make_another_person_wait(people):
    ada, ben = people[:2]
    game = start_mad([ada, ben], bots=2)
    assert refusal(hold(ada, game)) == (409, "not_alone")
    ok(ben.act(game, "resign"))
    assert refusal(hold(ben, game)) == (409, "not_alone")
    assert ok(hold(ada, game))["held_until"]
    assert release(ben, game)["held_until"]


def test_a_person_who_returns_ends_the_hold(people, time):
    ada, ben = people[:2]
    game = start_mad([ada, ben], bots=1, turn="B")
    interventions.withdraw(ben.user)
    ok(hold(ada, game))
    time.run(5)
    view = ok(ben.act(game, "return"))
    assert (view["held_until"], time.left(view)) == (None, {"B": 40})


@pytest.mark.parametrize("variant", ["mad", "shithead"])
def test_the_rest_is_skipped_to_a_real_result(people, time, variant, monkeypatch):
    monkeypatch.setattr(solo, "SKIPPING_SECONDS", 600)
    ada = people[0]
    game = start_game([ada], bots=2, variant=variant)
    assert refusal(ada.act(game, "skip")) == (409, "people_left")
    ok(ada.act(game, "resign"))
    view = ok(ada.act(game, "skip"))
    assert (view["status"], view["result"]["places"][-1]) == ("finished", "A")
    assert view["clock"]["guard"] == 1.5
    assert ok(ada.act(game, "skip"))["seq"] == view["seq"]


def test_what_a_skip_leaves_is_played_with_no_pauses(people, time, monkeypatch):
    monkeypatch.setattr(solo, "SKIPPING_SECONDS", 0)
    ada = people[0]
    game = start_game([ada], bots=2)
    ok(ada.act(game, "resign"))
    assert ok(ada.act(game, "skip"))["skipping"]
    for _ in range(100):
        time.run(0)
    assert ada.view(game)["status"] == "finished"


def test_a_skip_goes_on_after_giving_way(people, time, monkeypatch):
    monkeypatch.setattr(solo, "SKIPPING_SECONDS", 600)
    monkeypatch.setattr(catching_up, "_has_thought_enough", lambda play: True)
    ada = people[0]
    game = start_game([ada], bots=3, variant="mad")
    ok(ada.act(game, "resign"))
    assert ok(ada.act(game, "skip"))["status"] == "finished"


def test_nobody_can_skip_over_a_person_who_may_come_back(people, time):
    ada, ben = people[:2]
    game = start_mad([ada, ben], bots=1, hands={"A": "red-5", "C": "blue-3 blue-4"})
    ok(ada.move(game, play("red-5")))
    time.run(11)
    time.run(0)
    interventions.withdraw(ben.user)
    assert ada.view(game)["table"]["out"] == ["A"]
    assert refusal(ada.act(game, "skip")) == (409, "people_left")
