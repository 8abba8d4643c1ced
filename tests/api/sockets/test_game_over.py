"""`/ws/v1/me/` tells of a game's end."""

import pytest

from tests.api.sockets.test_endings import connect, ending
from tests.api.sockets.test_sockets import choice


def told(socket):
    """The games whose end it has told of, once it has caught up."""
    socket.send(type="ping")
    socket.until("heartbeat")
    return [message["game"]["id"] for message in socket.messages if message["type"] == "game_over"]


@pytest.mark.parametrize(("pace", "path"), [("live", "me/"), ("correspondence", "me/?changes=true")])
def test_each_player_is_told_once_of_each_end_since_they_connected(site, pace, path):
    ada, ben, cem = site.player(), site.player(), site.player()
    earlier, first, second = (site.start_game(ada, ben, variant="shithead", pace=pace) for _ in range(3))
    ben.post(f"games/{earlier['id']}/resign/")
    ada.move(first, choice(first))
    sockets = [player.socket(path) for player in (ada, ben, cem)]
    for socket in sockets:
        socket.until("waiting", "waiting_changes")
    for view in (first, second):
        ben.post(f"games/{view['id']}/resign/")
        for socket, seat in zip(sockets, "AB", strict=False):
            game = socket.until("game_over")["game"]
            assert (game["status"], game["you"], game["result"]["winner"]) == ("finished", seat, "A")
    assert list(map(told, sockets)) == [[first["id"], second["id"]]] * 2 + [[]]


def test_a_token_for_notices_follows_the_list_but_no_game(site):
    ada, ben = site.player(), site.player()
    view, token = site.start_game(ada, ben, variant="shithead"), ada.make_token("notices")[0]
    assert ending(connect(site, f"games/{view['id']}/", token)) == ("insufficient_scope", 4403)
    socket = connect(site, "me/", token)
    assert socket.until("waiting")["games"][0]["reason"] == "question"
    socket.send(type="move", move=choice(view) | {"at": view["at"]})
    assert socket.until("problem")["code"] == "insufficient_scope"
    assert ben.view(view["id"])["seats"][0]["online"] is False
    ben.post(f"games/{view['id']}/resign/")
    assert socket.until("game_over")["game"] == ada.get("me/games/").json()["games"][0]
