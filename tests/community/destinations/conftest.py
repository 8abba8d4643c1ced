import socket
from ipaddress import ip_network

import pytest
from celery.worker import state

from tests.community.destinations.stand_in import StandIn


@pytest.fixture(autouse=True)
def _only_loopback(monkeypatch, settings, tmp_path):
    """No name is looked up, and the site may call this machine."""
    real = socket.getaddrinfo

    def look_up(host, *arguments, **options):
        assert host in ("127.0.0.1", "localhost", "bridge.test", None), f"A test must not call {host}."
        return real("127.0.0.1" if host == "bridge.test" else host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.setattr(state, "should_stop", None)
    settings.PRIVATE_NETWORKS = [ip_network("127.0.0.1")]
    settings.DATA_DIR = tmp_path / "keys"


@pytest.fixture
def stand_in():
    """Makes a `StandIn`."""
    made = []

    def make(*arguments):
        made.append(StandIn(*arguments))
        return made[-1]

    yield make
    for each in made:
        each.stop()
