from django import template

from accounts.models import User
from games.community.competitions import listing
from games.community.competitions.models import Phase
from games.models import Group, Member
from games.services import paging
from games.text import clocks, words
from games.text.isolation import isolated

register = template.Library()
register.filter("duration", clocks.duration)

CHAMPIONS_SHOWN = 3


@register.inclusion_tag("competitions/panel.html")
def competitions_panel(group: Group, member: Member | None, user: User) -> dict[str, object]:
    """Show the seasons and cups that are under way, and the newest champions."""
    finished = listing.listed(group, user, paging.Wanted(limit=CHAMPIONS_SHOWN), phase=Phase.FINISHED)
    return {
        "group": group,
        "member": member,
        "under_way": listing.under_way(group, user),
        "finished": finished.items,
    }


@register.filter
def names(players: list[str]) -> str:
    return words.listed(map(isolated, players))
