import pytest

from tests.support.local import play
from tests.support.usual_positions import MAD, for_seats


@pytest.fixture
def table(site):
    ada, ben = site.player(), site.player()
    game_id = site.start_game(ada, ben)["id"]
    site.arrange(game_id, for_seats(MAD, 2))
    return ada, ada.view(game_id), f"games/{game_id}/"


@pytest.mark.parametrize("scope", ["play", "read"])
def test_a_socket_gives_the_hints_and_previews_of_the_routes(table, scope):
    ada, view, path = table
    socket = ada.socket(path, additional_headers={"Authorization": f"Bearer {ada.make_token(scope)[0]}"})
    socket.send(type="hints", id=1)
    assert socket.until("hints") == ada.get(f"{path}hints/").json() | {"type": "hints", "id": 1}
    move = play("red-zieh-eine") | {"at": view["at"]}
    socket.send(type="preview", id=2, move=move, seq=view["seq"])
    answer = socket.until("preview")
    assert answer["forecast"]
    assert answer == ada.post(f"{path}preview/", move).json() | {"type": "preview", "id": 2}
    assert ada.view(view["id"])["seq"] == view["seq"]


def test_advice_is_refused_as_by_the_routes(site, table):
    ada, view, path = table
    socket, move = ada.socket(path), play("green-2") | {"at": view["at"]}
    for message, code in [
        ({"move": move}, "does_not_fit"),
        ({"move": move | {"at": "long ago"}}, "too_late"),
        ({"move": move, "seq": "2"}, "bad_request"),
        ({}, "not_a_move"),
    ]:
        socket.send(type="preview", **message)
        assert socket.until("problem", "preview")["code"] == code
    socket.send(type="preview", move=move, seq=view["seq"] - 1)
    assert socket.until("problem", "preview")["text"] == ""
    onlooker = site.player().socket(path)
    onlooker.send(type="hints")
    assert onlooker.until("problem", "hints")["code"] == "not_seated"
