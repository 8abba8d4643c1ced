"""A live game is paused by agreement."""

import pytest

from accounts.models import User
from games.formats.records.record import read
from games.formats.records.verify import verify
from games.models import Game
from games.services import kept
from games.services.timing import downtime
from tests.community.notices.support import signed_in
from tests.support.groups import found
from tests.support.local import ok, play, refusal, start_game, start_mad, types

HOUR = 3600


def ask(player, game):
    return player.put(f"games/{game}/pause/", {})


def ready(player, game):
    return player.delete(f"games/{game}/pause/")


def pause(game, *players):
    view = [ok(ask(player, game)) for player in players][-1]
    assert view["paused"]
    return view


def resume(time, game, *players):
    for player in players:
        ok(ready(player, game))
    time.run(5)


def test_all_people_agree_and_the_clock_comes_back_as_it_stood(people, time):
    ada, ben, cem, _ = people
    game = start_mad([ada, ben], bots=1)
    time.run(10)
    asked = ok(ask(ada, game))
    assert (asked["paused"], asked["pause"]["needed"], asked["pause"]["agreed"]) == (False, ["A", "B"], ["A"])
    time.run(5)
    view = pause(game, ben)
    assert (time.until(view["pause"]["until"]), view["pause"]["standing"][0]["seconds_left"]) == (HOUR, 25)
    time.run(600)
    assert (
        ada.view(game)["offers"] == ada.view(game)["waiting_for"] == ok(ada.get("me/waiting/"))["games"] == []
    )
    assert refusal(ada.move(game, play("red-5"))) == (409, "paused")
    assert ok(ada.get(f"games/{game}/hints/"))["hints"]["red-5"]["code"] == "paused"
    assert ok(cem.get("games/running/"))["games"][0]["paused"]
    assert "Paused" in signed_in(ada).get("/games/").text
    ok(ready(ada, game))
    assert time.until(ok(ready(ben, game))["pause"]["until"]) == 5
    time.run(4)
    assert refusal(ada.move(game, play("red-5"))) == (409, "paused")
    time.run(1)
    view = ada.view(game)
    assert (view["pause"], view["at"], time.left(view)) == (None, asked["at"], {"A": 25})
    assert types(cem.events(game))[-2:] == ["paused", "resumed"]
    assert len(ok(ada.get("me/waiting/"))["games"]) == 1
    ok(ada.move(game, play("red-5")))


def test_windows_and_computer_players_stand_still(people, time):
    ada = people[0]
    game = start_mad([ada], bots=1, clock={"guard": 4})
    ok(ada.move(game, play("red-5"), key="once"))
    sent_at = Game.objects.get(pk=game).moves.last().sent["at"]
    time.run(1)
    seq = pause(game, ada)["seq"]
    assert ok(ada.move(game, play("red-5", at=sent_at), key="once"))["seq"] == seq
    assert ok(ada.put(f"games/{game}/hold/", {}))["held_until"] is None
    time.run(100)
    resume(time, game, ada)
    view = ada.view(game)
    assert (view["seq"], time.until(view["guard_until"])) == (seq + 1, 3)
    time.stay_up(3)
    assert ada.view(game)["seq"] > seq + 1


def test_a_proposal_is_declined_or_lapses_and_is_not_made_again_at_once(people, time):
    ada, ben, *_ = people
    game = start_mad([ada, ben], clock={"turn": 600})
    ok(ask(ada, game))
    assert ok(ready(ben, game))["pause"] is None
    assert refusal(ask(ada, game)) == (429, "rate_limited")
    ok(ask(ben, game))
    tag = ada.get(f"games/{game}/")["ETag"]
    time.run(60)
    assert ok(ada.get(f"games/{game}/", **{"If-None-Match": tag}))["pause"] is None
    assert not ok(ask(ada, game))["paused"]


def test_one_who_is_ready_waits_two_minutes_at_most(people, time):
    ada, ben, *_ = people
    game = start_mad([ada, ben])
    pause(game, ada, ben)
    ok(ready(ben, game))
    time.run(119)
    assert pause(game, ada)["pause"]["ready"] == ["B"]
    time.run(1)
    assert time.left(ada.view(game)) == {"A": 40}


@pytest.mark.parametrize(("rated", "allowed"), [(False, HOUR), (True, 600)])
def test_all_pauses_together_have_a_limit(people, time, rated, allowed):
    ada, ben, *_ = people
    game = start_game([ada, ben], variant="mad", rated=rated)
    pause(game, ada, ben)
    time.run(95)
    resume(time, game, ada, ben)
    assert time.until(pause(game, ada, ben)["pause"]["until"]) == allowed - 100
    time.run(allowed - 100)
    assert not ada.view(game)["paused"]
    assert refusal(ask(ada, game)) == (409, "no_pause_left")


def test_a_cup_s_table_has_the_shorter_limit(people, time):
    ada, ben, *_ = people
    game = start_game([ada, ben], group=found(ada.user, ben.user).pk)
    Game.objects.filter(pk=game).update(occasion={"kind": "cup", "id": 1, "round": 1})
    kept.forget(game)
    assert time.until(pause(game, ada, ben)["pause"]["until"]) == 600


def test_a_restart_keeps_the_pause_and_takes_nothing_from_it(people, time):
    ada, ben, *_ = people
    game = start_mad([ada, ben])
    time.run(15)
    pause(game, ada, ben)
    downtime.resume()
    time.skip(2 * HOUR)
    kept.forget(game)
    downtime.resume()
    assert time.until(ada.view(game)["pause"]["until"]) == HOUR
    for player in (ada, ben):
        ok(ready(player, game))
    time.stay_up(5)
    assert time.left(ada.view(game)) == {"A": 25}


def test_who_resigns_has_no_say_and_the_next_clock_stands_too(people, time):
    ada, ben, cem, dot = people
    game = start_mad([ada, ben, cem, dot])
    for player in (ada, ben, cem):
        ok(ask(player, game))
    assert ok(dot.act(game, "resign"))["paused"]
    assert refusal(ready(dot, game)) == (422, "not_playing")
    time.run(300)
    ok(ada.act(game, "resign"))
    time.run(300)
    resume(time, game, ben, cem)
    assert time.left(ben.view(game)) == {"B": 40}
    pause(game, ben, cem)
    assert ok(ben.act(game, "resign"))["pause"] is None


def test_a_record_with_a_pause_verifies(people, time):
    ada = people[0]
    game = start_game([ada], bots=1)
    pause(game, ada)
    resume(time, game, ada)
    ok(ada.act(game, "resign"))
    assert verify(read(ada.get(f"games/{game}/record/").content)).fault is None


def test_a_latecomer_sits_down_in_a_pause_and_is_waited_for(people, time):
    ada, ben, *_ = people
    game = start_mad([ada], bots=1, turn="B")
    link = pause(game, ada)["late_invite"]
    time.run(300)
    ok(ben.act(game, "take-seat", {"invite": link.split("/")[-2]}))
    assert time.until(ok(ready(ada, game))["pause"]["until"]) == 120
    resume(time, game, ben)
    assert time.left(ben.view(game)) == {"B": 40}


def test_a_bot_account_has_no_say_beside_a_person(people):
    ada, ben, *_ = people
    User.objects.filter(pk=ben.user.pk).update(is_bot=True)
    game = start_mad([ada, ben])
    pause(game, ada)
    assert refusal(ready(ben, game)) == (409, "people_only")


def test_going_back_to_correspondence_ends_a_pause(people, time):
    ada, ben, *_ = people
    game = start_mad([ada, ben], pace="correspondence")
    before = time.left(ada.view(game))
    assert refusal(ask(ada, game)) == (409, "not_live")
    for player in (ada, ben):
        ok(player.put(f"games/{game}/pace/", {"pace": "live"}))
    pause(game, ada, ben)
    time.run(300)
    view = ok(ben.put(f"games/{game}/pace/", {"pace": "correspondence"}))
    assert (view["paused"], time.left(view)) == (False, before)


def test_a_look_through_the_cards_ends_before_the_pause_begins(people, time):
    ada, ben, *_ = people
    game = start_mad([ada, ben], hands={"B": "na-gut blue-1"})
    ok(ada.move(game, play("red-gib-zwei", target="B")))
    ok(ben.move(game, play("na-gut", verb="blitz", colour="blue")))
    time.run(10)
    ok(ben.move(game, {"type": "look"}))
    assert ada.view(game)["table"]["phase"] == "look"
    assert [ok(ask(player, game))["paused"] for player in (ada, ben)] == [False, False]
    while not ada.view(game)["paused"]:
        assert ada.view(game)["table"]["phase"] == "look"
        time.run(1)
    assert not ben.view(game)["table"]["look"]
