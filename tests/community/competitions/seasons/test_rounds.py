"""What a season does by itself, and how it scores."""

from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import OperationalError

from games.community.competitions import tasks
from games.community.competitions.models import Competition, Round
from games.community.competitions.seasons import planner
from games.community.privacy import deletion
from games.formats.records import record, verify
from games.models import Game, Seat, Variant
from games.services import signals
from games.services.lobby import interventions
from games.workshop import removal
from tests.community.competitions.seasons.support import DAY, League
from tests.support.local import ok, refusal
from tests.support.variants import edit_variant, make_variant, players_variant

EVERYBODY = ["ada", "ben", "cem", "dot"]


def test_a_slow_game_does_not_hold_up_the_next_round(people, time):
    league = League(people, time, planned_rounds=3)
    assert league.wait(6.99)["dealt_rounds"] == 1
    assert league.wait(0.01)["dealt_rounds"] == 2
    assert [(game.pace, game.rated, game.size) for game in league.running()] == [
        ("correspondence", False, 4)
    ] * 2


def test_the_first_seat_deals_and_the_record_says_so(people, time):
    league = League(people[:2], time)
    (game,) = league.running()
    started = people[0].events(game.pk)[0]
    assert (started["dealer"], started["deals_as"]) == ("A", "turn")
    league.finish("ada", "ben")
    written = people[0].get(f"games/{game.pk}/record/").content
    assert "in turn" in verify.verify(record.read(written)).dealer


def test_resigning_before_any_move_loses_the_game(people, time):
    league = League(people[:2], time, planned_rounds=1)
    season = league.finish("ben", "ada")
    assert (season["phase"], season["champions"]) == ("finished", ["ben"])
    assert league.points() == {"ben": 100, "ada": 0}
    assert season["rounds"][0]["tables"][0]["state"] == "played"


def test_a_late_joiner_plays_from_the_next_round_and_a_pause_sits_out(people, time):
    _ada, ben, cem, dot = people
    league = League(people, time, players=["ada", "Ben", "cem"], planned_rounds=3)
    assert ok(dot.put(f"{league.path}entry/", {}))["you"] == "playing"
    assert ok(ben.put(f"{league.path}entry/", {"state": "paused"}))["you"] == "paused"
    assert league.wait()["dealt_rounds"] == 1
    league.wait(7)
    assert league.tables() == [["ada", "cem", "dot"]]
    ok(ben.put(f"{league.path}entry/", {}))
    ok(cem.post("me/vacation/", {"days": 8}))
    league.wait(7)
    assert league.tables() == [["ada", "ben", "dot"]]


def test_nobody_joins_after_the_last_deal(people, time):
    league = League(people, time, players=["ada", "ben"], planned_rounds=1)
    assert refusal(people[2].put(f"{league.path}entry/", {})) == (409, "all_rounds_dealt")


@pytest.mark.parametrize("how", ["withdraws", "leaves the group"])
def test_the_running_game_of_one_who_goes_still_counts(people, time, how):
    league, dot = League(people, time), people[3]
    if how == "withdraws":
        assert dot.delete(f"{league.path}entry/").status_code == 204
    else:
        league.group.members.filter(user=dot.user).delete()
        signals.member_left.send(league.group, user=dot.user)
    first = league.finish("dot", "ada", "ben", "cem")["standings"][0]
    assert (first["name"], first["state"], first["points"]) == ("dot", "withdrawn", 100)
    league.wait(7)
    assert league.tables() == [EVERYBODY[:3]]


def test_the_suspended_sit_out_and_the_limit_of_games_holds_nobody_up(people, time, settings):
    settings.MAX_UNFINISHED_GAMES = 1
    league = League(people, time)
    people[3].user.is_active = False
    people[3].user.save()
    league.wait(7)
    assert league.tables() == [EVERYBODY[:3]]


def test_where_tables_do_not_add_up_one_plays_twice_for_the_average(people, time):
    make_variant("duel", max_seats=2)
    league = League(people[:3], time, variant="duel", planned_rounds=1)
    (twice,) = set.intersection(*map(set, league.tables()))
    best, last = (name for name in EVERYBODY[:3] if name != twice)
    league.finish(best, twice, last)
    assert league.points() == {best: 100, twice: 50, last: 0}


def test_a_stopped_game_keeps_the_places_that_were_certain(people, time):
    league = League(people, time, planned_rounds=1)
    (game,) = league.running()
    ok(people[3].act(game.pk, "resign"))
    interventions.stop(game.pk)
    Seat.objects.filter(user=people[1].user).update(place=1)
    assert league.wait()["champions"] == ["ben"]
    assert league.points() == {"ben": 100, "ada": 50, "cem": 50, "dot": 0}
    assert league.view()["standings"][0]["wins"] == 1


def test_an_erased_game_is_a_draw(people, time):
    league = League(people[:2], time, planned_rounds=1)
    Game.objects.all().delete()
    assert league.wait()["champions"] == ["ada", "ben"]
    assert league.points() == {"ada": 50, "ben": 50}


def test_a_game_that_everybody_abandons_earns_nothing(people, time):
    league = League(people[:2], time, planned_rounds=1)
    for _ in range(12):
        time.run(2 * DAY)
    season = league.wait()
    assert Game.objects.get().result["ending"] == "abandoned"
    assert (season["phase"], season["champions"], league.points()) == ("finished", [], {"ada": 0, "ben": 0})


def test_a_last_game_that_drags_on_is_scored_as_it_stands(people, time):
    league = League(people[:2], time, planned_rounds=1)
    assert time.until(league.wait(89)["closes"]) == DAY
    assert league.wait(1)["champions"] == ["ada", "ben"]
    assert league.finish("ben", "ada")["champions"] == ["ada", "ben"]


def test_ties_go_by_wins_and_then_by_the_games_between_them(people, time):
    league = League(people, time, table_size=2, planned_rounds=3)
    beats = {"ada": "cem dot", "ben": "ada cem", "cem": "dot", "dot": "ben"}
    by_name = dict(zip(EVERYBODY, people, strict=True))
    for _ in range(3):
        for game, (one, other) in zip(league.running(), league.tables(), strict=True):
            ok(by_name[other if other in beats[one] else one].act(game.pk, "resign"))
        season = league.wait(7)
    assert [(row["place"], row["name"]) for row in season["standings"]] == [
        *((1, "ben"), (2, "ada"), (3, "cem"), (4, "dot"))
    ]

    league = League(people[:2], time, planned_rounds=2)
    league.finish("ben", "ada")
    league.wait(7)
    assert league.finish("ada", "ben")["champions"] == ["ada", "ben"]


def test_a_win_counts_for_more_than_two_draws(people, time):
    league = League(people[:3], time, players=["ada", "ben"], planned_rounds=3)
    for _ in range(2):
        interventions.stop(league.running()[0].pk)
        if league.view()["dealt_rounds"] == 2:
            ok(people[0].put(f"{league.path}entry/", {"state": "paused"}))
            ok(people[2].put(f"{league.path}entry/", {}))
        league.wait(7)
    assert league.finish("cem", "ben")["champions"] == ["cem"]
    assert league.points() == {"cem": 100, "ada": 100, "ben": 100}


def test_a_champion_stays_through_a_new_name_and_a_deletion(people, time):
    league, ben = League(people[:2], time, planned_rounds=1), people[1].user
    league.finish("ben", "ada")
    ben.username = "benno"
    ben.save()
    assert league.view()["champions"] == ["benno"]
    deletion.delete(ben)
    (listed,) = ok(people[0].get(f"groups/{league.group.pk}/seasons/"))["seasons"]
    assert listed["champions"] == ["Former player"]


def test_with_too_few_players_a_round_is_put_off_day_by_day(people, time):
    league = League(people, time, players=["ada"])
    season = league.view()
    assert (season["short_of_players"], time.until(season["next_round"])) == (True, DAY)
    ok(people[1].put(f"{league.path}entry/", {}))
    assert league.wait()["dealt_rounds"] == 0
    season = league.wait(1)
    assert (season["short_of_players"], time.until(season["next_round"])) == (False, 6 * DAY)

    league.finish("ben", "ada")
    people[0].delete(f"{league.path}entry/")
    league.wait(6)
    assert league.wait(34)["phase"] == "running"
    assert league.wait(1)["champions"] == ["ben"]


def test_an_edited_or_deleted_variant_is_played_as_it_was_chosen(people, time):
    variant = players_variant(people[1].user, hand_size=3)
    league = League(people, time, variant=variant.name)
    edit_variant(variant, hand_size=4)
    league.wait(7)
    removal.delete(variant)
    assert not league.wait(7)["terms"]["variant_replaced"]
    assert [game.rules.hand_size for game in league.running()] == [3, 3, 3]


@pytest.mark.parametrize("end", [removal.delete, removal.remove])
def test_a_variant_that_is_gone_leaves_no_words_and_the_usual_one_is_played(people, time, end):
    variant = players_variant(people[1].user, "shithead")
    league = League(people, time, variant=variant.name, starts=(time.now + timedelta(days=1)).isoformat())
    end(variant)
    assert league.wait(1)["terms"]["variant_replaced"]
    assert league.running()[0].variant == Variant.objects.get(name="shithead")
    assert "Our rules" not in str(Competition.objects.get().definition)


def test_a_season_that_fails_is_left_alone_for_a_while_and_holds_up_no_other(
    people, time, monkeypatch, caplog
):
    broken, sound = League(people[:3], time), League(people, time)
    plan = planner.plan
    with monkeypatch.context() as patch:
        patch.setattr(
            planner, "plan", lambda players, *more: plan(players, *more) if len(players) == 4 else 1 / 0
        )
        time.skip(7 * DAY)
        for _ in range(3):
            tasks.advance()
            time.skip(2)
    assert len(caplog.records) == 1
    assert Round.objects.filter(competition=sound.id).count() == 2
    assert broken.wait()["dealt_rounds"] == 1
    assert broken.wait(5 / 24 / 60)["dealt_rounds"] == 2


def test_a_busy_database_holds_a_season_up_for_seconds_only(people, time, monkeypatch):
    league = League(people, time)
    with monkeypatch.context() as patch:
        patch.setattr(planner, "plan", Mock(side_effect=OperationalError("database is locked")))
        assert league.wait(7)["dealt_rounds"] == 1
    assert league.wait(10 / DAY)["dealt_rounds"] == 2


def test_the_task_takes_two_queries_while_nothing_is_due(people, time, django_assert_num_queries):
    League(people, time)
    with django_assert_num_queries(2):
        tasks.advance()
