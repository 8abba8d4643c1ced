import pytest

from games import bots
from games.models import Game
from tests.support.local import ok, play, start_game, start_mad, start_shithead, types


def test_a_computer_player_leaves_people_a_moment_before_it_blitzes(people, time):
    ada, ben, _, _ = people
    game = start_mad([ada, ben], bots=1)
    seq = ok(ada.move(game, play("red-5")))["seq"]
    time.run(0.8)
    assert ada.events(game, seq) == []
    time.run(0.65)
    laid = ada.events(game, seq)[0]
    assert (laid["seat"], laid["verb"], laid["card"]) == ("C", "blitz", "red-5")


def test_nothing_tells_whether_a_computer_player_is_about_to_blitz(people):
    ada, ben, _, _ = people
    views, wakes = [], []
    for hand in ("red-5 red-3", "blue-5 red-3"):
        game = start_mad([ada, ben], bots=1, hands={"C": hand})
        views.append(
            ok(ada.move(game, play("red-5"))) | dict.fromkeys(("id", "url", "late_invite", "secret_hash"))
        )
        wakes.append(Game.objects.get(pk=game).wake_at)
    assert wakes[0] < wakes[1]
    assert views[0] == views[1]


def test_by_correspondence_a_computer_player_takes_its_turn_soon(people, time):
    game = start_mad(people[:1], bots=1, pace="correspondence", turn="B")
    time.run(2)
    assert people[0].events(game, after=2)[0]["seat"] == "B"


def test_after_a_long_stop_a_computer_player_moves_and_is_not_timed_out(people, time):
    game = start_shithead(people[:1], bots=1, turn="B")
    time.run(3600)
    assert types(people[0].events(game, after=2)) == ["played", "drew"]


def test_computer_players_alone_finish_the_game_in_short_transactions(people, time):
    ada = people[0]
    game = start_game([ada], bots=4, clock={"guard": 0})
    seq = ok(ada.act(game, "resign"))["seq"]
    time.run(0)
    assert ada.view(game)["seq"] == seq + 25
    for _ in range(100):
        time.run(0)
    assert ada.view(game)["status"] == "finished"


@pytest.mark.parametrize("decide", [lambda view, dice: 1 / 0, lambda view, dice: play("10")])
def test_a_failing_computer_player_does_not_hold_up_the_game(people, time, monkeypatch, caplog, decide):
    game = start_shithead(people[:1], bots=1, turn="B")
    monkeypatch.setattr(bots, "decide", decide)
    time.run(1.5)
    assert time.left(people[0].view(game)) == {"A": 40}
    assert "The computer player B" in caplog.text
