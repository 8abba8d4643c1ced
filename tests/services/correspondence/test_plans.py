"""Plans and forced moves, through the API."""

import pytest

from games.models import Seat
from games.services import announce
from tests.support.local import ok, play, refusal, start_game, start_mad
from tests.support.usual_positions import SHITHEAD, for_seats

HANDS = {"A": "red-2 red-4 red-5 green-1", "B": "red-3 red-6 wollig blue-1"}
A_TURN = 36
"""Seconds: the window before it, 1.4 guards, and its own window."""


@pytest.fixture
def game(people):
    return start_mad(people[:2], pace="correspondence", hands=HANDS)


def accept(player, game, **changes):
    return ok(player.put(f"games/{game}/plan/", player.view(game)["plan"]["suggested"] | changes))


def test_it_plays_turn_after_turn_reports_and_ends_when_its_player_takes_over(people, time, game):
    ada, ben = people[:2]
    accept(ben, game, own_cards=1)
    for card in ("red-2", "red-4", "red-5"):
        ok(ada.move(game, play(card)))
        time.stay_up(A_TURN)
    plan = ben.view(game)["plan"]
    assert (plan["done"], plan["stopped"]) == ([play("red-6"), play("red-3")], "unranked")
    assert plan["report"] == [
        "Your plan laid 2 cards: red 6 and red 3.",
        "Your plan has stopped: only a card that isn't in it fits.",
    ]
    assert [event["prepared"] for event in ben.events(game) if "prepared" in event] == ["plan"] * 2
    assert not [event for event in ada.events(game) if "prepared" in event]
    plan = ok(ben.move(game, play("wollig", target="A", colour="blue")))["plan"]
    assert (plan["running"], plan["stopped"], plan["report"]) == (None, None, [])
    assert (plan["suggested"]["cards"], plan["suggested"]["own_cards"]) == ([play("blue-1")], 1)


def test_it_leaves_a_guard_for_blitzes_and_for_its_player_and_can_be_withdrawn(people, time, game):
    ada, ben = people[:2]
    accept(ben, game)
    ok(ada.move(game, play("red-2")))
    time.stay_up(19)
    assert ok(ben.delete(f"games/{game}/plan/"))["plan"]["running"] is None
    time.stay_up(60)
    assert len(ben.view(game)["hand"]) == 4


def test_a_card_that_its_player_draws_is_theirs_to_lay(people, time, game):
    ada = people[0]
    accept(ada, game)
    ok(ada.move(game, {"type": "draw"}))
    time.stay_up(60)
    assert ada.view(game)["table"]["drawn"] == "red-6"


def test_an_answer_by_hand_leaves_it_running(people, time):
    ada, ben = people[:2]
    game = start_mad([ada, ben], pace="correspondence", hands=HANDS | {"A": "red-zieh-eine red-1"})
    accept(ben, game)
    ok(ada.move(game, play("red-zieh-eine")))
    ok(ben.move(game, {"type": "pass"}))
    time.stay_up(A_TURN)
    assert ben.view(game)["plan"]["done"] == [play("red-6")]


def test_it_is_nobody_elses_news_but_changes_its_players_tag(people, game, monkeypatch):
    ada, ben = people[:2]
    path, told = f"games/{game}/", []
    tags = [{"If-None-Match": player.get(path)["ETag"]} for player in (ada, ben)]
    monkeypatch.setattr(announce, "played", lambda *news, **more: told.append(news))
    accept(ben, game)
    assert [player.get(path, **tag).status_code for player, tag in zip(people, tags, strict=False)] == [
        304,
        200,
    ]
    assert (told, people[2].view(game)["plan"]) == ([], None)


def test_what_is_refused(people, game):
    ada, ben = people[:2]
    accept(ben, game)
    before, path = ben.view(game)["plan"], f"games/{game}/plan/"
    assert refusal(ben.put(path, {"cards": [play("red-2")]})) == (400, "not_offered")
    assert refusal(ben.put(path, [])) == (400, "bad_shape")
    assert ben.view(game)["plan"] == before
    assert refusal(ada.put(f"games/{start_mad([ada, ben])}/plan/", {})) == (409, "not_correspondence")
    ok(ada.act(game, "resign"))
    assert refusal(ben.put(path, {})) == (422, "game_over")
    assert not Seat.objects.filter(plan__isnull=False)


def test_forced_moves_work_in_a_game_without_windows(people, time):
    ada, ben = people[:2]
    position = for_seats(SHITHEAD, 2, hands={"A": "3"}, stock="")
    game = start_game([ada, ben], position, pace="correspondence")
    ok(ada.put("me/orders/", {"forced_moves": True}))
    assert ada.view(game)["orders"]["orders"]["forced_moves"]
    time.stay_up(15)
    assert [event["type"] for event in ada.events(game) if event.get("prepared") == "forced"] == ["picked_up"]


def test_a_card_handed_in_that_does_not_fit_is_reported_until_the_next_move(people, time, game):
    ada, ben = people[:2]
    ok(ben.put(f"games/{game}/ahead/", {"play": play("blue-1")}))
    ok(ada.move(game, play("red-2")))
    time.stay_up(11)
    plan = ben.view(game)["plan"]
    assert plan["dropped"] == [{"why": "unfit", "move": play("blue-1")}]
    assert "didn't fit" in plan["report"][0]
    assert ok(ben.move(game, play("red-3")))["plan"]["report"] == []


def test_going_live_withdraws_plan_and_move_ahead_and_says_so(people, game):
    ben = people[1]
    accept(ben, game)
    ok(ben.put(f"games/{game}/ahead/", {"play": play("red-3")}))
    for player in people[:2]:
        ok(player.put(f"games/{game}/pace/", {"pace": "live"}))
    plan = ben.view(game)["plan"]
    assert (plan["running"], plan["suggested"]) == (None, None)
    assert plan["report"] == [
        "The move that you handed in was withdrawn when the game went live.",
        "Your plan was withdrawn when the game went live.",
    ]


def test_neither_a_plan_nor_a_forced_draw_keeps_the_stand_in_from_one_who_has_vanished(people, time):
    ada, ben = people[:2]
    hands = {"A": "red-6", "B": "yellow-2 yellow-3"}
    game = start_mad([ada, ben], pace="correspondence", hands=hands, pile="red-2", stock="green-5 yellow-4")
    ok(ada.put("me/orders/", {"forced_moves": True}))
    accept(ada, game, own_cards=1)
    time.run(2 * 86400)
    assert ada.view(game)["plan"]["report"] == ["Your plan was withdrawn when your time ran out."]
    ok(ben.move(game, play("yellow-2")))
    time.stay_up(A_TURN)
    assert ada.view(game)["table"]["drawn"] == "yellow-4"
    time.run(2 * 86400)
    assert ada.view(game)["seats"][0]["stand_in"]


def test_a_stand_in_ends_the_plan_and_its_moves_are_marked(people, time):
    ada, ben = people[:2]
    game = start_mad([ada, ben], pace="correspondence", hands=HANDS)
    accept(ada, game, cards=[])
    Seat.objects.filter(letter="A").update(missed_turns=1)
    time.run(2 * 86400)
    ok(ben.move(game, play("red-3")))
    time.stay_up(A_TURN)
    (marked,) = (event for event in ada.events(game) if "prepared" in event)
    assert (marked["prepared"], marked["text"][-30:]) == ("stand_in", "(The computer, in your place.)")
    assert ada.view(game)["plan"]["report"] == ["Your plan was withdrawn when the computer took your seat."]
