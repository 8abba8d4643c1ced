"""A match at the site: a seat that is out of a deal is still in the game."""

import pytest

from games.community.notices.models import Notice, Topic
from games.formats.records import record
from games.formats.records.verify import verify
from games.models import Game
from games.services.lobby import interventions
from tests.support.local import ok, play, refusal, start_game, start_mad, types

MATCH = {"target_score": 100}
LAST_CARD = {"A": "red-1", "B": "green-2 green-3", "C": "green-4 green-5"}


def match(player, game):
    return player.view(game)["table"]["match"]


def end_deal(players, game, time):
    ok(players[0].move(game, play("joker", colour="red")))
    for other in players[1:]:
        ok(other.move(game, {"type": "pass"}))
    time.run(time.until(players[0].view(game)["guard_until"]))


def test_the_table_pauses_between_deals_and_the_openers_get_their_whole_time(people, time):
    ada, *_ = players = people[:3]
    game = start_mad(players, hands=LAST_CARD | {"A": "joker red-1"}, options=MATCH)
    end_deal(players, game, time)
    view = ada.view(game)
    assert (time.until(view["guard_until"]), view["waiting_for"], view["offers"]) == (7.5, [], [])
    assert ada.events(game)[-1]["text"].endswith("(+9).")
    assert refusal(ada.move(game, play("red-1"))) == (422, "next_deal")
    time.run(7.5)
    assert time.left(ada.view(game)) == {"A": 40, "B": 40}


def test_going_out_gives_no_place_no_notice_and_no_rematch(people, time):
    ada, *_ = players = people[:3]
    game = start_mad(players, hands=LAST_CARD, options=MATCH, pace="correspondence", clock={"guard": 0})
    ok(ada.move(game, play("red-1")))
    for other in players[1:]:
        ok(other.move(game, {"type": "pass"}))
    view = ada.view(game)
    assert (view["table"]["out"], view["going_live"]["needed"]) == (["A"], ["A", "B", "C"])
    assert not Game.objects.get(pk=game).seats.exclude(place=None).exists()
    assert not Notice.objects.filter(topic=Topic.OUT).exists()
    assert refusal(ada.act(game, "rematch"))[1] == "still_playing"
    assert ok(ada.act(game, "resign"))["table"]["resigned"] == ["A"]


def out_against_bots(ada, time):
    game = start_mad([ada], bots=2, hands=LAST_CARD, options=MATCH)
    ok(ada.move(game, play("red-1")))
    time.stay_up(3)
    assert ada.view(game)["table"]["out"] == ["A"]
    return game


def test_a_skip_stops_at_the_end_of_the_deal(people, time):
    ada = people[0]
    game = out_against_bots(ada, time)
    assert not Game.objects.get(pk=game).unattended
    view = ok(ada.act(game, "skip"))
    assert (view["table"]["match"]["between"], view["skipping"]) == (True, False)
    assert refusal(ada.act(game, "skip"))[1] == "people_left"
    time.run(7.5)
    time.run(2)
    assert types(ada.events(game))[-1] == "turned_up"


def test_a_player_who_is_withdrawn_while_out_gets_a_stand_in(people, time):
    ada, *others = people[:3]
    game = start_mad([ada, *others], hands=LAST_CARD, options=MATCH)
    ok(ada.move(game, play("red-1")))
    time.run(10)
    interventions.withdraw(ada.user)
    assert ada.view(game)["seats"][0]["stand_in"]
    assert not ok(ada.act(game, "return"))["seats"][0]["stand_in"]


def test_a_plan_and_a_card_handed_in_end_with_their_deal(people, time):
    _, ben, cem = players = people[:3]
    hands = LAST_CARD | {"A": "joker red-1"}
    game = start_mad(players, hands=hands, options=MATCH, pace="correspondence")
    ok(ben.put(f"games/{game}/plan/", ben.view(game)["plan"]["suggested"]))
    ok(cem.put(f"games/{game}/ahead/", {"play": play("green-4")}))
    end_deal(players, game, time)
    assert refusal(ben.put(f"games/{game}/plan/", {}))[1] == "next_deal"
    time.run(8)
    time.run(60)
    assert ben.view(game)["plan"]["report"] == ["Your plan has ended with the deal that it was made for."]
    assert cem.view(game)["plan"]["dropped"] == [{"why": "deal", "move": play("green-4")}]
    assert (match(ben, game)["deal"], types(ben.events(game))[-1]) == (2, "turned_up")


@pytest.fixture
def finished(people, time):
    """A whole match that its only person has left to the computer players."""
    ada = people[0]
    options = {"target_score": 70, "ends_at": "first"}
    game = start_game([ada], bots=3, variant="mad", options=options, pace="correspondence")
    ok(ada.act(game, "resign"))
    while not ok(ada.act(game, "skip"))["result"]:
        pass
    assert match(ada, game)["deal"] > 1
    return ada, game


def test_a_match_has_a_summary_a_replay_and_a_record_that_verifies(finished):
    ada, game = finished
    view = ada.view(game)
    assert view["result"]["points"] == view["table"]["match"]["scores"]
    assert [each["seat"] for each in ok(ada.get(f"games/{game}/summary/"))["placings"]][-1] == "A"
    for after in range(0, view["seq"], 100):
        stored = ok(ada.get(f"games/{game}/replay/?after={after}"))["moves"]
        rebuilt = ok(ada.get(f"games/{game}/positions/?seat=public&after={after}"))["moves"]
        for key in ("match", "dealer", "direction", "stock", "out", "pile", "seats", "weekday"):
            assert [move["table"][key] for move in rebuilt] == [move["table"][key] for move in stored]
    content = ada.get(f"games/{game}/record/").content
    assert verify(record.read(content)).fault is None

    def fault_after(kind, forge):
        forged = record.read(content)
        move = next(move for move in forged.moves if any(event.type == kind for event in move.events))
        forge(move.events, next(event for event in move.events if event.type == kind))
        return verify(forged).fault

    assert "no deal has ended" in fault_after("deal_ended", list.remove)
    assert "shuffled already" in fault_after("deal_began", list.remove)
    assert "deals before" in fault_after("deal_ended", lambda _, end: end.public["scores"].update(B=999))
