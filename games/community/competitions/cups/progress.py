"""How a cup goes from its start to its champion. The caller has locked it, and may call at any time."""

from datetime import datetime, timedelta

from django.db.models import F

from games.community.competitions import ending, entering, settling, terms
from games.community.competitions.cups import attendance, dealing, news
from games.community.competitions.cups.standings import Standings
from games.community.competitions.models import (
    Competition,
    Phase,
    Taking,
)
from games.community.notices import group_news
from games.community.notices.models import Topic
from games.models import Outage, Pace
from games.services.timing import downtime

BREAK: dict[str, timedelta] = {Pace.LIVE: timedelta(minutes=1), Pace.CORRESPONDENCE: timedelta()}
WAIT_FOR_PLAYERS: dict[str, timedelta] = {
    Pace.LIVE: timedelta(minutes=10),
    Pace.CORRESPONDENCE: timedelta(days=2),
}
"""How long a cup that has too few waits for members to sign up, or to come back."""
CHECK_EVERY: dict[str, timedelta] = {
    Pace.LIVE: timedelta(seconds=4),
    Pace.CORRESPONDENCE: timedelta(minutes=10),
}
REMINDER = timedelta(minutes=15)


def advance(cup: Competition, now: datetime) -> None:
    """Move the cup on, unless the site is down. Nobody could answer a call then, so it stays due."""
    if not downtime.stands_still():
        _allow_for_outage(cup, now)
        move_on(cup, now)


def move_on(cup: Competition, now: datetime) -> None:
    """Do what has come due, and store when to look again."""
    cup.due = _await_start(cup, now) if cup.phase == Phase.PLANNED else _go_on(cup, now)
    cup.save(update_fields=["due"])
    cup.cup.save()


def least_players(cup: Competition) -> int:
    return terms.house_rules(cup).rules.min_seats


def has_enough(cup: Competition) -> bool:
    return len(entering.ready(cup)) >= least_players(cup)


def _allow_for_outage(cup: Competition, now: datetime) -> None:
    """Put off a start that has passed, or begin a pause anew, if the site was down for more than a moment."""
    outages = Outage.objects.filter(end__gte=F("start") + WAIT_FOR_PLAYERS[cup.pace] / 10)
    if cup.phase == Phase.PLANNED and outages.filter(end__gt=cup.starts).exists():
        cup.starts, cup.cup.reminded = now + REMINDER, False
        cup.save(update_fields=["starts"])
    elif cup.cup.next_round and outages.filter(end__gt=cup.cup.next_round - _pause(cup)).exists():
        cup.cup.next_round = None


def _await_start(cup: Competition, now: datetime) -> datetime | None:
    if now < cup.starts:
        if cup.pace != Pace.LIVE or cup.cup.reminded:
            return cup.starts
        if now < cup.starts - REMINDER:
            return cup.starts - REMINDER
        cup.cup.reminded = True
        news.call(cup, entering.ready(cup))
        group_news.publish(Topic.PLANNED, cup.group_id, cup.pk)
        return cup.starts
    if has_enough(cup):
        cup.phase, cup.starts = Phase.RUNNING, now
        cup.save(update_fields=["phase", "starts"])
        dealing.deal(cup, 1, now)
        return now + CHECK_EVERY[cup.pace]
    if now < (last_chance := cup.starts + WAIT_FOR_PLAYERS[cup.pace]):
        return last_chance
    _end_early(cup)
    return None


def _go_on(cup: Competition, now: datetime) -> datetime | None:
    attendance.check(cup, now)
    settling.settle_ended(cup)
    if settling.unsettled(cup).exists():
        return now + CHECK_EVERY[cup.pace]
    dealt = cup.rounds.count()
    if dealt > cup.planned_rounds:
        _finish(cup)
        return None
    if not cup.cup.next_round:
        cup.cup.next_round = now + _pause(cup)
    elif has_enough(cup):
        # It may have been waiting for players, who have come now.
        cup.cup.next_round = min(cup.cup.next_round, now + BREAK[cup.pace])
    if now < cup.cup.next_round:
        return cup.cup.next_round
    cup.cup.next_round = None
    if has_enough(cup):
        dealing.deal(cup, dealt + 1, now)
        return now + CHECK_EVERY[cup.pace]
    _end_early(cup)
    return None


def _pause(cup: Competition) -> timedelta:
    if has_enough(cup):
        return BREAK[cup.pace]
    may_return = cup.entrants.filter(state=Taking.PAUSED, user__is_active=True).exists()
    return WAIT_FOR_PLAYERS[cup.pace] if may_return else timedelta()


def _end_early(cup: Competition) -> None:
    """End a cup that has too few players for its next round. It has a champion if any table had a winner."""
    cup.cup.too_few = True
    if not cup.entrants.filter(scores__place=1).exists():
        ending.cancel(cup)
        news.tell(cup, cup.entrants.all())
        return
    # A suspended account hasn't held out.
    cup.entrants.filter(state=Taking.PLAYING, user__is_active=False).update(state=Taking.WITHDRAWN)
    _finish(cup)


def _finish(cup: Competition) -> None:
    ending.finish(cup, Standings(cup).places())
    news.tell(cup, cup.entrants.all())
