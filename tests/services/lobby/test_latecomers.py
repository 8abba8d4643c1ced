"""A latecomer takes over a computer player's seat."""

import json

import pytest
from django.test import Client

from games.community.privacy import export
from games.community.results.models import Place
from games.formats.records.record import read
from games.formats.records.verify import verify
from games.models import Game, Seat
from games.services import kept
from games.services.play import computers
from tests.guests.support import LocalGuest, ask_to_be_guest, guest_names, who
from tests.support.groups import found
from tests.support.local import begin, ok, play, refusal, start_game, start_mad, types


def code(game_id):
    return Game.objects.get(pk=game_id).invite_code


def take(player, game_id, **body):
    return player.act(game_id, "take-seat", {"invite": code(game_id), **body})


def test_a_latecomer_gets_the_hand_and_everybody_is_told(people):
    ada, ben, *_ = people
    game = start_mad([ada], bots=2)
    before = ada.view(game)
    assert [seat["can_be_taken"] for seat in before["seats"]] == [False, True, True]
    view = ok(ben.act(game, "take-seat", {"invite": before["late_invite"].split("/")[-2], "seat": "C"}))
    assert (view["you"], sorted(view["hand"])) == ("C", ["red-3", "red-5", "yellow-1", "yellow-2"])
    seat = ada.view(game)["seats"][2]
    assert (seat["name"], seat["bot"], seat["level"], seat["can_be_taken"]) == ("ben", False, None, False)
    assert seat["taken_over"] == {"seq": view["seq"], "computer": "Robo Rita"}
    texts = [player.events(game)[-1]["text"] for player in (ada, ben)]
    assert texts == ["ben takes over from Robo Rita.", "You take over from Robo Rita."]
    assert [each["id"] for each in ok(ben.get("me/games/"))["games"]] == [game]
    assert ok(take(ben, game))["seq"] == ok(take(ben, game, seat="C"))["seq"] == view["seq"]
    assert refusal(take(ben, game, seat="B")) == (409, "already_seated")


def test_strangers_only_watch(people):
    ada, ben, *_ = people
    public, private = start_game([ada], bots=1), start_game([ada], bots=1, private=True)
    assert refusal(ben.act(public, "take-seat", {"invite": "guessed"})) == (403, "not_invited")
    assert refusal(ben.act(private, "take-seat")) == (404, "not_found")
    assert ben.view(public)["late_invite"] is None
    ok(ben.post(f"invites/{code(private)}/"))
    assert ok(ben.act(private, "take-seat"))["you"] == "B"


def test_the_removed_the_blocked_and_the_busy_stay_out(people, settings):
    ada, ben, cem, dot = people
    game = ada.open(seats=4, bots=1)["id"]
    ok(ben.act(game, "join"))
    ok(ada.delete(f"games/{game}/seats/B/"))
    assert refusal(take(dot, game)) == (409, "not_started")
    ok(ada.act(game, "start"))
    ada.put("me/blocks/cem/", {})
    dot.open()
    settings.MAX_UNFINISHED_GAMES = 1
    codes = [refusal(take(player, game))[1] for player in (ben, cem, dot)]
    assert codes == ["removed", "not_admitted", "too_many_games"]


@pytest.mark.parametrize("fields", [{"rated": True}, {"occasion": {"kind": "cup", "id": 1}}], ids=str)
def test_nobody_joins_a_contest_late(people, fields):
    ada, ben, *_ = people
    game = start_game([ada], bots=1)
    Game.objects.filter(pk=game).update(**fields)
    kept.forget(game)
    assert refusal(take(ben, game)) == (409, "no_seat_to_take")
    assert ada.view(game)["late_invite"] is None


def test_only_a_computer_s_own_seat_is_taken_once_and_by_nobody_who_had_one(people):
    ada, ben, cem, dot = people
    game = start_mad([ada, ben], bots=2)
    Seat.objects.filter(game=game, letter="A").update(held_by_computer=True)
    kept.forget(game)
    assert refusal(take(cem, game, seat="A")) == (409, "no_seat_to_take")
    assert refusal(take(cem, game, seat="x")) == (400, "bad_request")
    ok(take(cem, game, seat="C"))
    assert refusal(take(dot, game, seat="C")) == (409, "no_seat_to_take")
    ok(ben.act(game, "resign"))
    assert refusal(take(ben, game)) == (409, "already_seated")
    assert ok(take(dot, game))["you"] == "D"


def test_a_computer_that_is_out_has_no_seat_to_give(people, time):
    ada, ben, *_ = people
    game = start_mad([ada], bots=2, hands={"B": "red-2"}, turn="B", clock={"answer": 1})
    while not ada.view(game)["table"]["out"]:
        time.run(1)
    assert ada.view(game)["table"]["out"] == ["B"]
    assert refusal(take(ben, game, seat="B")) == (409, "no_seat_to_take")
    assert ok(take(ben, game))["you"] == "C"


def test_the_computer_s_pending_move_is_dropped_and_the_clock_is_full(people, time):
    ada, ben, *_ = people
    game = start_mad([ada], bots=1, turn="B")
    ok(ada.put(f"games/{game}/hold/", {}))
    time.run(30)
    view = ok(take(ben, game))
    assert (time.left(view), view["held_until"]) == ({"B": 40}, None)
    time.run(39)
    assert ben.view(game)["seq"] == view["seq"]
    ok(ben.move(game, play("red-2")))


@pytest.mark.parametrize("pace", ["live", "correspondence"])
def test_earlier_moves_show_what_an_onlooker_saw_and_name_the_computer(people, time, pace):
    ada, ben, cem, _ = people
    game = start_game([ada], bots=2, variant="mad", pace=pace, clock={"turn": 1, "answer": 1, "guard": 0})
    time.stay_up(2)
    routes = ("events/", "replay/", "positions/")
    watched = [ok(cem.get(f"games/{game}/{route}")) for route in routes]
    view = ok(take(ben, game, seat="B"))
    events, replay, positions = (ok(ben.get(f"games/{game}/{route}")) for route in routes)
    assert events["events"][:-1] == watched[0]["events"]
    assert any("Robo Kurt" in event["text"] for event in watched[0]["events"])
    assert (replay["moves"][:-1], positions["moves"][:-1]) == (watched[1]["moves"], watched[2]["moves"])
    assert positions["moves"][-1]["hand"] == view["hand"]


def test_the_record_says_since_when_and_verifies(people, time):
    ada, ben, *_ = people
    game = start_game([ada], bots=1, variant="mad")
    since = ok(take(ben, game))["seq"]
    ok(ada.act(game, "resign"))
    answer = ben.get(f"games/{game}/record/")
    assert answer.json()["seats"] == [
        {"seat": "A", "name": "ada", "bot": False},
        {"seat": "B", "name": "ben", "bot": False, "since": since},
    ]
    assert verify(read(answer.content)).fault is None
    assert ok(ben.get(f"games/{game}/positions/"))["moves"][0]["hand"]
    assert refusal(take(people[2], game)) == (409, "no_seat_to_take")


def test_a_member_needs_no_link_and_counts_like_the_computer(people):
    ada, ben, cem, dot = people
    group = found(*(player.user for player in people))
    game = begin(start_game([ada, ben], bots=2, group=group.pk))
    Seat.objects.filter(game=game, user=None).update(last_move=0)
    for player in (cem, dot):
        ok(player.act(game, "take-seat"))
    for player in (dot, ada, ben):
        view = ok(player.act(game, "resign"))
    assert (view["result"]["winner"], view["void"]) == ("C", None)
    places = Place.objects.values_list("player__user__username", "won", "shuffles")
    assert sorted(places) == [("ada", False, False), ("ben", False, False)]


def test_a_latecomer_brings_their_own_losses_and_is_in_the_rematch(people):
    ada, ben, *_ = people
    first = begin(start_game([ada], bots=1))
    ok(ada.act(first, "resign"))
    second = ok(ada.act(first, "rematch"))["id"]
    Seat.objects.filter(game=second, user=None).update(earlier_losses=5)
    assert ok(take(ben, second))["series"]["losses"] == {"A": 1, "B": 0}
    ok(ada.act(second, "resign"))
    ok(ada.act(second, "rematch"))
    assert [seat["name"] for seat in ok(ben.act(second, "rematch"))["seats"]] == ["ada", "ben"]


def test_a_guest_of_the_api_takes_over_only_if_asked_to(people):
    game = start_game(people[:1], bots=1)
    assert refusal(ask_to_be_guest(invite=code(game))) == (409, "already_started")
    assert guest_names() == []
    assert types(LocalGuest(invite=code(game), take_seat=True).events(game))[-1] == "took_over"
    assert refusal(ask_to_be_guest("Hugo", invite=code(game), take_seat=True)) == (409, "already_started")


def test_the_link_offers_a_visitor_one_seat(people):
    game = start_game(people[:1], bots=2)
    link, browser = people[0].view(game)["late_invite"], Client()
    stale = browser.post(link, {"name": "Gina"}).text
    assert "already started" in stale
    assert 'name="late"' in stale
    assert guest_names() == []
    assert browser.post(link, {"name": "Gina", "late": "1"})["Location"] == f"/games/{game}/"
    assert who(browser) == "Gina"
    browser.post("/accounts/logout/")
    assert "Go on as" in browser.get(link).text
    browser.post(link, {"name": "Hugo", "late": "1"})
    assert guest_names() == ["Gina"]


def test_what_the_computer_saw_through_na_gut_is_in_no_route_or_download(people, time, monkeypatch):
    ada, ben, *_ = people
    script, seen = [play("na-gut", verb="blitz", colour="blue"), {"type": "look"}], []

    def decide(game, seat, table, *rest):
        seen.append(view := table.view("B"))
        verbs = [offer["move"]["type"] for offer in view["offers"]]
        return script.pop(0) if script and script[0]["type"] in verbs else None

    monkeypatch.setattr(computers, "decide", decide)
    game = start_mad([ada], bots=1, hands={"B": "na-gut blue-1"})
    ok(ada.move(game, play("red-gib-zwei", target="B")))
    time.stay_up(25)
    assert not script
    assert "red-zieh-eine" in str(seen)
    ok(take(ben, game))
    routes = ("", "hints/", "events/", "replay/", "positions/", "positions/?seat=B")
    answers = [ok(ben.get(f"games/{game}/{route}")) for route in routes]
    download = json.loads(b"".join(export.document(ben.user)))
    assert "red-zieh-eine" not in str([answers, download])
    assert download["games"][0]["moves"] == []
    assert refusal(ben.get(f"games/{game}/record/")) == (409, "not_over")


def test_a_deleted_latecomer_leaves_a_stand_in_and_no_name(people):
    ada, ben, cem, _ = people
    game = start_mad([ada], bots=1)
    ok(take(ben, game))
    ben.user.delete()
    assert ada.events(game)[-2]["text"] == "Former player takes over from Robo Rita."
    assert ada.view(game)["seats"][1]["stand_in"]
    assert refusal(take(cem, game)) == (409, "no_seat_to_take")
