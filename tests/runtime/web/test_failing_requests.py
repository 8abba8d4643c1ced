from django.contrib.sessions.backends.db import SessionStore
from django.db import OperationalError

from tests.support.local import refusal


def test_the_api_answers_in_json_when_a_login_cannot_be_looked_up(client, people, monkeypatch):
    def fail(session):
        raise OperationalError("the connection is lost")

    client.force_login(people[0].user)
    client.raise_request_exception = False
    monkeypatch.setattr(SessionStore, "load", fail)
    assert refusal(client.get("/api/v1/me/")) == (500, "server_error")
    assert "Our mistake" in client.get("/").text
