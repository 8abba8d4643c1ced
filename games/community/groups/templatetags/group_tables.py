"""The panels of a group's page for what waits and for its tables, and what a game is part of."""

from collections.abc import Collection
from typing import Any, NamedTuple

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.groups import tables
from games.engine import Json
from games.models import Group, Member
from games.pages.lists import entry
from games.services import paging
from games.services.views.occasions import Occasion

register = template.Library()

FIRST_ROWS = paging.Wanted(limit=5)
"""Their players are at most 50, whom one query loads."""


@register.simple_block_tag
def waiting_list(content: str) -> str:
    """Wrap the `<li>`s of all that waits for the viewer, or say that nothing does."""
    return render_to_string("groups/tables/waiting.html", {"items": content, "empty": not content.strip()})


@register.inclusion_tag("groups/tables/waiting_games.html")
def waiting_games(group: Group, user: User, listed: Collection[int]) -> Json:
    """List the games that wait, without those that are `listed` already."""
    return {"group": group, "page": tables.waiting(user, group, FIRST_ROWS, without=listed).map(entry)}


@register.inclusion_tag("groups/tables/panel.html")
def tables_panel(group: Group, member: Member | None, user: User) -> Json:
    """Show the first tables, without those that a member has in the list of what waits."""
    games = tables.unfinished(user, group)
    awaited = games.filter(seats__user=user, seats__deadline__isnull=False)
    others = games.exclude(pk__in=awaited) if member else games
    page = tables.listed(user, others, FIRST_ROWS).map(entry)
    return {"group": group, "member": member, "user": user, "page": page, "awaited": awaited.exists()}


class PartOf(NamedTuple):
    group: int
    name: str | None
    """The group's, if the viewer is a member. Nobody else is led there."""
    occasion: str
    url: str
    back: str
    """The label of a button that leads to `url`."""
    leads_on: bool = False
    """After the game, that is where the viewer most likely wants to go."""


@register.simple_tag(takes_context=True)
def part_of(context: template.Context, group: int | None, occasion: Occasion | None) -> PartOf | None:
    """Say what a game is part of. A page asks for the viewer's groups once, however many games it has."""
    if not group:
        return None
    name = _own_groups(getattr(context, "request", None)).get(group)
    if not occasion:
        return PartOf(group, name, "", reverse("group", args=[group]), _("Back to the group"))
    words, back = {
        "season": (_("Season, round %(round)s"), _("Back to the season")),
        "cup": (_("Cup, the final") if occasion.final else _("Cup, round %(round)s"), _("Back to the cup")),
        "night": (_("Game night"), _("Back to the game night")),
    }[occasion.kind]
    url = reverse(occasion.kind, args=[group, occasion.id])
    return PartOf(
        group, name, words % {"round": occasion.round}, url, back, bool(name) and occasion.kind == "cup"
    )


def _own_groups(request: Any) -> dict[int, str]:
    if not (request and isinstance(request.user, User)):
        return {}
    if not hasattr(request, "own_groups"):
        request.own_groups = dict(request.user.memberships.values_list("group", "group__name"))
    names: dict[int, str] = request.own_groups
    return names
