"""A list loads what it answers, and no more."""

import pytest
from django.db import connection
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext

from games.api.sockets.room import Batch
from games.api.sockets.waiting import WaitingSocket
from games.services import access
from games.services.views import listed_games, lists
from tests.support.local import ok, start_game

LISTS = ["games/", "games/running/", "me/games/", "me/waiting/", "players/ben/games/"]


def add_games(people):
    """Adds a game to each of ada's lists."""
    ada, ben, cem, _ = people
    for _ in range(2):
        game = start_game([ada, ben], pace="correspondence")
    ok(ada.act(game, "resign"))
    start_game([ben, cem])
    ben.open(bots=1)


@pytest.mark.parametrize("path", LISTS)
def test_more_games_take_no_more_queries(people, path):
    counts = []
    for _ in range(3):
        add_games(people)
        with CaptureQueriesContext(connection) as queries:
            assert ok(people[0].get(path))["games"]
        counts.append(len(queries))
    assert counts[1] == counts[2]


@pytest.mark.parametrize("part", ["", "only=waiting", "only=ongoing", "only=finished"])
def test_a_page_of_one_loads_one_game(people, monkeypatch, part):
    for _ in range(2):
        add_games(people)
        people[0].open()
    asked, load = [], listed_games.load
    monkeypatch.setattr(listed_games, "load", lambda ids: asked.extend(ids) or load(ids))
    assert [game["id"] for game in ok(people[0].get(f"me/games/?{part}&limit=1"))["games"]] == asked
    assert len(asked) == 1


def test_games_loaded_together_look_as_they_do_alone_and_one_that_is_gone_is_left_out(people):
    ada = people[0]
    add_games(people)
    ids = [ada.open(bots=1)["id"] for _ in range(listed_games.IDS_A_QUERY)][::-1]
    ids += [game.id for game in lists.my_games(ada.user).items if game.id not in ids]
    alone = [lists.summary(access.load(game_id), ada.user) for game_id in ids]
    assert lists.summaries(ada.user, [10**6, *ids]) == alone


def test_a_move_costs_the_socket_of_changes_one_query(people, django_assert_num_queries):
    ada, ben = people[:2]
    socket = WaitingSocket({}, None)
    socket.player, socket.request = ada.user, RequestFactory().get("/?changes=true")
    socket.group()
    socket.news(Batch())
    start_game([ada, ben])
    assert ben.act(ben.open()["id"], "invitations", {"name": "ada"}).status_code == 204
    with django_assert_num_queries(1):
        (changes,) = socket.news(Batch())
    assert len(changes.games) == 1
    (invited,) = socket.recheck(Batch(), account_changed=False)
    assert len(invited.invitations) == 1
