from django import template

from accounts.models import User
from games.community.club import players
from games.community.notices import invitations, troubles, wording
from games.community.notices.models import Preferences
from games.services import paging

register = template.Library()

OPPONENTS_OFFERED = 8


@register.inclusion_tag("notices/invitations.html", takes_context=True)
def open_invitations(context: template.Context) -> dict[str, object]:
    """The tables to which the player is invited. Nothing, if there are none."""
    user = context.get("user")
    found = invitations.open_for(user) if isinstance(user, User) else []
    named = [(each, wording.table_name(each.game, each.guest_id)) for each in found if each.game]
    return {"invitations": named}


@register.inclusion_tag("notices/refusals.html")
def refused_notices(user: User) -> dict[str, object]:
    """Who relies on notices must learn that they fail without looking for it. Nothing, if none did."""
    return {"refusals": troubles.refusals(Preferences.read(user))}


@register.simple_tag
def recent_opponents(user: User) -> list[str]:
    return [each["name"] for each in players.opponents(user, paging.Wanted(limit=OPPONENTS_OFFERED)).items]
