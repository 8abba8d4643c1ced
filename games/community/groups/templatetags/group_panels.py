"""The panels of a group's page for its talk and its variants. Only members get them."""

from django import template

from accounts.models import User
from games.community.chat import rooms
from games.community.groups import talk
from games.engine import Json
from games.models import Member, Stage
from games.services import access, descriptions, paging

register = template.Library()

MESSAGES_SHOWN = 3
VARIANTS_SHOWN = 3


@register.inclusion_tag("groups/talk/panel.html")
def talk_panel(member: Member, user: User) -> Json:
    return talk.shown(member, user, paging.Wanted(limit=MESSAGES_SHOWN))


@register.simple_tag
def talks_as_member(user: User, game_id: int) -> bool:
    """Tell whether the viewer has a table's chat even with no seat."""
    game = access.load_without_cards(game_id)
    return bool(game and rooms.may_talk_watching(user, game))


@register.inclusion_tag("groups/tables/variants.html")
def variants_panel(member: Member) -> Json:
    rows = list(member.group.variants.exclude(gone=Stage.DELETED).order_by("-pk"))
    shelf = [(each, descriptions.describe(each.rules)) for each in rows if not each.gone]
    return {
        "group": member.group,
        "member": member,
        "first": shelf[:VARIANTS_SHOWN],
        "more": shelf[VARIANTS_SHOWN:],
        "removed": [each for each in rows if each.gone and member.organiser],
    }
