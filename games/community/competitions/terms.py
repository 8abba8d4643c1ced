"""What an organiser chooses for seasons and cups alike. Each setter checks, and none saves."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _

from games import engine
from games.community.competitions.models import LONGEST_NAME, UNDER_WAY, Competition
from games.community.groups.founding import checked_name
from games.models import Group, Pace, Variant
from games.problems import Problem, bad_request
from games.services import idempotency, variants
from games.services.lobby.house_rules import HouseRules
from games.services.timing.clocks import check_pace, choose_clock
from games.text.clocks import duration

MOST_UNDER_WAY = 5
"""A group's seasons and cups that are planned or running."""
USUAL_TABLE_SIZE = 4
FURTHEST_START = timedelta(days=366)
JUST_NOW = timedelta(minutes=15)
"""A start that has passed while the form was filled in means "now"."""
LEAST_CLOCKS: dict[str, dict[str, float]] = {
    Pace.LIVE: {"turn": 10, "answer": 3},
    Pace.CORRESPONDENCE: {"turn": 12 * 3600, "answer": 3600},
}


def made_before(group: Group, kind: str, key: str | None) -> Competition | None:
    """Return what an earlier request with this idempotency key has made. The caller has locked the group."""
    return (
        group.competitions.filter(kind=kind, key=key).first() if idempotency.check_key(key or None) else None
    )


def new(
    group: Group,
    kind: str,
    *,
    name: str,
    pace: str,
    variant: str | None = None,
    table_size: int | None = None,
    clock: Mapping[str, float] | None = None,
    starts: datetime | None = None,
    key: str | None = None,
) -> Competition:
    """Return a competition that isn't saved yet, and lacks its `planned_rounds`."""
    check_room(group)
    check_pace(pace)
    competition = Competition(group=group, kind=kind, pace=pace, key=key or "")
    set_name(competition, name)
    set_variant(competition, variant)
    usual_size = variants.nearest_seats(competition.rules, USUAL_TABLE_SIZE)
    set_table_size(competition, usual_size if table_size is None else table_size)
    set_clock(competition, clock or {})
    set_start(competition, starts)
    return competition


def check_room(group: Group) -> None:
    if group.competitions.filter(phase__in=UNDER_WAY).count() >= MOST_UNDER_WAY:
        text = _("A group can have %d seasons and cups at a time. End or cancel one first.")
        raise Problem("too_many_competitions", text % MOST_UNDER_WAY)


def set_name(competition: Competition, name: str) -> None:
    competition.name = checked_name(name, LONGEST_NAME)


def set_variant(competition: Competition, name: str | None) -> None:
    variant = variants.choose(name, competition.group)
    variants.hold(variant)
    competition.variant, competition.variant_version = variant, variant.version
    competition.definition = variant.definition


def set_table_size(competition: Competition, size: int) -> None:
    try:
        variants.check_seats(competition.rules, size)
    except Problem as problem:
        raise bad_request("table_size", problem.text) from None
    competition.table_size = size


def set_clock(competition: Competition, changes: Mapping[str, float]) -> None:
    """Change these clocks. A new competition takes the others from its group, or else from its variant."""
    pace, leasts = competition.pace, LEAST_CLOCKS[competition.pace]
    usual = competition.clock or variants.own_clocks(
        house_rules(competition).variant, pace, competition.group
    )
    usual = {name: max(seconds, leasts.get(name, 0)) for name, seconds in usual.items()}
    for name, seconds in changes.items():
        if seconds < (least := leasts.get(name, 0)):
            text = _("In a season or cup, the clock “%(name)s” takes at least %(least)s.")
            raise bad_request(f"clock.{name}", text % {"name": name, "least": duration(least)})
    competition.clock = msgspec.to_builtins(choose_clock(pace, {**usual, **changes}))


def set_start(competition: Competition, starts: datetime | None) -> None:
    """Set when the first round is dealt. None means now."""
    competition.starts = competition.due = coming(starts, "starts")


def coming(time: datetime | None, field: str) -> datetime:
    """Return the time, if it lies within the coming year. None means now."""
    now = timezone.now()
    if time and not now - JUST_NOW <= time <= now + FURTHEST_START:
        raise bad_request(field, _("Choose a time between now and a year from now."))
    return max(time or now, now)


def house_rules(competition: Competition) -> HouseRules:
    """Return what the next round is played by: the rules as they were chosen.

    If their variant is gone, or moderators keep it from play, it is the usual one of the same game.
    """
    variant = competition.variant
    if variant and not variants.is_withheld(variant):
        return HouseRules(variant, competition.variant_version, competition.rules, {})
    game = competition.rules.game
    usual = variants.usual_of(game) or Variant.objects.get(name=game)
    return HouseRules(usual, usual.version, usual.rules, {})


def forget_variant(sender: Any, instance: Variant | None = None, **signal: Any) -> None:
    """Drop the copies of a variant that is removed or deleted, since they hold its author's words."""
    variant = instance or sender
    preset = msgspec.to_builtins(engine.PRESETS[variant.game])
    Competition.objects.filter(variant=variant).update(variant=None, variant_version="", definition=preset)
