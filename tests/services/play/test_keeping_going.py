"""Stand-ins, tables that end or expire, going live, and the cost of a long list of games."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game, Move, Seat
from games.services.lobby import interventions, seating
from games.services.timing import downtime
from tests.support.local import ok, refusal, start_mad, types
from tools.rig.stored_games import copy_rows

DAY = 86400
LIVE, BACK = {"pace": "live"}, {"pace": "correspondence"}


@pytest.fixture
def game(people):
    return start_mad(people[:2], pace="correspondence")


def test_a_stand_in_holds_the_seat_until_its_owner_returns(people, time, game):
    ada, ben, _, _ = people
    for held in (False, True):
        time.run(2 * DAY)
        assert ben.view(game)["seats"][0]["stand_in"] == held
        ok(ben.move(game, {"type": "draw"}))
        seq = ok(ben.move(game, {"type": "pass"}))["seq"]
    assert ok(ada.get("me/waiting/"))["games"] == []
    time.run(2)
    assert ben.events(game, seq)[0]["seat"] == "A"
    assert (ada.view(game)["seats"][0]["stand_in"], ada.view(game)["last_move"]) == (True, 0)
    assert not ok(ada.act(game, "return"))["seats"][0]["stand_in"]
    assert "ada is back." in [event["text"] for event in ben.events(game, seq)]
    assert "You are back." in [event["text"] for event in ada.events(game, seq)]


def test_a_table_with_no_active_people_ends(people, time, game):
    for _ in range(30):
        time.run(2 * DAY)
    result = people[0].view(game)["result"]
    assert (result["ending"], result["winner"]) == ("abandoned", None)
    assert types(people[0].events(game)).count("stood_in") == 2


@pytest.mark.parametrize(("pace", "days"), [("live", 1), ("correspondence", 14)])
def test_a_table_that_never_fills_expires(people, time, pace, days):
    ada = people[0]
    game = ada.open(pace=pace)["id"]
    time.run(days * DAY - 1)
    downtime.resume()
    time.run(DAY)
    assert time.until(ada.view(game)["expires"]) == 1
    time.run(1)
    assert refusal(ada.get(f"games/{game}/")) == (404, "not_found")


def test_all_agree_to_go_live_and_one_switches_back(people, time, game):
    ada, ben, _, _ = people
    path = f"games/{game}/pace/"
    time.run(DAY)
    view = ok(ada.put(path, LIVE))
    assert (view["pace"], view["going_live"]["agreed"]) == ("correspondence", ["A"])
    view = ok(ben.put(path, LIVE))
    assert (view["pace"], time.left(view)) == ("live", {"A": 40})
    time.run(10)
    view = ok(ada.put(path, BACK))
    assert (view["pace"], time.left(view)) == ("correspondence", {"A": DAY - 10})


def test_the_consent_of_someone_who_has_left_does_not_count(people, time, game):
    ok(people[0].put(f"games/{game}/pace/", LIVE))
    time.run(120)
    assert ok(people[1].put(f"games/{game}/pace/", LIVE))["going_live"]["agreed"] == ["B"]


def test_a_missed_turn_switches_back(people, time, game):
    for player in people[:2]:
        ok(player.put(f"games/{game}/pace/", LIVE))
    time.run(40)
    assert time.left(people[0].view(game)) == {"B": 2 * DAY}


def test_only_players_at_a_correspondence_table_choose_its_pace(people, game):
    assert refusal(people[2].put(f"games/{game}/pace/", LIVE)) == (403, "not_seated")
    assert refusal(people[0].put(f"games/{start_mad(people)}/pace/", BACK)) == (409, "not_correspondence")


def test_my_games_takes_two_queries_for_each_further_fifty_games(people):
    ada, ben, _, _ = people
    counts = {}
    ok(ada.get("me/"))  # A token's first use is noted, with one more query.
    for _ in range(3):
        seating.join(ben.user, seating.create_game(ada.user, pace="correspondence", seats=2).pk)
    for copies in (0, 99):
        copy_rows(Game.objects.all(), copies, id="id + 3 * n", invite_code="'copy' || (id + 3 * n)")
        for model in (Seat, Move):
            copy_rows(model.objects.all(), copies, game_id="game_id + 3 * n")
        with CaptureQueriesContext(connection) as queries:
            listed = len(ok(ada.get("me/games/"))["games"])
        counts[listed] = len(queries)
    assert counts[300] == counts[3] + 2 * 5


def test_a_place_that_the_stand_in_has_won_cannot_be_claimed(people, time):
    ada, ben, cem, _ = people
    game = start_mad([ada, ben, cem], hands={"A": "red-6"})
    interventions.withdraw(ada.user)
    for seconds in (2, 11, 0):
        time.run(seconds)
    view = ok(ada.act(game, "return"))
    assert (view["table"]["out"], view["seats"][0]["stand_in"]) == (["A"], True)
