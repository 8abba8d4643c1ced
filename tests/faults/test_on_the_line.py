"""Faults of other servers' streams and rate limits."""

import signal
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from games.problems import Problem
from games.services import limits
from tests.api.sockets.test_sockets import choice, close_code
from tests.support.local import ok, refusal, start_game


def test_a_drop_a_restart_and_the_end_of_the_game_can_be_told_apart(own_site):
    ada, ben = own_site.player(), own_site.player()
    view = own_site.start_game(ada, ben, variant="shithead", pace="correspondence")
    path, sockets = f"games/{view['id']}/", []

    def resume():
        seqs = [each["seq"] for socket in sockets for each in socket.messages if each["type"] == "events"]
        sockets.append(ada.socket(f"{path}?after={max(seqs, default=0)}"))
        sockets[-1].until("view")
        return sockets[-1]

    cut = resume()
    cut.connection.close_socket()
    with pytest.raises(ConnectionClosed):
        cut.until("end")
    ben.move(view, choice(ben.view(view["id"]))).raise_for_status()

    stopped = resume()
    stopped.send(type="ping")
    stopped.until("heartbeat")
    own_site.stop(signal.SIGTERM)
    assert close_code(stopped) == 4503
    assert (stopped.messages[-1]["reason"], stopped.messages[-1]["reconnect"]) == ("restarting", True)
    assert " ERROR " not in own_site.output()
    own_site.start()
    ada.move(view, choice(view)).raise_for_status()

    last = resume()
    ben.post(f"{path}resign/").raise_for_status()
    end = last.until("end")
    assert (end["reason"], end["closing"], end["reconnect"]) == ("game_over", False, False)
    assert last.messages[-2]["view"]["status"] == "finished"
    heard = [event for socket in sockets for each in socket.messages for event in each.get("events", [])]
    assert heard == ada.events(view["id"])
    last.send(type="ping")
    last.until("heartbeat")
    assert resume().until("end")["reason"] == "game_over"


@pytest.fixture
def second(monkeypatch):
    """The clock of the rate limits."""
    clock = SimpleNamespace(now=20, time=lambda: clock.now)
    monkeypatch.setattr(limits, "time", clock)
    return clock


def test_polling_costs_no_move_and_a_limited_move_gets_json(people, settings, second):
    ada = people[0]
    game = start_game(people[:2])
    view = ada.view(game)
    move = choice(view) | {"at": view["at"]}
    settings.REQUESTS_PER_SECOND = 2
    second.now += 1
    assert [ada.get(f"games/{game}/").status_code for _ in range(3)] == [200, 200, 429]
    for _ in range(2):
        assert refusal(ada.move(game, move | {"at": "long ago"})) == (409, "too_late")
    limited = ada.post(f"games/{game}/moves/", move, {"Accept": "text/html"})
    assert refusal(limited) == (429, "rate_limited")
    assert int(limited["Retry-After"]) == limited.json()["retry_after"]
    second.now += int(limited["Retry-After"])
    assert ok(ada.move(game, move))["seq"] == view["seq"] + 1


def test_a_limit_by_the_minute_says_how_long_it_lasts(people, settings, second, client):
    settings.VISITS_PER_MINUTE, settings.HANDSHAKES_PER_MINUTE = 0, 1
    limits.spend_handshake(people[0].user)
    with pytest.raises(Problem) as refused:
        limits.spend_handshake(people[0].user)
    assert refused.value.retry_after == 40
    assert client.get("/api/v1/tutorial/mad/")["Retry-After"] == "40"
