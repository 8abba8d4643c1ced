"""A table that agrees on a pause can't stall its cup."""

from games.services.lobby import interventions
from tests.community.competitions.cups.support import advance, results, started, wait
from tests.support.local import ok, types


def paused(players):
    cup, game = started(players)
    for player in players:
        ok(player.put(f"games/{game}/pause/", ""))
    assert "paused" in types(players[0].events(game))
    return cup, game


def test_a_pause_from_which_nobody_returns_ends_by_itself(people, time):
    cup, game = paused(people[:2])
    wait(time, 599)
    assert "timed_out" not in types(people[0].events(game))
    for _ in range(15):
        wait(time, 41)
    assert cup.seen()["rounds"][0]["tables"][0]["state"] != "running"


def test_asking_for_a_pause_gives_a_missing_player_no_more_time(people, time):
    ada, ben, *_ = people
    cup, game = started([ada, ben])
    ok(ada.put(f"games/{game}/pause/", ""))
    wait(time, 180)
    assert results(cup.tables()[0]) == {"ada": (1, 100, False), "ben": (2, 0, True)}


def test_a_player_who_goes_during_a_pause_leaves_the_table_to_the_other(people, time):
    cup, _game = paused(people[:2])
    interventions.withdraw(people[1].user)
    wait(time, 4)
    assert results(cup.tables()[0]) == {"ada": (1, 100, False), "ben": (2, 0, True)}


def test_an_organiser_can_decide_a_paused_table(people):
    cup, game = paused(people[:2])
    ok(cup.correct(1, 1, ben=1, ada=2))
    advance()
    assert people[0].view(game)["status"] == "finished"
    assert cup.seen()["next"]["time"]
