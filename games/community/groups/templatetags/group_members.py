"""The panel of a group's page for its members, and a player's groups on the front page."""

from urllib.parse import urlsplit

from django import template
from django.db.models.functions import Lower

from accounts.models import User
from games.community.club import players
from games.community.club.templatetags.club import OPPONENTS_OFFERED
from games.community.groups import invitations, showing
from games.engine import Json
from games.models import Group, Member
from games.services import paging

register = template.Library()

MEMBERS_SHOWN = 12
INVITATIONS_ON_FRONT = 3


@register.inclusion_tag("groups/members/panel.html")
def members_panel(group: Group, member: Member | None) -> Json:
    return {
        "group": group,
        "member": member,
        "page": showing.members(group, paging.Wanted(limit=MEMBERS_SHOWN)),
    }


@register.inclusion_tag("groups/members/link.html")
def invite_link(url: str, qr_path: str) -> Json:
    host = urlsplit(url).hostname or ""
    only_here = host in ("localhost", "::1") or host.startswith("127.")
    return {"url": url, "qr_path": qr_path, "only_here": only_here}


@register.simple_tag
def opponents_outside(group: Group, user: User) -> list[str]:
    """Return the player's recent opponents who could be invited."""
    known = {
        *group.members.values_list("user__username", flat=True),
        *group.removals.values_list("user__username", flat=True),
        *invitations.of_group(group).values_list("invitee__username", flat=True),
    }
    return [each.name for each in players.opponents(user).items if each.name not in known][:OPPONENTS_OFFERED]


@register.inclusion_tag("groups/lists/invitations.html")
def group_invitations(user: User, on_front: bool = False) -> Json:
    wanted = paging.Wanted(limit=INVITATIONS_ON_FRONT if on_front else paging.LARGEST_SIZE)
    return {"page": showing.received(user, wanted), "on_front": on_front}


@register.inclusion_tag("groups/lists/home.html")
def own_groups(user: User) -> Json:
    return {
        "user": user,
        "memberships": user.memberships.select_related("group").order_by(Lower("group__name")),
    }
