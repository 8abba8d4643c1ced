"""From planning a cup to its champion."""

from itertools import combinations

import pytest

from games.community.competitions.models import Competition
from games.community.notices.models import Topic
from games.models import Game, Variant
from games.workshop import removal
from tests.community.competitions.cups.support import (
    LEAST_NOTICE,
    Cup,
    advance,
    in_an_hour,
    more,
    told,
    wait,
)
from tests.support.groups import found
from tests.support.local import ok, play, refusal
from tests.support.positions import arrange
from tests.support.variants import players_variant


def test_a_live_cup_runs_by_itself_from_its_time_to_its_champion(people, time):
    ada, ben, *_ = people
    cup = Cup([*people, *more(3)], table_size=2, planned_rounds=2)
    assert "starts on" in told(ben, Topic.CUP).headline
    wait(time, LEAST_NOTICE - 900)
    assert "starts at" in told(ben, Topic.CALLED).headline
    assert cup.seen()["phase"] == "planned"

    wait(time, 900)
    call, own = told(ben, Topic.CALLED), cup.seen(ben)["your_table"]
    assert (call.urgent, call.path) == (True, f"/games/{own['game']}/")
    assert time.until(own["come_by"]) == 180
    assert [len(table["seats"]) for table in cup.tables()] == [3, 2, 2]
    cup.play_round()
    assert told(ben, Topic.CALLED) is None
    step = cup.seen()["next"]
    assert (step["step"], time.until(step["time"])) == ("round", 60)

    wait(time, 59)
    assert cup.seen()["dealt_rounds"] == 1
    wait(time, 1)
    tables = [table for each in cup.seen()["rounds"] for table in each["tables"]]
    pairs = [two for table in tables for two in combinations(cup.at(table), 2)]
    assert len(pairs) == len(set(pairs)) == 10
    assert {cup.standings()[seat["name"]] for seat in cup.tables()[0]["seats"]} == {100}
    cup.play_round()

    best = list(cup.standings())[:2]
    wait(time, 60)
    [final] = cup.tables()
    assert {seat["name"] for seat in final["seats"]} == set(best)
    cup.finish(final, [cup.players[name] for name in reversed(best)])
    advance()
    assert cup.seen()["champions"] == [best[1]]
    assert list(cup.standings())[:2] == best[::-1]
    assert "You have won" in told(cup.players[best[1]], Topic.CUP).headline
    assert Game.objects.count() == 7
    assert Competition.objects.get().due is None
    assert refusal(cup.enter(ada)) == (409, "competition_over")


def test_by_correspondence_a_round_follows_at_once(people):
    cup = Cup(people, pace="correspondence", table_size=2)
    cup.start()
    assert not told(people[1], Topic.CALLED).urgent
    cup.play_round()
    assert cup.seen()["rounds"][-1]["final"]
    assert people[0].view(cup.tables()[0]["game"])["occasion"]["final"]


def test_starting_twice_deals_once_and_cuts_a_break_short(people):
    cup = Cup(people)
    assert cup.start()["rounds"] == cup.start()["rounds"]
    cup.play_round()
    assert cup.start()["dealt_rounds"] == 2


def test_with_too_few_players_it_waits_and_is_then_called_off(people, time):
    ada, ben, cem, _ = people
    short, rescued = Cup([ada]), Cup([ben], others=[cem])
    assert refusal(ada.post(f"{short.path}start/")) == (409, "too_few_players")
    wait(time, LEAST_NOTICE)
    step = short.seen()["next"]
    assert (step["step"], time.until(step["time"])) == ("end", 600)
    ok(rescued.enter(cem))
    advance()
    assert rescued.seen()["phase"] == "running"
    wait(time, 600)
    assert (short.seen()["phase"], short.seen()["too_few"]) == ("cancelled", True)
    assert told(ada, Topic.CUP).lines == ["There were too few players."]


def test_byes_go_round_where_the_variant_forces_them(people):
    variant = players_variant(people[0].user, "mad")
    Variant.objects.filter(pk=variant.pk).update(definition=variant.definition | {"max_seats": 2})
    cup = Cup(people[:3], variant=variant.name, planned_rounds=3, pace="correspondence")
    cup.start()
    for _ in range(3):
        cup.play_round()
    assert sorted(name for each in cup.seen()["rounds"] for name in each["byes"]) == ["ada", "ben", "cem"]
    assert sum(cup.standings().values()) == 600


def test_members_join_late_but_not_for_the_final(people):
    ada, ben, cem, dot = people
    cup = Cup([ada, ben], others=[cem, dot], planned_rounds=2, pace="correspondence")
    cup.start()
    ok(cup.enter(cem))
    cup.play_round()
    assert len(cup.tables()[0]["seats"]) == 3
    assert not cup.seen(dot)["may_enter"]
    assert refusal(cup.enter(dot)) == (409, "already_started")


def test_a_removed_variant_gives_way_to_the_usual_one(people):
    variant = players_variant(people[0].user, "mad")
    cup = Cup(people, variant=variant.name, pace="correspondence")
    cup.start()
    removal.remove(variant)
    cup.play_round()
    assert people[0].view(cup.tables()[0]["game"])["variant"]["name"] == "mad"


@pytest.mark.parametrize(
    "wrong",
    [
        {"planned_rounds": 0},
        {"planned_rounds": 10},
        {"table_size": 1},
        {"name": "a\nb"},
        {"starts": "2025-01-01T12:00:00Z"},
    ],
)
def test_a_refusal_names_its_key(people, wrong):
    group = found(people[0].user)
    answer = people[0].post(f"groups/{group.pk}/cups/", {"name": "Cup", "starts": in_an_hour()} | wrong)
    assert (answer.status_code, answer.json()["field"]) == (400, *wrong)


def test_a_key_plans_one_cup(people):
    path, body = f"groups/{found(people[0].user).pk}/cups/", {"name": "Cup", "starts": in_an_hour()}
    first, again = (ok(people[0].post(path, body, {"Idempotency-Key": "k"})) for _ in range(2))
    assert first == again
    assert len(ok(people[0].get(path))["cups"]) == 1


def test_a_planned_cup_is_moved_and_a_running_one_only_cancelled(people, time):
    ada, ben, *_ = people
    cup = Cup(people)
    wait(time, 1800)
    ok(ada.patch(cup.path, {"starts": in_an_hour(), "planned_rounds": 2}))
    wait(time, 1800)
    assert (cup.seen()["phase"], cup.seen()["planned_rounds"]) == ("planned", 2)
    cup.start()
    assert refusal(ada.patch(cup.path, {"planned_rounds": 3})) == (409, "already_started")
    assert ok(ada.post(f"{cup.path}cancel/"))["champions"] == []
    assert "called off" in told(ben, Topic.CUP).headline
    assert told(ben, Topic.CALLED) is None


def test_a_game_that_is_played_out_earns_by_place(people):
    cup = Cup(people[:3], variant="shithead", clock={"guard": 0})
    cup.start()
    [table] = cup.tables()
    by_seat = [cup.players[seat["name"]] for seat in table["seats"]]
    arrange(table["game"], {"hands": {"A": "5", "B": "6", "C": "7 8"}, "pile": "3", "direction": "clockwise"})
    ok(by_seat[0].move(table["game"], play("5")))
    advance()
    assert [cup.standings()[player.user.username] for player in by_seat] == [100, 50, 0]
    file = people[1].get(f"{cup.path}standings.csv").content.decode("utf-8-sig").splitlines()
    assert file[:2] == [
        "Place,Player,Points,Opponents,Wins,Games,Finalist",
        f"1,{by_seat[0].user.username},100.00,25.00,1,1,0",
    ]
