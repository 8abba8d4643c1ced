"""An organiser plans a season: a new one, or the next after one that is over."""

import re
from collections.abc import Collection, Iterable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.competitions import entering, finding, terms
from games.community.competitions.models import LONGEST_NAME, Competition, Kind, Taking
from games.community.competitions.seasons import news, progress, schedule
from games.community.competitions.seasons.models import Season
from games.community.notices import group_news
from games.community.notices.models import Topic
from games.models import Group, Pace
from games.problems import Problem, bad_request
from games.services import group_access, limits
from games.text.isolation import isolated

USUAL_ROUNDS, MOST_ROUNDS = 10, 100
USUAL_DAYS, MOST_DAYS = 7, 90
MOST_IN_AN_HOUR = 20
"""New seasons of one organiser, each of which sends notices."""


@transaction.atomic
def create(
    user: User,
    group_id: int,
    *,
    planned_rounds: int = USUAL_ROUNDS,
    days_between: int = USUAL_DAYS,
    players: Collection[str] | None = None,
    key: str | None = None,
    **chosen: Any,
) -> Competition:
    """Plan a season. `players` are members' names, by default all. `chosen` goes to `terms.new`."""
    group = group_access.as_organiser(user, group_id, lock=True).group
    if made := terms.made_before(group, Kind.SEASON, key):
        return made
    competition = terms.new(group, Kind.SEASON, pace=Pace.CORRESPONDENCE, key=key, **chosen)
    competition.planned_rounds = checked_rounds(planned_rounds, least=1)
    _open(competition, Season(days_between=checked_days(days_between)), user, _members_named(group, players))
    progress.advance(competition, timezone.now())
    return competition


@transaction.atomic
def follow(user: User, group_id: int, season_id: int) -> Competition:
    """Plan the season after one that is over, with its settings and players. Asking again finds that one."""
    before = finding.as_organiser(user, group_id, Kind.SEASON, season_id)
    if following := Competition.objects.filter(season__follows=before.season).first():
        return following
    if not before.is_over:
        raise Problem("season_not_over")
    group, season, chosen = before.group, before.season, terms.house_rules(before)
    terms.check_room(group)
    # A day is left for withdrawing, and a long rhythm keeps its weekday.
    tomorrow = timezone.now() + timedelta(days=1)
    starts = schedule.first_after(tomorrow, season.rhythm, min(season.days_between, 7), group.time_zone)
    competition = Competition(
        name=_counted_on(before.name),
        variant=chosen.variant,
        variant_version=chosen.version,
        definition=before.definition if chosen.variant == before.variant else chosen.variant.definition,
        starts=starts,
        due=starts,
        **{
            name: getattr(before, name)
            for name in ("group", "kind", "pace", "clock", "table_size", "planned_rounds")
        },
    )
    stayed = before.entrants.filter(unwilling=False).exclude(state=Taking.WITHDRAWN)
    players = group_access.members(group).filter(entries__in=stayed)
    _open(competition, Season(days_between=season.days_between, follows=season), user, players)
    pausing = stayed.filter(state=Taking.PAUSED).values("user")
    competition.entrants.filter(user__in=pausing).update(state=Taking.PAUSED)
    return competition


def _open(competition: Competition, season: Season, organiser: User, players: Iterable[User]) -> None:
    text = _("You can plan %(most)d seasons in an hour. Try again in %(minutes)d min.")
    limits.spend_hourly(organiser, "seasons", MOST_IN_AN_HOUR, text)
    competition.save()
    season.competition, season.rhythm, season.next_round = competition, competition.starts, competition.starts
    season.save()
    news.queue(competition, entering.enter_others(competition, organiser, players))
    group_news.publish(Topic.PLANNED, competition.group_id, competition.pk)


def _members_named(group: Group, names: Collection[str] | None) -> list[User]:
    members = {each.username.lower(): each for each in group_access.members(group)}
    for name in names or ():
        if name.lower() not in members:
            raise bad_request("players", _("%s isn't a member of this group.") % isolated(name))
    return list(members.values()) if names is None else [members[name.lower()] for name in names]


def checked_rounds(count: int, *, least: int) -> int:
    if not least <= count <= MOST_ROUNDS:
        text = _("This season can have %(least)d to %(most)d rounds.")
        raise bad_request("planned_rounds", text % {"least": least, "most": MOST_ROUNDS})
    return count


def checked_days(days: int) -> int:
    if not 1 <= days <= MOST_DAYS:
        raise bad_request("days_between", _("Rounds can be 1 to %d days apart.") % MOST_DAYS)
    return days


def _counted_on(name: str) -> str:
    """Return "League 2028" for "League 2027", "2028/29" for "2027/28", and "League 2" for "League"."""
    if not (found := re.search(r"[0-9]+(/[0-9]+)?$", name)):
        return f"{name[: LONGEST_NAME - 2]} 2"
    numbers = "/".join(str(int(each) + 1).zfill(len(each)) for each in found[0].split("/"))
    return (name[: found.start()] + numbers)[-LONGEST_NAME:]
