from datetime import datetime

from django import template
from django.db.models import Count, OuterRef, Subquery
from django.utils import timezone

from accounts.models import User
from games.community.competitions.cups import calls, entries
from games.community.competitions.models import UNDER_WAY, Entrant, Kind, Phase, Taking
from games.models import Group

register = template.Library()


@register.simple_tag
def cup_calls(group: Group, user: User) -> dict[int, calls.CupCall]:
    """Return the calls of the group's cups, by game."""
    return {call.game: call for call in calls.of(user) if call.group == group.pk}


@register.inclusion_tag("cups/parts/to_enter.html")
def cups_to_enter(group: Group, user: User) -> dict[str, object]:
    """List the cups for which the member can still sign up, or come back after having been missing."""
    state = Entrant.objects.filter(competition=OuterRef("pk"), user=user).values("state")
    under_way = group.competitions.filter(kind=Kind.CUP, phase__in=UNDER_WAY).order_by("starts")
    cups = [
        cup
        for cup in under_way.annotate(you=Subquery(state), dealt=Count("rounds"))
        if (cup.phase == Phase.PLANNED and not cup.you)
        or (cup.you == Taking.PAUSED and entries.is_open(cup.planned_rounds, cup.dealt, has_entered=True))
    ]
    return {"cups": cups}


@register.filter
def seconds_until(time: datetime) -> str:
    return str(round((time - timezone.now()).total_seconds()))
