"""An organiser changes or ends a season."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.competitions import ending, finding, terms
from games.community.competitions.models import Competition, Kind, Phase, Taking
from games.community.competitions.seasons import news, planning, progress, schedule
from games.community.notices import group_news
from games.community.notices.models import Topic
from games.problems import Problem, bad_request

LEAST_GAP = timedelta(minutes=5)
"""Between two deals. A request for a round "now" that comes twice must not deal two."""


@transaction.atomic
def change(user: User, group_id: int, season_id: int, **changes: Any) -> Competition:
    """Change the name, or what is still to come. The keys are those of `api.SeasonChanges`."""
    competition = finding.as_organiser(user, group_id, Kind.SEASON, season_id)
    season, dealt = competition.season, competition.rounds.count()
    if changes.keys() - {"name"}:
        finding.require_under_way(competition)
    if "name" in changes:
        terms.set_name(competition, changes["name"])
    if "variant" in changes:
        terms.set_variant(competition, changes["variant"])
    if changes.keys() & {"variant", "table_size"}:
        terms.set_table_size(competition, changes.get("table_size", competition.table_size))
    if changes.get("clock"):
        terms.set_clock(competition, changes["clock"])
    if "planned_rounds" in changes:
        _set_rounds(competition, changes["planned_rounds"], dealt)
    if "days_between" in changes:
        season.days_between, season.rhythm = planning.checked_days(changes["days_between"]), season.next_round
    if "next_round" in changes:
        _move_next_round(competition, changes["next_round"], dealt)
    competition.held_until = None
    competition.save()
    season.save()
    if not competition.is_over:
        progress.advance(competition, timezone.now())
    return competition


@transaction.atomic
def pause_player(user: User, group_id: int, season_id: int, entrant_id: int) -> Competition:
    """Deal no more games to somebody who has fallen silent. They can come back by themselves."""
    competition = finding.as_organiser(user, group_id, Kind.SEASON, season_id)
    finding.require_under_way(competition)
    if (
        not competition.entrants.filter(pk=entrant_id)
        .exclude(state=Taking.WITHDRAWN)
        .update(state=Taking.PAUSED)
    ):
        raise Problem("not_found", _("That player isn't in this season any more."))
    return competition


@transaction.atomic
def end(user: User, group_id: int, season_id: int) -> Competition:
    """End the season now, by its standings. Ending it again changes nothing."""
    competition = finding.as_organiser(user, group_id, Kind.SEASON, season_id)
    if not competition.is_over:
        progress.end(competition, by=user)
    return competition


@transaction.atomic
def cancel(user: User, group_id: int, season_id: int) -> Competition:
    competition = finding.as_organiser(user, group_id, Kind.SEASON, season_id)
    if competition.phase != Phase.CANCELLED:
        ending.cancel(competition)
        news.queue_end(competition, user)
    return competition


def _set_rounds(competition: Competition, count: int, dealt: int) -> None:
    season, had_all = competition.season, dealt >= competition.planned_rounds
    competition.planned_rounds = planning.checked_rounds(count, least=max(dealt, 1))
    if had_all:
        zone, since = (
            competition.group.time_zone,
            max(timezone.now(), season.next_round - timedelta(minutes=1)),
        )
        season.next_round = schedule.first_after(since, season.rhythm, season.days_between, zone)
    if count == dealt:
        season.short_since = None


def _move_next_round(competition: Competition, time: datetime | None, dealt: int) -> None:
    if dealt >= competition.planned_rounds:
        raise bad_request("next_round", _("All rounds have been dealt. Add one first."))
    season = competition.season
    season.rhythm = season.next_round = terms.coming(time, "next_round")
    if competition.rounds.filter(dealt__gt=season.next_round - LEAST_GAP).exists():
        text = _("Round %d has only just been dealt. Choose a later time for the next.")
        raise bad_request("next_round", text % dealt)
    season.short_since = None
    if not dealt and competition.starts != season.next_round:
        competition.starts = season.next_round
        group_news.publish(Topic.PLANNED, competition.group_id, competition.pk)
