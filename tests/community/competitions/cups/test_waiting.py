"""A cup that has too few players, or whose site was down."""

from datetime import timedelta

from games.community.notices.models import Topic
from games.models import Outage, Uptime
from games.services.lobby import interventions
from tests.community.competitions.cups.support import Cup, advance, started, told, wait
from tests.support.local import ok, types

DAY = 24 * 3600


def go_down(time, seconds):
    start = time.now
    time.skip(seconds)
    Outage.objects.create(number=1, start=start, end=time.now)
    advance()


def test_an_outage_is_added_to_the_grace(people, time):
    cup, game = started(people)
    start = time.now + timedelta(seconds=60)
    time.skip(3600)
    Outage.objects.create(number=1, start=start, end=time.now)
    Uptime.objects.create(pk=1, time=time.now, outage=1)
    advance()
    assert time.until(cup.seen()["your_table"]["come_by"]) == 120
    assert "forfeited" not in types(people[0].events(game))


def test_a_cup_that_waits_for_players_goes_on_as_soon_as_they_are_back(people, time):
    ada, ben, *_ = people
    cup, game = started([ada, ben], pace="correspondence", planned_rounds=2)
    ada.view(game)
    interventions.withdraw(ben.user)
    wait(time, 600)
    assert time.until(cup.seen()["next"]["time"]) == 2 * DAY
    ok(cup.enter(ben))
    advance()
    assert cup.seen()["dealt_rounds"] == 2


def test_a_cup_with_too_few_shows_no_final_and_crowns_nobody_who_has_not_played(people, time):
    ada, ben, cem, _ = people
    cup, _game = started([ada, ben], others=[cem], planned_rounds=3)
    cup.play_round()
    wait(time, 60)
    wait(time, 180)
    ok(cup.enter(cem))
    wait(time, 600)
    seen = cup.seen()
    assert (seen["champions"], seen["dealt_rounds"]) == (["ada"], 2)
    assert not any(cup.standings("finalist").values())


def test_who_has_held_out_stays_champion_through_a_correction(people, time):
    ada, ben, *_ = people
    cup, game = started([ada, ben])
    ben.view(game)
    wait(time, 180)
    wait(time, 600)
    assert ok(cup.correct(1, 1, ada=1, ben=2))["champions"] == ["ben"]


def test_a_start_that_fell_into_an_outage_is_put_off_and_announced_again(people, time):
    cup = Cup(people)
    go_down(time, 2 * 3600)
    assert (cup.seen()["phase"], time.until(cup.seen()["starts"])) == ("planned", 900)
    assert "starts at" in told(people[1], Topic.CALLED).headline
    wait(time, 900)
    assert cup.seen()["phase"] == "running"


def test_the_wait_for_players_begins_anew_after_an_outage(people, time):
    cup, game = started(people[:2])
    people[0].view(game)
    wait(time, 180)
    go_down(time, 3600)
    assert time.until(cup.seen()["next"]["time"]) == 600
    wait(time, 600)
    assert cup.seen()["champions"] == ["ada"]
