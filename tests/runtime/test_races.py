from functools import partial

import pytest

from tests.support.local import play, types
from tests.support.site import at_once, eventually
from tests.support.usual_positions import MAD, for_seats


@pytest.mark.parametrize("by_socket", [0, 4])
def test_of_eight_blitzes_at_once_exactly_one_lands(site, by_socket):
    host, *rivals = [site.player() for _ in range(9)]
    game = site.start_game(host, *rivals, variant="mad", clock={"guard": 60})["id"]
    site.arrange(game, for_seats(MAD, 9, hands=dict.fromkeys("BCDEFGHI", "blue-1 red-5")))
    view = host.move(host.view(game), play("red-5")).json()
    blitz = play("red-5", verb="blitz", at=view["at"])

    def over_http(rival):
        return rival.move(view, blitz).json().get("code")

    def over_socket(socket):
        socket.send(type="move", move=blitz)
        return socket.until("accepted", "problem").get("code")

    calls = [partial(over_socket, rival.socket(f"games/{game}/")) for rival in rivals[:by_socket]]
    codes = at_once(calls + [partial(over_http, rival) for rival in rivals[by_socket:]])

    assert codes.count(None) == 1
    assert codes.count("too_late") == 7
    for rival, code in zip(rivals, codes, strict=True):
        assert sorted(rival.view(game)["hand"]) == (["blue-1", "red-5"] if code else ["blue-1"])
    assert host.view(game)["seq"] == view["seq"] + 1


def test_one_move_sent_eight_times_at_once_counts_once(site):
    ada, ben = site.player(), site.player()
    view = site.start_game(ada, ben, variant="shithead")
    answers = at_once([partial(ada.move, view, play(*view["hand"][:3], verb="choose"), key="k")] * 8)
    assert [answer.status_code for answer in answers] == [200] * 8
    assert types(ada.events(view["id"])).count("chose") == 1


def test_a_rush_for_the_last_seat_fills_it_once(site):
    host, *friends = [site.player() for _ in range(6)]
    game = host.post("games/", {"variant": "shithead", "seats": 2}).json()["id"]
    answers = at_once([partial(friend.post, f"games/{game}/join/") for friend in friends])
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409, 409]
    assert types(host.events(game)).count("started") == 1


def test_after_kill_9_in_a_window_every_move_is_there_and_the_window_closes(own_site):
    ada, ben = own_site.player(), own_site.player()
    game = own_site.start_game(ada, ben, variant="mad", clock={"answer": 2})["id"]
    own_site.arrange(game, for_seats(MAD, 2))
    attack = ada.view(game)
    defence = ada.move(attack, play("red-zieh-eine"), key="attack").json()
    acknowledged = ben.move(defence, play("verteidiger", verb="defend", colour="blue")).json()
    assert acknowledged["table"]["phase"] == "window"
    own_site.kill()
    own_site.start()

    # Reading events applies no deadline, so only the sweep can close the window.
    eventually(lambda: "drew" in types(ben.events(game)))
    laid = [event["card"] for event in ben.events(game) if event["type"] == "laid"]
    assert laid == ["red-zieh-eine", "verteidiger"]
    again = ada.move(attack, play("red-zieh-eine"), key="attack")
    assert again.status_code == 200
    assert (again.json()["table"]["phase"], len(again.json()["hand"])) == ("turn", 7)


def test_clocks_and_computer_players_finish_a_game_with_nobody_looking(site):
    ada = site.player()
    game = site.start_game(ada, variant="shithead", bots=2, clock={"guard": 0, "turn": 0.1})["id"]
    eventually(lambda: ada.get("me/games/").json()["games"][0]["status"] == "finished", seconds=120)
    assert {event["seat"] for event in ada.events(game) if event["type"] == "timed_out"} == {"A"}


def test_all_who_ask_for_a_rematch_at_once_get_one_table(site):
    players = [site.player() for _ in range(4)]
    game = site.start_game(*players, variant="shithead")["id"]
    for player in players[1:]:
        player.post(f"games/{game}/resign/").raise_for_status()
    answers = at_once([partial(player.post, f"games/{game}/rematch/") for player in players * 2])
    (table,) = {answer.json()["id"] for answer in answers}
    assert players[0].view(table)["status"] == "running"
