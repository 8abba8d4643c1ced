"""What a season does by itself: it deals its rounds, and ends. The caller has locked it."""

from collections import defaultdict
from datetime import datetime, timedelta

from django.db.models import Max

from accounts.models import User
from games.community.competitions import ending, entering, rounds, settling, terms
from games.community.competitions.models import Competition, Entrant, Phase, Score
from games.community.competitions.seasons import news, planner, schedule, scoring

LONGEST_WAIT = timedelta(days=35)
"""For enough players. It outlasts any vacation."""
LAST_GAMES = timedelta(days=90)
"""How long the games have after the last round's deal."""


def advance(competition: Competition, now: datetime) -> None:
    season = competition.season
    dealt = competition.rounds.count()
    if dealt < competition.planned_rounds and season.next_round <= now:
        _deal_or_put_off(competition, dealt + 1, now)
    last_call = closes(competition)
    has_waited = season.short_since and now - season.short_since >= LONGEST_WAIT
    if has_waited or (last_call and (last_call <= now or not settling.unsettled(competition).exists())):
        end(competition)
    else:
        competition.due = last_call or season.next_round
        competition.save(update_fields=["phase", "starts", "due"])


def closes(competition: Competition) -> datetime | None:
    """Return when the season ends at the latest, once its last round has been dealt."""
    last = competition.rounds.aggregate(number=Max("number"), dealt=Max("dealt"))
    return last["dealt"] + LAST_GAMES if (last["number"] or 0) >= competition.planned_rounds else None


def end(competition: Competition, by: User | None = None) -> None:
    """End the season as it stands. One that has had no round is cancelled."""
    if competition.phase == Phase.PLANNED:
        ending.cancel(competition)
    else:
        settling.settle_all(competition)
        ranked = scoring.standings(competition)
        has_champion = any(row.points for row in ranked)
        ending.finish(competition, {row.entrant.pk: row.place for row in ranked if has_champion})
    news.queue_end(competition, by)


def _deal_or_put_off(competition: Competition, number: int, now: datetime) -> None:
    season, zone = competition.season, competition.group.time_zone
    rules = terms.house_rules(competition).rules
    players = {each.pk: each for each in entering.ready(competition) if not _is_away(each, now)}
    if len(players) < rules.min_seats:
        season.short_since = season.short_since or now
        season.next_round = schedule.first_after(now, season.rhythm, 1, zone)
        if competition.phase == Phase.PLANNED:
            competition.starts = season.next_round
    else:
        limits = competition.table_size, rules.min_seats, rules.max_seats
        tables = planner.plan(list(players), *limits, _history(competition))
        rounds.deal(
            competition, number, [[players[pk] for pk in table] for table in tables], first_deals=True
        )
        competition.phase, season.short_since = Phase.RUNNING, None
        season.next_round = schedule.next_round(now, season.rhythm, season.days_between, zone)
    season.save(update_fields=["short_since", "next_round"])


def _is_away(entrant: Entrant, now: datetime) -> bool:
    return not entrant.user or bool(entrant.user.vacation_end(now))


def _history(competition: Competition) -> planner.History:
    found: dict[int, dict[int, planner.Table]] = defaultdict(lambda: defaultdict(list))
    scores = Score.objects.filter(fixture__round__competition=competition).order_by("fixture", "seat")
    for dealt, fixture, entrant in scores.values_list("fixture__round", "fixture", "entrant"):
        found[dealt][fixture].append(entrant)
    return [list(tables.values()) for tables in found.values()]
