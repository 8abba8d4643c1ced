"""What other pages show of game nights: a group's, the home page, and a table."""

from datetime import timedelta
from typing import NamedTuple

from django import template
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.community.nights import finding, listing, news, schedule
from games.community.nights.models import Evening, Night
from games.community.nights.shapes import NightSummary
from games.engine import Json
from games.models import Group
from games.services import group_access
from games.services.views.occasions import Occasion

register = template.Library()
register.filter("when", news.when)

NEAR = timedelta(hours=24)


@register.simple_tag
def nights_of(group: Group, user: User) -> list[NightSummary]:
    return listing.under_way(user, Q(group=group))


@register.inclusion_tag("nights/parts/home.html")
def near_nights(user: User) -> Json:
    """List the nights that are near, but for a no. A visitor has no group's page, so theirs always are."""
    nights = listing.under_way(user, finding.taken_part_in_by(user))
    own = Night.objects.filter(group_access.in_own_groups(user), pk__in=[each.id for each in nights])
    of_groups = set(own.values_list("pk", flat=True))
    return {"nights": [each for each in nights if each.id not in of_groups or _is_near(each)]}


def _is_near(night: NightSummary) -> bool:
    return bool(night.next and night.next.starts < timezone.now() + NEAR and night.next.you is not False)


class WayBack(NamedTuple):
    night: Night
    is_on: bool


@register.simple_tag
def night_of(occasion: Occasion | None, game_id: int, user: User) -> WayBack | None:
    """Return the night at which a game is played, if the viewer takes part in it."""
    if not (occasion and occasion.kind == "night"):
        return None
    nights = Night.objects.filter(finding.taken_part_in_by(user))
    evening = Evening.objects.filter(tables__game=game_id, night__in=nights).select_related("night").first()
    if not evening:
        return None
    return WayBack(evening.night, not evening.night.ended and schedule.is_on(evening, timezone.now()))
