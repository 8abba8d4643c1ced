import json

import pytest

from tests.support.local import ok, refusal


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}")])
def test_nesting(people, settings, opening, closing):
    def nested(depth):
        return people[0].post("games/", f"{opening * depth}1{closing * depth}")

    assert refusal(nested(settings.MAX_NESTING)) == (400, "bad_request")
    for depth in (settings.MAX_NESTING + 1, 2000):
        assert refusal(nested(depth)) == (400, "bad_json")
        assert str(settings.MAX_NESTING) in nested(depth).json()["text"]


def test_open_tables(people, settings):
    ada, ben, _, _ = people
    settings.MAX_OPEN_GAMES = 2
    first, _second = ada.open(seats=2), ada.open()
    assert refusal(ada.post("games/", {})) == (409, "too_many_tables")
    assert ada.open(seats=2, bots=1)["status"] == "running"
    ok(ben.act(first["id"], "join"))
    assert ada.open()["status"] == "open"


def test_the_server_reads_a_body_up_to_the_limit_and_refuses_a_huge_one(site, settings):
    ada, body = site.player(), json.dumps({"language": "en"}).encode().ljust(settings.MAX_MESSAGE_BYTES)

    def send(content):
        return ada.request("PATCH", "me/", {"Content-Type": "application/json"}, content=content)

    for content in (body + b" ", body * 200, iter([body] * 200)):
        assert send(content).json()["code"] == "too_large"
    assert send(iter([body[:9], body[9:]])).json()["language"] == "en"
