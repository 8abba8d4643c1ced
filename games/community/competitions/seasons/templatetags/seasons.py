from django import template
from django.db.models import Exists, OuterRef

from accounts.models import User
from games.community.competitions.models import UNDER_WAY, Entrant, Kind, Round
from games.models import Group

register = template.Library()


@register.inclusion_tag("seasons/to_join.html")
def seasons_to_join(group: Group, user: User) -> dict[str, object]:
    """List the young seasons that the member isn't in. From the second round on, silence is taken for no."""
    entered = Entrant.objects.filter(competition=OuterRef("pk"), user=user, unwilling=False)
    rounds = Round.objects.filter(competition=OuterRef("pk"))
    too_late = Exists(rounds.filter(number=2)) | Exists(rounds.filter(number=OuterRef("planned_rounds")))
    found = group.competitions.filter(~Exists(entered), ~too_late, kind=Kind.SEASON, phase__in=UNDER_WAY)
    return {"seasons": found.select_related("season").order_by("pk")}
