"""Nobody can stall a cup by staying away."""

import pytest

from games.community.notices.models import Topic
from games.community.privacy import deletion
from games.models import Game, Seat
from games.services import signals
from games.services.lobby import interventions
from tests.community.competitions.cups.support import Cup, advance, more, results, started, told, wait
from tests.support.local import ok, types

DAY = 24 * 3600
ABSENT_OF_FOUR = (4, 0, True)


def test_the_others_play_on_after_the_grace_and_the_absent_can_come_back(people, time):
    ada, ben, cem, dot = people
    cup, game = started(people, planned_rounds=3, clock={"turn": 10})
    wait(time, 179)
    assert types(ada.events(game)).count("timed_out") == 0
    for player in (ada, ben):
        player.view(game)
    wait(time, 4)
    assert types(ada.events(game)).count("forfeited") == 2
    assert cup.seen(cem)["you"] == "paused"
    assert cup.seen(cem)["your_table"] is None

    ok(ben.act(game, "resign"))
    advance()
    expected = {"ada": (1, 100, False), "ben": (4, 0, False), "cem": ABSENT_OF_FOUR, "dot": ABSENT_OF_FOUR}
    assert results(cup.tables()[0]) == expected
    ok(cup.enter(dot))
    wait(time, 60)
    assert cup.at(cup.tables()[0]) == [ada, ben, dot]


def test_whoever_is_alone_wins_the_table_and_after_a_wait_the_cup(people, time):
    ada, ben, *_ = people
    cup, game = started([ada, ben], planned_rounds=3)
    ben.view(game)
    wait(time, 180)
    assert results(cup.tables()[0]) == {"ben": (1, 100, False), "ada": (2, 0, True)}
    assert cup.seen()["next"]["step"] == "end"
    wait(time, 600)
    assert (cup.seen()["champions"], cup.seen()["too_few"]) == (["ben"], True)


def test_a_cup_to_which_nobody_comes_has_no_champion(people, time):
    cup, game = started(people)
    wait(time, 180)
    assert people[0].view(game)["result"]["winner"] is None
    assert set(results(cup.tables()[0]).values()) == {ABSENT_OF_FOUR}
    wait(time, 600)
    assert (cup.seen()["phase"], cup.seen()["champions"]) == ("cancelled", [])


@pytest.mark.parametrize(("comes", "champion"), [("ben", "ben"), (None, "ada")])
def test_a_finalist_who_stays_away_loses_unless_all_do(people, time, comes, champion):
    cup, _game = started(people[:2])
    cup.play_round()
    wait(time, 60)
    if comes:
        cup.players[comes].view(cup.tables()[0]["game"])
    wait(time, 180)
    assert cup.seen()["champions"] == [champion]


def test_a_stopped_table_gives_the_middle_and_a_stopped_final_goes_by_the_standings(people):
    cup, game = started(people, table_size=2, pace="correspondence")
    stopped, played = cup.tables()
    interventions.stop(game)
    cup.finish(played)
    advance()
    assert {cup.standings()[seat["name"]] for seat in stopped["seats"]} == {50}
    interventions.stop(cup.tables()[0]["game"])
    advance()
    assert cup.seen()["champions"] == [cup.at(played)[0].user.username]


def test_nobody_waits_for_stand_ins_to_play_on(people, time):
    ada, ben, cem, _ = people
    cup, game = started([ada, ben, cem])
    for player in (ada, ben, cem):
        player.view(game)
    interventions.withdraw(ben.user)
    wait(time, 4)
    assert cup.tables()[0]["state"] == "running"
    ok(cem.act(game, "resign"))
    wait(time, 4)
    assert results(cup.tables()[0]) == {"ada": (1, 100, False), "ben": (3, 0, True), "cem": (3, 0, False)}


def test_a_vacation_holds_a_table_up_for_a_week_at_most(people, time):
    ada, ben, *_ = people
    cup, game = started([ada, ben], pace="correspondence")
    [awaited] = ada.view(game)["waiting_for"]
    away, there = (ada, ben) if ben.view(game)["you"] != awaited["seat"] else (ben, ada)
    ok(away.post("me/vacation/", {"days": 30}))
    wait(time, 7 * DAY - 600)
    assert cup.tables()[0]["state"] == "running"
    wait(time, 600)
    expected = {there.user.username: (1, 100, False), away.user.username: (2, 0, True)}
    assert results(cup.tables()[0]) == expected


def test_silence_all_round_wins_nothing(people, time):
    cup, _game = started(people[:2], pace="correspondence")
    for _ in range(14):
        wait(time, DAY)
    assert cup.seen()["phase"] == "cancelled"


def test_those_who_are_gone_get_no_further_table(people, time):
    ada, ben, cem, dot = people
    eve, fay = more(2)
    cup, game = started([*people, eve, fay], table_size=6)
    cup.play_round()
    ok(ben.delete(f"{cup.path}entry/"))
    cup.group.members.filter(user=cem.user).delete()
    signals.member_left.send(cup.group, user=cem.user)
    deletion.delete(dot.user)
    fay.user.is_active = False
    fay.user.save()
    Game.objects.filter(pk=game).delete()
    wait(time, 60)
    assert cup.at(cup.tables()[0]) == [ada, eve]
    assert "Former player" in cup.standings()
    assert "dot" not in str(cup.seen())


def test_who_was_out_before_a_final_was_stopped_has_won_it(people):
    ada, *_, dot = people
    cup, _game = started(people, pace="correspondence")
    cup.play_round()
    final = cup.tables()[0]["game"]
    ok(ada.act(final, "resign"))
    interventions.stop(final)
    Seat.objects.filter(game=final, user=dot.user).update(place=1)
    advance()
    expected = {"dot": (1, 100), "ben": (None, 50), "cem": (None, 50), "ada": (4, 0)}
    assert {name: each[:2] for name, each in results(cup.tables()[0]).items()} == expected
    assert list(cup.standings()) == list(expected)


def test_who_misses_the_final_is_not_asked_to_come_back(people, time):
    ada, ben, cem, _ = people
    cup, _game = started([ada, ben, cem])
    cup.play_round()
    wait(time, 60)
    for player in (ada, ben):
        player.view(cup.tables()[0]["game"])
    wait(time, 180)
    news = told(cem, Topic.CUP)
    assert ("you were missing" in news.headline, news.lines) == (True, [])


def test_an_account_that_is_deleted_before_the_start_leaves_no_trace(people):
    cup = Cup(people)
    deletion.delete(people[3].user)
    assert (cup.seen()["players"], list(cup.standings())) == (3, ["ada", "ben", "cem"])
