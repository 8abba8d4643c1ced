import pytest
from websockets.exceptions import ConnectionClosed, ConnectionClosedError, InvalidStatus
from websockets.frames import Frame, Opcode

from tests.support.local import play


def choice(view):
    return play(*view["hand"][:3], verb="choose")


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.until("nothing")
    return closed.value.rcvd and closed.value.rcvd.code


@pytest.fixture
def table(site):
    ada, ben = site.player(), site.player()
    return ada, ben, site.start_game(ada, ben, variant="shithead")


def test_a_socket_sends_what_was_missed_and_then_what_happens(table):
    ada, ben, view = table
    ada.move(view, choice(view)).raise_for_status()
    socket = ben.socket(f"games/{view['id']}/?after=1")
    own = socket.until("view")["view"]
    assert (own["you"], own["hand"]) == ("B", ben.view(view["id"])["hand"])
    ben.move(own, choice(own)).raise_for_status()
    socket.until("view")
    order = [(message["type"], message["seq"]) for message in socket.messages]
    assert order == [("events", 2), ("view", 2), ("events", 3), ("view", 3)]
    sent = [event for message in socket.messages for event in message.get("events", [])]
    assert sent == [event for event in ben.events(view["id"]) if event["seq"] > 1]


@pytest.mark.parametrize("query", ["", "?after=1", "?after=999"])
def test_with_nothing_missed_a_socket_starts_with_the_view(table, query):
    ada, _, view = table
    socket = ada.socket(f"games/{view['id']}/{query}")
    socket.until("view")
    assert len(socket.messages) == 1
    ada.move(view, choice(view))
    assert socket.until("events")["seq"] == 2


def test_a_socket_takes_moves_and_shares_keys_with_http(table):
    ada, _, view = table
    socket = ada.socket(f"games/{view['id']}/")
    move = choice(view) | {"at": view["at"]}
    socket.send(type="move", move=move, id="one", key="k")
    assert socket.until("accepted") == {"type": "accepted", "id": "one", "seq": 2}
    assert [message["type"] for message in socket.messages] == ["view", "events", "view", "accepted"]
    assert ada.move(view, move, key="k").json()["seq"] == 2
    socket.send(type="move", move=move | {"at": "long ago"}, id=2)
    problem = socket.until("problem")
    assert (problem["id"], problem["status"], problem["code"]) == (2, 409, "too_late")


def test_nonsense_is_refused_and_the_socket_lives_on(table):
    ada, _, view = table
    socket = ada.socket(f"games/{view['id']}/")
    for text, code in [
        ("{", "bad_json"),
        (b"\xff", "bad_json"),
        ("[]", "bad_request"),
        ('{"type": "ping", "id": []}', "bad_request"),
        ('{"type": "move"}', "not_a_move"),
        ('{"type": "move", "move": {"type": "draw", "at": "0"}, "key": 5}', "bad_request"),
    ]:
        socket.connection.send(text)
        assert socket.until("problem")["code"] == code
    socket.send(type="changed")
    problem = socket.until("problem")
    assert (problem["code"], "move, hints, preview, ping" in problem["text"]) == ("bad_request", True)
    socket.send(type="ping")
    assert socket.until("heartbeat")["now"] > view["now"]


def test_a_message_that_is_too_long_closes_the_socket(table):
    ada, _, view = table
    socket = ada.socket(f"games/{view['id']}/")
    socket.send(type="ping", id="x" * 20_000)
    assert close_code(socket) == 1009
    assert socket.messages[-1]["reason"] == "too_large"


def test_a_client_that_sends_faster_than_it_can_be_answered_is_dropped(site):
    socket, pings = site.player().socket("me/"), 5 * 1000
    socket.until("waiting")
    ping = Frame(Opcode.TEXT, b'{"type": "ping"}').serialize(mask=True)
    socket.connection.socket.sendall(ping * pings)
    with pytest.raises(ConnectionClosedError):
        socket.until("end")
    assert len(socket.messages) < pings


def test_the_handshake_is_refused(site):
    ada, stranger = site.player(), site.player()
    path = f"games/{ada.post('games/', {'variant': 'shithead', 'private': True}).json()['id']}/"
    cookie = {"Cookie": f"sessionid={ada.session}"}
    for address, headers, origin in [
        (path, {}, None),
        ("me/", {}, None),
        (path, {"Authorization": "Bearer wrong"}, None),
        (path, stranger.headers, None),
        (path, cookie, "https://elsewhere.example"),
        (path, cookie, "http://127.0.0.1:1"),
        (path, cookie, "null"),
        (f"{path}?after=x", ada.headers, None),
        ("me/?changes=some", ada.headers, None),
        ("nothing/", ada.headers, None),
    ]:
        with pytest.raises(InvalidStatus, match="403"):
            site.socket(address, additional_headers=headers, origin=origin)
    assert site.socket(path, additional_headers=cookie, origin=site.url).until("view")["view"]["you"] == "A"


def test_a_logout_ends_the_socket(site, table):
    ada, _, view = table
    cookie = {"Cookie": f"sessionid={ada.session}; csrftoken={'x' * 32}"}
    socket = site.socket(f"games/{view['id']}/", additional_headers=cookie)
    site.http.post(f"{site.url}/accounts/logout/", headers=cookie | {"X-CSRFToken": "x" * 32})
    socket.send(type="move", move=choice(view) | {"at": view["at"]})
    assert close_code(socket) == 4401
    assert socket.messages[-1]["reason"] == "logged_out"
    assert ada.view(view["id"])["seq"] == 1


def test_the_waiting_room_is_live_and_a_removed_player_is_cut_off(site):
    ada, ben = site.player(), site.player()
    view = ada.post("games/", {"variant": "shithead", "private": True}).json()
    path = f"games/{view['id']}/"
    hosts = ada.socket(path)
    ben.post(f"{path}join/", {"invite": view["invite"].split("/")[-2]})
    hosts.until("view", check=lambda message: message["view"]["seats"][1]["name"] == ben.name)
    friends = ben.socket(path)
    ada.request("DELETE", f"{path}seats/B/")
    assert close_code(friends) == 4404
    assert friends.messages[-1]["reason"] == "table_gone"


def test_the_list_of_waiting_games_is_live(site):
    ada, ben = site.player(), site.player()
    socket = ada.socket("me/")
    assert socket.until("waiting")["games"] == []
    view = site.start_game(ada, ben, variant="shithead")
    assert [game["id"] for game in socket.until("waiting")["games"]] == [view["id"]]
    ada.move(view, choice(view))
    assert socket.until("waiting")["games"] == []


def test_a_client_can_ask_for_the_changes_to_that_list_alone(site):
    ada, ben = site.player(), site.player()
    first = site.start_game(ada, ben, variant="shithead")
    socket = ada.socket("me/?changes=true")

    def changes():
        message = socket.until("waiting", "waiting_changes")
        return message["first"], [game["id"] for game in message["games"]], message["gone"]

    assert changes() == (True, [first["id"]], [])
    second = site.start_game(ada, ben, variant="shithead")
    assert changes() == (False, [second["id"]], [])
    listed = ada.get("me/waiting/").json()["games"][1]
    assert socket.messages[-1]["games"] == [{key: listed[key] for key in ("id", "url", "deadline", "reason")}]
    ada.move(first, choice(first))
    assert changes() == (False, [], [first["id"]])


def test_an_idle_socket_gets_heartbeats(site):
    socket = site.player().socket("me/")
    assert set(socket.until("heartbeat")) == {"type", "now"}


def test_each_socket_speaks_its_players_language(site):
    players = site.player(language="de"), site.player(language="en")
    view = site.start_game(*players, variant="shithead")
    texts = []
    for player in players:
        socket = player.socket(f"games/{view['id']}/")
        socket.send(type="move", move={"type": "draw", "at": "long ago"})
        texts.append(socket.until("problem")["text"])
    assert texts == ["Zu spät: Das Spiel ist schon weiter.", "Too late: the game has moved on."]
