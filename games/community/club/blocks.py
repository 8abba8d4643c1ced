"""Blocking a player. Nothing tells them of it."""

from django.db import transaction
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.models import User
from games.community.club import invitations
from games.problems import Problem, bad_request
from games.services import access, paging
from games.services.shapes import Time
from madsite.runtime.database import locks

MOST_BLOCKS = 1000


class BlockedPlayer(Struct):
    name: str
    since: Time


@transaction.atomic
def block(user: User, name: str) -> None:
    """Block a player, and drop the invitations between the two. Games that have started go on."""
    player = access.player_named(name)
    if player == user:
        raise bad_request("name", _("You can't block yourself."))
    locks.until_commit(f"blocks of {user.pk}")
    if user.blocks.exclude(blocked=player).count() >= MOST_BLOCKS:
        text = _("You can block %d players. Unblock one first.") % MOST_BLOCKS
        raise Problem("too_many_blocks", text)
    user.blocks.get_or_create(blocked=player)
    invitations.drop(sender=player, invitee=user)
    invitations.drop(sender=user, invitee=player)


def unblock(user: User, name: str) -> None:
    """Lift a block, also of a suspended account. Raises `no_such_player`."""
    if not user.blocks.filter(blocked=User.named(name)).delete()[0]:
        access.player_named(name)


def listed(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[BlockedPlayer]:
    blocks = paging.page(user.blocks.select_related("blocked"), ["-created"], wanted)
    return blocks.map(lambda each: BlockedPlayer(each.blocked.username, each.created))
