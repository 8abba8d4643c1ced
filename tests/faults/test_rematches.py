"""A newcomer to a rematch takes nobody's seat."""

import pytest

from games.models import Game
from tests.support.local import begin, ok, refusal, start_game


def rematch_of(*players, most=None, **terms):
    """The id of the rematch that the first of them opens. Its rules allow `most` seats."""
    game = begin(start_game(players, variant="mad", **terms))
    ok(players[0].act(game, "resign"))
    following = Game.objects.get(pk=ok(players[0].act(game, "rematch"))["id"])
    following.opened_with["max_seats"] = most or following.rules.max_seats
    following.save()
    return following.pk


def by_link(player, game):
    return player.act(game, "join", {"invite": Game.objects.get(pk=game).invite_code})


def table(answer):
    view = ok(answer)
    return view["status"], [seat["name"] for seat in view["seats"]]


@pytest.mark.parametrize("first", ["ben", "cem"])
def test_an_invited_newcomer_and_the_last_game_s_player_both_get_a_seat(people, first):
    ada, ben, cem, _ = people
    game = rematch_of(ada, ben)
    ada.act(game, "invitations", {"name": "cem"})
    early, late = (ben, cem) if first == "ben" else (cem, ben)
    assert table(early.act(game, "join")) == ("open", ["ada", first, None])
    assert table(late.act(game, "join")) == ("running", ["ada", first, late.user.username])


def test_the_link_adds_a_seat_and_the_host_can_start_without_the_missing(people):
    ada, ben, cem, _ = people
    game = rematch_of(ada, ben, bots=1)
    assert table(by_link(cem, game)) == ("open", ["ada", "cem", "Robo Rita", None])
    assert table(ada.act(game, "start")) == ("running", ["ada", "cem", "Robo Rita"])
    assert ok(ben.act(game, "take-seat"))["you"] == "C"


def test_a_declined_seat_is_free_for_anybody(people):
    ada, ben, cem, _ = people
    game = rematch_of(ada, ben)
    ben.act(game, "decline")
    ada.act(game, "invitations", {"name": "cem"})
    assert table(cem.act(game, "join")) == ("running", ["ada", "cem"])


def test_an_added_seat_goes_when_somebody_is_removed_or_declines(people):
    ada, ben, cem, dot = people
    game = rematch_of(ada, ben, bots=1)
    for name in ("cem", "dot"):
        ada.act(game, "invitations", {"name": name})
    for player in (cem, dot):
        ok(player.act(game, "join"))
    assert table(ada.delete(f"games/{game}/seats/B/")) == ("open", ["ada", None, "Robo Rita", "dot"])
    ben.act(game, "decline")
    assert table(ada.get(f"games/{game}/")) == ("running", ["ada", "dot", "Robo Rita"])


@pytest.mark.parametrize("how", ["leaves", "is deleted", "is invited and deleted"])
def test_a_newcomer_who_has_gone_keeps_no_rematch_from_starting(people, how):
    ada, ben, cem, _ = people
    game = rematch_of(ada, ben)
    if how == "is invited and deleted":
        ada.act(game, "invitations", {"name": "cem"})
    else:
        ok(by_link(cem, game))
    if how == "leaves":
        cem.act(game, "leave")
    else:
        cem.user.delete()
    assert table(ben.act(game, "join")) == ("running", ["ada", "ben"])


def test_the_host_of_a_grown_table_exchanges_a_computer_player(people):
    ada, ben, cem, _ = people
    game = rematch_of(ada, ben, bots=1)
    ok(by_link(cem, game))
    ok(ada.delete(f"games/{game}/seats/C/"))
    assert table(ada.act(game, "bots")) == ("open", ["ada", "cem", None, "Robo Rita"])


def test_the_last_to_decline_starts_a_table_that_has_grown(people):
    ada, ben, cem, dot = people
    game = rematch_of(ada, ben)
    for player in (cem, dot):
        ok(by_link(player, game))
    ben.act(game, "decline")
    assert table(ada.get(f"games/{game}/")) == ("running", ["ada", "cem", "dot"])


def test_at_the_most_seats_a_computer_gives_way_and_then_nobody(people):
    ada, ben, cem, dot = people
    game = rematch_of(ada, ben, bots=1, most=3)
    assert table(by_link(cem, game)) == ("open", ["ada", "cem", None])
    ada.act(game, "invitations", {"name": "dot"})
    assert refusal(dot.act(game, "join")) == (409, "seats_kept")
    assert table(ben.act(game, "join")) == ("running", ["ada", "cem", "ben"])


def test_a_refused_newcomer_leaves_the_table_as_it_was(people, settings):
    ada, ben, cem, _ = people
    game = rematch_of(ada, ben)
    cem.open()
    settings.MAX_UNFINISHED_GAMES = 1
    assert refusal(by_link(cem, game)) == (409, "too_many_games")
    assert len(ada.view(game)["seats"]) == 2


def test_a_first_game_keeps_the_size_that_its_host_chose(people):
    ada, _, cem, _ = people
    game = ada.open(seats=2)["id"]
    for name in ("ben", "cem"):
        ada.act(game, "invitations", {"name": name})
    assert table(cem.act(game, "join")) == ("running", ["ada", "cem"])
