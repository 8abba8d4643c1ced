"""Who appears in a group's results, and how they are shown."""

from collections.abc import Collection
from typing import Annotated, Literal

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _
from msgspec import Struct

from games.community.results.models import Place, Player
from games.engine.shapes import doc
from games.models import Group, Member

Role = Literal["member", "no_account", "outsider", "former"]


class GroupPlayer(Struct):
    """Somebody in a group's results."""

    id: Annotated[int | None, doc("Within these results. Null if the account was deleted during the game.")]
    name: str
    role: Annotated[
        Role, doc("An `outsider` has left the group, or never joined. `former` has no name left.")
    ]


def of_accounts(group: Group, user_ids: Collection[int]) -> dict[int, Player]:
    """Return these accounts' players by account, and make those that are missing."""
    # In order, or two games that end at once could each wait for the other's row.
    new = [Player(group=group, user_id=user_id) for user_id in sorted(user_ids)]
    Player.objects.bulk_create(new, ignore_conflicts=True)
    return {each.user_id: each for each in group.players.filter(user__in=user_ids) if each.user_id}


def with_roles(players: QuerySet[Player]) -> QuerySet[Player]:
    """Load what `shown` needs."""
    membership = Member.objects.filter(group=OuterRef("group"), user=OuterRef("user"))
    named = players.select_related("user").only("group", "given_name", "user__username")
    return named.annotate(is_member=Exists(membership))


def shown(player: Player | None) -> GroupPlayer:
    if not player:
        return GroupPlayer(None, _("Former player"), "former")
    if player.user_id:
        return GroupPlayer(player.pk, player.name, "member" if vars(player)["is_member"] else "outsider")
    return GroupPlayer(player.pk, player.name, "no_account" if player.given_name else "former")


def by_id(group: Group, *, unplayed: bool = False) -> dict[int, GroupPlayer]:
    """Return those who are in a result. The `unplayed` names besides them are for members only."""
    found = group.players.all() if unplayed else _in_results().filter(group=group)
    return {each.pk: shown(each) for each in with_roles(found)}


def id_of(member: Member | None) -> int | None:
    """Return a member's id in the results, if they have played."""
    own = member and _in_results().filter(group=member.group_id, user=member.user_id).first()
    return own.pk if own else None


def _in_results() -> QuerySet[Player]:
    return Player.objects.filter(Exists(Place.objects.filter(player=OuterRef("pk"))))
