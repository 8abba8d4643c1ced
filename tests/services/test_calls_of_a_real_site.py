"""Messengers and webhooks on a real site, also as several processes."""

import pytest
from standardwebhooks import Webhook

from tests.community.destinations.stand_in import SECRET, StandIn, silence
from tests.support.site import eventually

UNHURRIED = {"guard": 0, "answer": 600, "turn": 600}


@pytest.fixture
def servers():
    made = StandIn("discord"), StandIn()
    yield made
    for each in made:
        each.stop()


def test_while_a_messenger_hangs_moves_are_made_and_each_event_arrives_once(site, servers):
    (dead, program), ada, ben = servers, site.player(), site.player()
    dead.answer = silence
    messenger = f"messengers/{ada.post('me/messengers/', dead.address).json()['id']}/"
    webhook = ben.post("me/webhooks/", {"url": program.url, "events": ["chat.message", "game.over"]}).json()
    eventually(lambda: dead.calls)

    game = site.start_game(ada, ben, clock=UNHURRIED)["id"]
    for text in "abcde":
        ada.post(f"games/{game}/chat/", {"text": text}).raise_for_status()
    ada.post(f"games/{game}/resign/").raise_for_status()
    eventually(lambda: len(program.calls) >= 6)
    assert ada.get(messenger).json()["test"] == "sending", "It was still hanging."
    events = [Webhook(webhook["secret"]).verify(call.body, call.headers) for call in program.calls]
    assert [event["type"] for event in events] == [*["chat.message"] * 5, "game.over"]

    dead.released.set()
    assert eventually(lambda: ada.get(messenger).json()["last_failure"])["code"] == "no_connection"
    assert (len(dead.calls), SECRET in site.output()) == (1, False)
