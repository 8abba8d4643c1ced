"""A pause takes nothing from a game's clocks and races, and adds nothing. Nor does a change of who plays."""

from random import Random

import pytest

from accounts.models import User
from games import bots
from games.community.notices.deciding.relevance import judge
from games.community.notices.models import Notice, Outcome, Preferences, Topic
from games.models import Game
from games.services.lobby import interventions
from games.services.play import moves, seat_changes
from games.services.timing.timers import Timers
from tests.services.lobby.test_latecomers import take
from tests.services.play.test_match import MATCH, end_deal, match
from tests.services.play.test_pausing import ask, pause, ready, resume
from tests.support.local import ok, play, refusal, start_game, start_mad, types


def as_bot(player):
    User.objects.filter(pk=player.user.pk).update(is_bot=True)
    return player


def to_run(game, time):
    """How long each of the game's timers has yet to run."""
    timers = Timers.load(Game.objects.get(pk=game).timers)
    times = {name: getattr(timers, name) for name in ("guard_until", "grace_until", "dealing_until")}
    for name in ("deadlines", "planned", "racing_from"):
        times |= {f"{name} {seat}": each for seat, each in getattr(timers, name).items()}
    return {name: each - time.now for name, each in times.items() if each}


def assert_a_pause_changes_nothing(time, game, person, other):
    before, offers = to_run(game, time), other.view(game)["offers"]
    pause(game, person)
    time.run(100)
    resume(time, game, person)
    assert (to_run(game, time), other.view(game)["offers"]) == (before, offers)


@pytest.mark.parametrize(("variant", "other_phase"), [("mad", "window"), ("shithead", "question")])
def test_every_timer_comes_back_as_it_stood_from_the_deal_on(people, time, variant, other_phase):
    ada, robot, dice, met = people[0], as_bot(people[1]), Random(0), set()
    game = start_game([ada, robot], bots=1, variant=variant)
    while not met >= {"turn", other_phase}:
        time.run(0.7)
        if (phase := ada.view(game)["table"]["phase"]) not in met:
            assert_a_pause_changes_nothing(time, game, ada, robot)
            met.add(phase)
        for player in (ada, robot):
            view = player.view(game)
            if view["you"] in time.left(view):
                ok(player.move(game, bots.decide(view, dice) | {"at": view["at"]}))


def test_a_match_waits_between_two_deals(people, time):
    ada, robot = people[0], as_bot(people[1])
    game = start_mad([ada, robot], hands={"A": "joker"}, options=MATCH)
    end_deal([ada, robot], game, time)
    time.run(3)
    assert_a_pause_changes_nothing(time, game, ada, robot)
    assert match(ada, game)["between"]


def test_a_bot_account_s_earliest_blitz_waits_for_the_pause_and_not_for_a_latecomer(people, time):
    ada, robot, cem, _ = people
    game = start_mad([ada, as_bot(robot)], bots=1, clock={"guard": 10}, hands={"C": "blue-5 blue-6"})
    ok(ada.move(game, play("red-5")))
    time.run(1)
    wait = to_run(game, time)["racing_from B"].total_seconds()
    pause(game, ada)
    time.run(100)
    ok(take(cem, game))
    resume(time, game, ada, cem)
    time.run(wait - 0.001)
    assert refusal(robot.move(game, play("red-5", verb="blitz")))[1] == "too_early"
    time.run(0.001)
    ok(robot.move(game, play("red-5", verb="blitz")))


def test_a_bot_account_that_comes_late_is_held_back_at_once(people):
    ada, robot, *_ = people
    game = start_mad([ada], bots=1)
    ok(ada.move(game, play("red-5")))
    ok(take(as_bot(robot), game))
    assert refusal(robot.move(game, play("red-5", verb="blitz")))[1] == "too_early"


def test_nobody_waits_for_an_account_that_is_shut_out_or_deleted(people, time):
    ada, ben, cem, dot = people
    game = start_mad(people)
    for player in (ada, ben, cem):
        ok(ask(player, game))
    interventions.withdraw(dot.user)
    assert ada.view(game)["paused"]
    for player in (ada, ben):
        ok(ready(player, game))
    cem.user.delete()
    assert time.until(ada.view(game)["pause"]["until"]) == 5


def test_a_pause_ends_with_the_last_person_who_could_end_it(people, time):
    ada, ben, *_ = people
    game = start_mad([ada, ben], bots=2, hands={"A": "red-5"}, clock={"answer": 1})
    ok(ada.move(game, play("red-5")))
    while "A" not in ada.view(game)["table"]["out"]:
        time.run(1)
    pause(game, ben)
    ben.user.delete()
    assert types(ada.events(game))[-2:] == ["stood_in", "resumed"]


def test_a_stand_in_waits_and_its_owner_who_comes_back_is_waited_for(people, time):
    ada, ben, *_ = people
    game = start_mad([ada, ben], turn="B")
    moves.as_player(ben.user, game, seat_changes.hand_over)
    seq = pause(game, ada)["seq"]
    time.run(100)
    assert ada.view(game)["seq"] == seq
    assert ok(ben.act(game, "return"))["pause"]["needed"] == ["A", "B"]
    resume(time, game, ada, ben)
    assert time.left(ben.view(game)) == {"B": 40}


def test_a_game_that_has_gone_live_sends_no_notice_in_a_pause(people, time):
    ada, ben, *_ = people
    game = start_mad([ada, ben], pace="correspondence")
    for player in (ada, ben):
        ok(player.put(f"games/{game}/pace/", {"pace": "live"}))
    seq = pause(game, ada, ben)["seq"]
    waited = Notice.objects.filter(game=game, topic__in=(Topic.WAITED, Topic.HURRY))
    time.run(1000)
    assert ada.view(game)["seq"] == seq
    verdicts = {judge(notice, Preferences(user=notice.user), time.now) for notice in waited}
    assert verdicts
    assert verdicts <= set(Outcome)
    ok(ben.put(f"games/{game}/pace/", {"pace": "correspondence"}))
    assert waited.filter(user=ada.user, topic=Topic.WAITED, outcome="").exists()
