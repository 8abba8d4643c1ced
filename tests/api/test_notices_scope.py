"""A token for notices learns that games wait and why. tests/access has the routes that refuse it."""

import json

from games.models import Game
from games.text.cards import card_name
from tests.support.local import ok, play, start_mad, stored

ROUTES = ("me/", "me/waiting/", "me/games/", "me/invitations/")


def test_its_answers_have_no_card_chat_link_order_or_address(people):
    ada, ben, cem, _ = people
    ben.user.email = "ben@example.org"
    ben.user.save()
    attacked, planned, finished = (start_mad([ada, ben], pace="correspondence") for _ in range(3))
    ok(ada.move(attacked, play("red-gib-zwei", target="B")))
    ok(ada.act(attacked, "chat", {"text": "Only for this table"}))
    ok(ben.put(f"games/{planned}/plan/", {"cards": [play("red-2")]}))
    ok(ben.put(f"games/{planned}/orders/", {"x_mal_number": "blue-1"}))
    ok(ada.act(finished, "resign"))
    cem.act(cem.open(variant="mad", private=True)["id"], "invitations", {"name": "ben"})

    bridge = ben.with_scope("notices")
    _me, waiting, games, invited = answers = [ok(bridge.get(route)) for route in ROUTES]
    assert [(game["id"], game["reason"]) for game in waiting["games"]] == [(attacked, "attacked")]
    assert (len(games["games"]), len(invited["invitations"])) == (3, 1)
    deck = Game.objects.get(pk=attacked).rules.deck
    secrets = [*(f'"{card}"' for card in deck), *(card_name(card) for card in deck if len(card) > 2)]
    secrets += [
        *Game.objects.values_list("invite_code", flat=True),
        "Only for",
        ben.user.email,
        "x_mal_number",
    ]
    told = json.dumps(answers, ensure_ascii=False)
    assert [secret for secret in secrets if secret in told] == []


def test_it_starts_no_clock(people, time):
    ada, ben, _, _ = people
    game = ada.open(seats=2)["id"]
    time.skip(600)
    ok(ben.act(game, "join"))
    before, bridge = stored(game), ada.with_scope("notices")
    for route in ROUTES:
        ok(bridge.get(route))
    assert stored(game) == before
    assert not ok(bridge.get("me/waiting/"))["games"][0]["seats"][0]["arrived"]
