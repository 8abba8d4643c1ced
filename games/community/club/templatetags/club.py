from django import template

from accounts.models import User
from games.community.club import invitations, players
from games.community.notices.sending import wording
from games.services import paging
from games.services.views.own_rules import own_rules

register = template.Library()

OPPONENTS_OFFERED = 8


@register.inclusion_tag("club/invitations.html", takes_context=True)
def open_invitations(context: template.Context) -> dict[str, object]:
    """List the games to which the player is invited, if there are any."""
    user = context.get("user")
    found = invitations.open_for(user) if isinstance(user, User) else []
    named = [
        (each, wording.game_title(each.game, each.invitee_id), own_rules(each.game).differences)
        for each in found
        if each.game
    ]
    return {"invitations": named}


@register.simple_tag
def recent_opponents(user: User) -> list[str]:
    return [each.name for each in players.opponents(user, paging.Wanted(limit=OPPONENTS_OFFERED)).items]
