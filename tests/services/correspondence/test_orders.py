"""Standing orders and moves handed in ahead, through the API."""

import pytest

from games.models import Game
from games.services import announce
from tests.support.local import ok, play, refusal, start_mad, types

BLITZ = {"blitz_identical": True}
PASS = {"type": "pass"}


@pytest.fixture
def game(people):
    return start_mad(people, pace="correspondence")


def test_a_game_follows_the_defaults_until_it_has_its_own(people, game):
    ada, path = people[0], f"games/{game}/orders/"
    first = ok(ada.get("me/orders/"))
    assert not first["asked"]
    assert ok(ada.put("me/orders/", first["usual"]))["asked"]
    assert ada.view(game)["orders"] == {"orders": first["usual"], "own": False, "asked": True}
    assert not ok(ada.put(path, {}))["orders"]["blitz_identical"]
    assert ok(ada.delete(path))["orders"] == first["usual"]


@pytest.mark.parametrize(
    ("orders", "code", "field"),
    [
        ({"blitz": True}, "bad_shape", "blitz"),
        ({"answers": [{"card": "verteidiger"}]}, "no_condition", "answers[0]"),
        ({"x_mal_number": "joker"}, "no_number", "x_mal_number"),
    ],
)
def test_a_bad_order_is_named(people, orders, code, field):
    response = people[0].put("me/orders/", orders)
    assert (*refusal(response), response.json()["field"]) == (400, code, field)


@pytest.mark.parametrize("path", ["me/orders/", "games/{}/orders/"])
@pytest.mark.parametrize("given_after", [0, 3, 9.8])
def test_an_order_acts_within_the_guard_and_only_its_owner_knows(people, time, game, path, given_after):
    ada, ben, _, _ = people
    seq = ok(ada.move(game, play("red-5")))["seq"]
    time.run(given_after)
    ok(ben.put(path.format(game), BLITZ))
    time.run(max(0, 5.4 - given_after))
    assert ada.view(game)["seq"] == seq
    time.run(9.999 - max(5.4, given_after))
    own, others = ben.events(game, seq)[0], ada.events(game, seq)[0]
    assert (own["verb"], own["prepared"]) == ("blitz", "order")
    assert (own["text"], others["text"]) == ("You blitz red 5. (Your standing order.)", "ben blitzes red 5.")
    assert "prepared" not in others
    assert (ada.view(game)["last_move"], ben.view(game)["last_move"]) == (seq, 0)


def test_no_seat_has_the_edge(people, time):
    winners = []
    for player in people[1:3]:
        ok(player.put("me/orders/", BLITZ))
    for _ in range(12):
        game = start_mad(people, pace="correspondence")
        seq = ok(people[0].move(game, play("red-5")))["seq"]
        time.run(9.5)
        winners.append(people[0].events(game, seq)[0]["seat"])
    assert set(winners) == {"B", "C"}


def test_a_request_does_not_close_a_window_over_an_order_whose_task_is_late(people, time, game):
    ada, ben, _, _ = people
    ok(ben.put("me/orders/", BLITZ))
    view = ok(ada.move(game, play("red-5")))
    time.skip(11)
    assert refusal(ben.move(game, play("red-2", at=view["at"]))) == (409, "too_late")
    assert ben.events(game, view["seq"])[0]["prepared"] == "order"


def test_an_order_defends(people, time, game):
    ada, ben, _, _ = people
    ok(ben.put("me/orders/", {"answers": [{"card": "verteidiger", "draw": 1}]}))
    seq = ok(ada.move(game, play("red-zieh-eine")))["seq"]
    time.run(9.5)
    assert ada.events(game, seq)[0]["card"] == "verteidiger"


def test_orders_rest_in_a_live_game(people, time):
    ok(people[1].put("me/orders/", BLITZ))
    game = start_mad(people)
    ok(people[0].move(game, play("red-5")))
    time.run(1.5)
    assert "red-5" in people[1].view(game)["hand"]
    assert refusal(people[2].put(f"games/{game}/ahead/", {"play": play("red-3")})) == (
        409,
        "not_correspondence",
    )


def test_editing_changes_nothing_that_others_get(people, game, monkeypatch):
    ada, ben, _, _ = people
    ok(ada.move(game, play("red-5")))
    routes = [f"games/{game}/{route}" for route in ("", "events/", "replay/", "orders/")] + ["me/games/"]
    before, told = [ok(ada.get(route)) for route in routes], []
    monkeypatch.setattr(announce, "changed", lambda *news: told.append(news))
    ok(ben.put(f"games/{game}/orders/", BLITZ))
    ok(ben.put(f"games/{game}/ahead/", {"play": play("red-2")}))
    assert "B" in Game.objects.get(pk=game).timers["bots"]
    assert [ok(ada.get(route)) for route in routes] == before
    assert told == []


def test_an_admin_cannot_search_for_orders(admin_client):
    assert admin_client.get("/admin/accounts/user/?standing_orders__icontains=true").status_code == 400


def test_a_turn_handed_in_ahead_leaves_a_whole_guard(people, time, game):
    ada, ben, _, _ = people
    ok(ben.put(f"games/{game}/ahead/", {"play": play("red-2")}))
    ok(ada.move(game, play("red-5")))
    time.run(10)
    time.run(9.9)
    view = ben.view(game)
    assert "red-2" in view["hand"]
    time.run(4.1)
    assert ben.events(game, view["seq"])[0]["prepared"] == "ahead"
    assert ben.view(game)["ahead"]["play"] is None


@pytest.mark.parametrize(("card", "withdraw"), [("blue-1", False), ("red-2", True)])
def test_a_turn_that_does_not_fit_or_is_withdrawn_is_left_to_its_player(people, time, game, card, withdraw):
    ada, ben, _, _ = people
    ok(ben.put(f"games/{game}/ahead/", {"play": play(card)}))
    ok(ada.move(game, play("red-5")))
    time.run(10)
    if withdraw:
        ok(ben.delete(f"games/{game}/ahead/"))
    time.run(60)
    view = ben.view(game)
    assert (list(time.left(view)), view["ahead"]["play"]) == (["B"], None)


def test_the_cards_of_a_gib_zwei_are_handed_in_ahead(people, time, game):
    ada, ben, _, _ = people
    answer = {"answer": play("green-1", "green-2", verb="choose")}
    assert refusal(ada.put(f"games/{game}/ahead/", answer)) == (400, "not_offered")
    ok(ada.move(game, play("red-gib-zwei", target="B")))
    ok(ada.put(f"games/{game}/ahead/", answer))
    time.run(3600)
    ok(ben.move(game, PASS))
    time.run(10)
    assert {"green-1", "green-2"} <= set(ben.view(game)["hand"])


def test_a_replay_starts_at_the_last_own_move(people, time, game):
    ada, ben, _, _ = people
    ok(ada.move(game, play("red-5")))
    time.run(10)
    ok(ben.move(game, play("red-2")))
    replay = ok(ada.get(f"games/{game}/replay/?after={ada.view(game)['last_move']}"))
    tables = [replay["start"], *(move["table"] for move in replay["moves"])]
    assert [table["pile"][-1]["card"] for table in tables] == ["red-5", "red-5", "red-2"]
    assert types(replay["moves"][-1]["events"]) == ["laid"]
    assert "verteidiger" not in str(replay)
