"""Games caught mid-chain and mid-question go on after their variant is edited."""

import pytest

from games.models import Game
from tests.support.local import ok, play, start_game
from tests.support.positions import arrange
from tests.support.usual_positions import MAD, for_seats
from tests.workshop.rule_editor import VOLLEY, new_cards

GIFT = VOLLEY | {"name_en": "Gift", "effect": "give", "hits": "next"}


@pytest.fixture
def game(erika, people):
    """A game of an admin's variant, in which A holds both of its new cards and C a Potz Blitz."""
    erika.make("mad", new_cards(VOLLEY, GIFT), step="publish")
    game_id = start_game(people[:3], variant="ours")
    rules = Game.objects.get(pk=game_id).snapshot["variant"]
    arrange(game_id, for_seats(MAD, 3, variant="mad", hands={"C": "potz-blitz red-3"}))
    stored = Game.objects.get(pk=game_id)
    stored.snapshot["variant"] = rules
    stored.snapshot["state"]["hands"]["A"] = ["red-5", "red-gib-zwei", "green-1", "volley", "gift", "wollig"]
    stored.save()
    return game_id


def overhaul(erika):
    changes = {"cards-0-amount": 9, "options-max_repeats": 1, "max_seats": 2, "hand_size": 2}
    erika.edit("ours", changes)
    gone = {"cards-0-DELETE": True, "cards-1-DELETE": True, "deck-wollig": 0, "deck-potz-blitz": 0}
    erika.edit("ours", gone | {"options-blitzing": False}, step="retire")


def hand_sizes(players, game):
    return [len(player.view(game)["hand"]) for player in players]


@pytest.mark.parametrize(
    ("move", "name", "hands"),
    [
        (play("volley", colour="red"), "Volley", [5, 5 + 3, 1 + 3]),
        (play("wollig", colour="red", target="B"), "Wollig", [5, 5 + 4, 1]),
    ],
)
def test_a_chain_goes_on_after_its_variant_is_edited_and_retired(
    erika, people, time, game, move, name, hands
):
    ada, _, cem, _ = people
    ok(ada.move(game, move))
    overhaul(erika)
    assert ok(cem.move(game, play("potz-blitz", verb="blitz", colour="red")))["table"]["phase"] == "window"
    time.run(10)
    assert hand_sizes(people[:3], game) == hands
    assert ok(cem.get(f"games/{game}/cards/"))["cards"][move["cards"][0]]["name"] == name
    assert any(name in event["text"] for event in cem.events(game))


@pytest.mark.parametrize("move", [play("gift", colour="red"), play("red-gib-zwei", target="B")])
def test_a_question_goes_on_after_its_variant_is_edited_and_retired(erika, people, time, game, move):
    ada, ben, _, _ = people
    ok(ada.move(game, move))
    time.run(10)
    assert ada.view(game)["table"]["phase"] == "question"
    overhaul(erika)
    ok(ada.move(game, {"type": "choose", "cards": ["green-1", "volley"]}))
    ok(ben.move(game, play("volley", colour="red")))
    time.run(10)
    assert hand_sizes(people[:3], game) == [3 + 2, 5 + 2 - 1, 2 + 2]
