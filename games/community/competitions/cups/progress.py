"""How a cup goes from its start to its champion. The caller has locked it, and may call at any time."""

from datetime import datetime, timedelta
from random import SystemRandom

from django.utils import timezone

from games.community.competitions import ending, entering, rounds, table_sizes, terms
from games.community.competitions.cups import attendance, news, swiss
from games.community.competitions.cups.models import Bye
from games.community.competitions.cups.standings import Standings
from games.community.competitions.models import (
    Competition,
    Entrant,
    Fixture,
    Outcome,
    Phase,
    Round,
    Score,
    Taking,
)
from games.engine import SEATS
from games.models import Pace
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

_dice = SystemRandom()


def advance(cup: Competition, now: datetime) -> None:
    """Move the cup on, unless the site is down. Nobody could answer a call then, so it stays due."""
    if not downtime.stands_still():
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


def _await_start(cup: Competition, now: datetime) -> datetime | None:
    if now < cup.starts:
        if cup.pace != Pace.LIVE or cup.cup.reminded:
            return cup.starts
        if now < cup.starts - REMINDER:
            return cup.starts - REMINDER
        cup.cup.reminded = True
        news.call(cup, entering.ready(cup))
        return cup.starts
    if has_enough(cup):
        cup.phase, cup.starts = Phase.RUNNING, now
        cup.save(update_fields=["phase", "starts"])
        return _deal(cup, 1, now)
    if now < (last_chance := cup.starts + WAIT_FOR_PLAYERS[cup.pace]):
        return last_chance
    _end_early(cup)
    return None


def _go_on(cup: Competition, now: datetime) -> datetime | None:
    attendance.check(cup, now)
    rounds.settle(cup)
    if rounds.unsettled(cup).exists():
        return now + CHECK_EVERY[cup.pace]
    dealt = cup.rounds.count()
    if dealt > cup.planned_rounds:
        _finish(cup)
        return None
    if not cup.cup.next_round:
        cup.cup.next_round = now + _pause(cup)
    if now < cup.cup.next_round:
        return cup.cup.next_round
    cup.cup.next_round = None
    if has_enough(cup):
        return _deal(cup, dealt + 1, now)
    _end_early(cup)
    return None


def _pause(cup: Competition) -> timedelta:
    if has_enough(cup):
        return BREAK[cup.pace]
    may_return = cup.entrants.filter(state=Taking.PAUSED, user__is_active=True).exists()
    return WAIT_FOR_PLAYERS[cup.pace] if may_return else timedelta()


def _deal(cup: Competition, number: int, now: datetime) -> datetime:
    standings, ready = Standings(cup), {entrant.pk: entrant for entrant in entering.ready(cup)}
    ranked = [line.player for line in standings.swiss if line.player in ready]
    if number == 1:
        _dice.shuffle(ranked)
    rules = terms.house_rules(cup).rules
    size = min(max(cup.table_size, rules.min_seats), rules.max_seats)
    if number > cup.planned_rounds:
        tables, free = [ranked[:size]], []
    else:
        sizes = table_sizes.split(len(ranked), size, rules.min_seats, rules.max_seats)
        free = sorted(ranked, key=lambda player: -standings.byes[player])[sum(sizes) :]
        tables = swiss.pair([player for player in ranked if player not in free], sizes, standings.met)
    seated = [[ready[player] for player in _dice.sample(table, len(table))] for table in tables]
    dealt = rounds.deal(cup, number, seated)
    Bye.objects.bulk_create(Bye(round=dealt, entrant=ready[player]) for player in free)
    if cup.pace == Pace.LIVE:
        for game_id in dealt.fixtures.values_list("game", flat=True):
            attendance.give_grace(game_id, now)
    news.call(cup, [entrant for table in seated for entrant in table])
    return now + CHECK_EVERY[cup.pace]


def _end_early(cup: Competition) -> None:
    """End a cup that has too few players for its next round. It has a champion if any table had a winner."""
    cup.cup.too_few = True
    if not Fixture.objects.filter(round__competition=cup, outcome=Outcome.PLAYED).exists():
        ending.cancel(cup)
        news.tell(cup, cup.entrants.all())
        return
    if left := entering.ready(cup):
        _seat_at_an_empty_final(cup, left)
    _finish(cup)


def _seat_at_an_empty_final(cup: Competition, left: list[Entrant]) -> None:
    """Store those who held out as the finalists, which keeps them ahead whatever is corrected later."""
    final = Round.objects.create(competition=cup, number=cup.planned_rounds + 1, dealt=timezone.now())
    fixture = Fixture.objects.create(round=final, number=1, outcome=Outcome.VOID)
    Score.objects.bulk_create(
        Score(fixture=fixture, entrant=entrant, seat=seat) for seat, entrant in zip(SEATS, left, strict=False)
    )


def _finish(cup: Competition) -> None:
    ending.finish(cup, Standings(cup).places())
    news.tell(cup, cup.entrants.all())
