"""Tokens on sockets, and how each stream ends."""

import pytest

from games.api.sockets.upkeep import HEARTBEATS_A_CHECK
from tests.api.sockets.test_sockets import choice, close_code


def connect(site, path, token=None, **options):
    return site.socket(path, subprotocols=["madsite.v1", *([f"bearer.{token}"] if token else [])], **options)


def ending(socket):
    """Its reason and close code. It must come before the review that would have found it anyway."""
    code = close_code(socket)
    kinds = [message["type"] for message in socket.messages]
    assert kinds.count("heartbeat") < HEARTBEATS_A_CHECK
    assert (kinds[-1], socket.messages[-1].get("closing")) == ("end", True), (kinds, code)
    return socket.messages[-1]["reason"], code


def test_who_names_the_subprotocol_learns_why_it_is_refused(site):
    ada = site.player()
    game = f"games/{ada.post('games/', {}).json()['id']}/"
    foreign = {"additional_headers": {"Cookie": f"sessionid={ada.session}"}, "origin": "http://127.0.0.1:1"}
    assert ending(connect(site, "me/")) == ("not_authenticated", 4401)
    assert ending(connect(site, "me/", **foreign)) == ("not_authenticated", 4401)
    assert ending(connect(site, "me/", "wrong")) == ("bad_token", 4401)
    assert ending(connect(site, "games/999999/", ada.token)) == ("not_found", 4404)
    assert ending(connect(site, "nothing/", ada.token)) == ("not_found", 4404)
    assert ending(connect(site, f"{game}?after=x", ada.token)) == ("bad_request", 4400)
    for address, cause in (
        (f"{game}?afer=3", "“afer”. This address takes: after, chat_after."),
        (f"{game}?chat_after=x", "chat_after: "),
        ("me/?change=true", "“change”. This address takes: changes"),
    ):
        mistyped = connect(site, address, ada.token)
        assert ending(mistyped) == ("bad_request", 4400)
        assert cause in mistyped.messages[-1]["text"]
    stranger = connect(site, game, site.player().token, **foreign)
    assert stranger.until("view")["view"]["you"] is None
    assert stranger.connection.subprotocol == "madsite.v1"


@pytest.mark.parametrize("by_admin", [False, True])
def test_revoking_a_token_closes_its_sockets_and_no_others(site, by_admin):
    ada = site.player()
    token, number = ada.make_token()
    game = f"games/{ada.post('games/', {}).json()['id']}/"
    *revoked, other = connect(site, "me/", token), connect(site, game, token), ada.socket("me/")
    for socket in (*revoked, other):
        socket.until("waiting", "view")
    if by_admin:
        admin = site.player(is_staff=True, is_superuser=True)
        admin.submit(
            "/admin/accounts/apitoken/", action="delete_selected", _selected_action=number, post="yes"
        )
    else:
        ada.submit(f"/preferences/tokens/{number}/revoke/")
    assert [ending(socket) for socket in revoked] == [("revoked", 4401)] * 2
    other.send(type="ping")
    assert other.until("heartbeat", "end")["type"] == "heartbeat"


def test_a_read_token_neither_moves_nor_shows_as_online(site):
    ada, ben = site.player(), site.player()
    view = site.start_game(ada, ben, variant="shithead")
    socket = connect(site, f"games/{view['id']}/", ada.make_token("read")[0])
    assert socket.until("view")["view"]["hand"] == view["hand"]
    socket.send(type="move", move=choice(view) | {"at": view["at"]}, id=1)
    problem = socket.until("problem")
    assert (problem["id"], problem["code"]) == (1, "read_only")
    socket.connection.close()
    # Sockets share one thread for the database, so the first one has had its turn before this one's view.
    seen = ben.socket(f"games/{view['id']}/").until("view")["view"]
    assert (seen["seq"], seen["seats"][0]["online"]) == (1, False)


def test_one_socket_too_many_is_told_so_and_a_closed_one_makes_room(site, settings):
    ada = site.player(language="de")
    sockets = [ada.socket("me/") for _ in range(settings.MAX_SOCKETS)]
    refused = ada.socket("me/")
    assert ending(refused) == ("too_many_sockets", 4429)
    assert "zu viele" in refused.messages[-1]["text"]
    site.player().socket("me/").until("waiting")
    sockets[0].send(type="ping", id="x" * settings.MAX_MESSAGE_BYTES)
    assert ending(sockets[0]) == ("too_large", 1009)
    ada.socket("me/").until("waiting")
