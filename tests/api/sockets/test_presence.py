from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.services import access, presence
from tests.support.local import ok, start_game, start_mad


def online(view):
    return [seat["online"] for seat in view["seats"]]


def shown(socket, expected):
    return socket.until("view", check=lambda message: online(message["view"]) == expected)


def stay(game_id, player):
    presence.stay(access.load(game_id), player.user)


def test_the_table_hears_who_comes_and_goes_but_not_of_a_second_tab_or_a_reload(site):
    ada, ben, cem = site.player(), site.player(), site.player()
    path = f"games/{site.start_game(ada, ben, cem, bots=1, variant='shithead')['id']}/"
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
    game_id = start_game(people[:2], clock={"turn": 600})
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
    game_id = start_game(people[:3], clock={"turn": 600})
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


def test_by_correspondence_only_one_who_chooses_to_is_shown(people):
    ada, ben = people[:2]
    slow, live = start_game([ada, ben], pace="correspondence"), start_game([ada, ben])
    stay(slow, ben)
    stay(live, ben)
    assert (online(ada.view(slow)), online(ada.view(live))) == ([None, None], [False, True])
    ben.client.force_login(ben.user)
    ben.client.post("/preferences/", {"time_zone": "UTC", "shows_online": "on"})
    assert online(ada.view(slow)) == [None, True]


def test_a_hidden_visit_changes_no_answer_to_another_player_or_an_onlooker(people, time):
    ada, ben, _, dot = people
    game = start_mad([ada, ben], pace="correspondence")
    paths = [f"games/{game}/{route}" for route in ("", "events/", "replay/", "positions/")]
    paths += ["games/running/", "me/games/", "me/waiting/", "me/opponents/", "players/ben/"]

    def answers():
        got = [player.get(path) for player in (ada, dot) for path in paths]
        return [(ok(answer), answer.get("ETag")) for answer in got]

    time.skip(13 * 3600)  # Into a new day, which the game has yet to record.
    before = answers()
    ben.view(game)
    stay(game, ben)
    ok(ben.put(f"games/{game}/orders/", {"blitz_identical": True}))
    assert answers() == before
    presence.leave(game, ben.user)
    assert answers() == before


def test_no_socket_hears_of_a_hidden_visit(site):
    ada, ben = site.player(), site.player()
    game = site.start_game(ada, ben, pace="correspondence")["id"]
    watching = ada.socket(f"games/{game}/")
    watching.until("view")
    visit = ben.socket(f"games/{game}/")
    visit.until("view")
    visit.connection.close()
    ben.post(f"games/{game}/chat/", {"text": "Now you know"}).raise_for_status()
    watching.until("chat")
    assert [online(each["view"]) for each in watching.messages if each["type"] == "view"] == [[None, None]]
