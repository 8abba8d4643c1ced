"""A variant with new cards meets the other parts of the site, and an admin ends its game in mid-play."""

import json
from random import Random

import msgspec
from django.test import Client

from games.bots.offers import at_random
from games.community.notices.models import Notice
from games.community.notices.sending import wording
from games.community.privacy import export
from games.formats.records import record, verify
from games.models import Variant
from games.services.lobby import interventions
from tests.api.schema.strict import assert_is
from tests.support.local import ok, start_game
from tests.support.random_variants import variant_with_new_cards

MOVES = 6


def publish(dice):
    """Half of its deck are new cards, so that a short game shows them."""
    rules, _seats = variant_with_new_cards(dice)
    added = [card for kind, new in rules.new_cards.items() for card in new.ids(kind)]
    deck = {"red-1": 20, "blue-1": 20, "verteidiger": 4, "x-mal": 4, "ba": 4}
    rules = msgspec.structs.replace(
        rules.with_options(max_turns=80),
        name="kitchen",
        based_on="mad",
        title={"en": "Kitchen\nrules 100%", "de": "Küche"},
        deck=deck | dict.fromkeys(added, min(50 // len(added), 40)),
        numbers={},
        hand_size=8,
        max_seats=4,
    )
    Variant.objects.create(name=rules.name, definition=msgspec.to_builtins(rules))
    return added


def play_a_move(player, game_id, dice, added):
    view = player.view(game_id)
    assert_is("View", view)
    assert_is("Hints", ok(player.get(f"games/{game_id}/hints/")))
    if view["offers"]:
        # Ba's many offers would crowd the new cards out.
        new = [offer for offer in view["offers"] if set(offer["move"].get("cards", ())) & set(added)]
        move = at_random(dice.choice(new or view["offers"]), dice) | {"at": view["at"]}
        if move["type"] in ("play", "blitz", "defend"):
            assert_is("Preview", ok(player.act(game_id, "preview", move)))
        ok(player.move(game_id, move))


def test_from_the_deal_to_the_rematch(people, time):
    ada, ben, *_ = people
    dice = Random(1)
    added = publish(dice)
    game_id = start_game([ada, ben], bots=1, bot_level="strong", variant="kitchen", pace="correspondence")
    orders = ok(ada.get(f"games/{game_id}/orders/"))
    answers = [{"card": each["card"], "draw": 1} for each in orders["choices"]["answers"][-10:]]
    ok(ada.put(f"games/{game_id}/orders/", orders["usual"] | {"answers": answers}))
    headlines = set()
    for _ in range(MOVES):
        for player in (ada, ben):
            headlines |= {news.headline for news in wording.news_of(Notice.objects.all())}
            play_a_move(player, game_id, dice, added)
        time.run(20)
    interventions.stop(game_id)

    assert headlines
    assert all("Kitchen rules 100%" in headline for headline in headlines)
    assert_is("View", ada.view(game_id))
    assert {event["card"] for event in ada.events(game_id) if event["type"] == "laid"} & set(added)
    for seat in ("A", "public", "all"):
        positions = ok(ada.get(f"games/{game_id}/positions/?seat={seat}"))
        assert_is("Positions", positions)
        assert all(move["table"] for move in positions["moves"])
    assert verify.verify(record.read(ada.get(f"games/{game_id}/record/").content)).fault is None
    assert_is("Export", json.loads(b"".join(export.document(ada.user))))

    case = {"variant": "kitchen", "seats": "A B C", "supply": 5, "moves": [f"A play {added[0]}"]}
    assert_is("Verdicts", ok(ada.post("referee/", {"case": case})))
    browser = Client()
    browser.force_login(ada.user)
    for path in (
        f"/games/{game_id}/replay/",
        f"/games/{game_id}/rules/",
        f"/games/{game_id}/rules/card-on-card/",
        f"/rules/kitchen/cards/{added[0]}/",
        f"/lab/lay/?variant=kitchen&who=A&card={added[0]}",
        "/@ada/",
        "/games/",
    ):
        assert browser.get(path, follow=True).status_code == 200, path
    assert ok(ada.act(game_id, "rematch"))["series"]["number"] == 2
