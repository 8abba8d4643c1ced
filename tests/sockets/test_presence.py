from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.services import access, presence
from tests.support.local import start_game


def online(view):
    return [seat["online"] for seat in view["seats"]]


def shown(socket, expected):
    return socket.until("view", check=lambda message: online(message["view"]) == expected)


def stay(game_id, player):
    presence.stay(access.load(game_id), player.user)


def test_the_table_hears_who_comes_and_goes_but_not_of_a_second_tab_or_a_reload(site):
    ada, ben, cem = site.player(), site.player(), site.player()
    path = f"games/{site.table(ada, ben, cem, bots=1, variant='shithead')['id']}/"
    watching = ada.socket(path)
    shown(watching, [True, False, False, None])
    tabs = [ben.socket(path), ben.socket(path), cem.socket(path)]
    shown(watching, [True, True, True, None])
    watching.messages.clear()

    tabs[0].connection.close()
    tabs[2].connection.close()
    shown(watching, [True, True, False, None])
    tabs[1].connection.close()
    ben.socket(path).until("view")
    last = cem.socket(path)
    shown(watching, [True, True, True, None])
    last.connection.close()
    shown(watching, [True, True, False, None])
    assert all(online(message["view"])[1] for message in watching.messages if message["type"] == "view")


def test_what_a_crash_leaves_behind_runs_out(people, time):
    game_id = start_game(people[:2], pace="correspondence")
    stay(game_id, people[1])
    assert online(people[0].view(game_id)) == [False, True]
    time.skip(presence.LEASE.total_seconds())
    assert online(people[0].view(game_id)) == [False, False]


def test_a_fresh_lease_is_not_written_again(people, time):
    game_id = start_game(people[:2])
    stay(game_id, people[0])
    time.skip(20)
    game = access.load(game_id)
    with CaptureQueriesContext(connection) as queries:
        presence.stay(game, people[0].user)
    assert not queries


def test_only_a_lease_that_still_runs_is_renewed_in_bulk(people, time):
    game_id = start_game(people[:3], pace="correspondence")
    stay(game_id, people[0])
    time.skip(50)
    stay(game_id, people[1])
    stay(game_id, people[2])
    time.skip(30)
    seats = list(access.load(game_id).seats.all())
    presence.renew([seats[0].pk, seats[1].pk])
    assert access.load(game_id).seat_of(people[1].user).seen == time.now
    time.skip(60)
    assert online(people[3].view(game_id)) == [False, True, False]


def test_a_player_can_hide_by_correspondence_only(people):
    ada, ben = people[:2]
    ben.client.force_login(ben.user)
    ben.client.post("/preferences/", {"time_zone": "UTC"})
    for pace, expected in (("correspondence", None), ("live", True)):
        game_id = start_game([ada, ben], pace=pace)
        stay(game_id, ben)
        assert online(ada.view(game_id)) == [False, expected]
