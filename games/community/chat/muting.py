"""Whose messages a player doesn't get. Nobody learns of being muted."""

from typing import Annotated

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.models import User
from games.community.chat import rooms
from games.community.chat.models import MutedTable
from games.community.club.models import blocked_by
from games.engine.shapes import doc
from games.models import Game
from games.problems import Problem, bad_request
from games.services import announce, paging
from madsite.runtime.database import locks

MOST_MUTED = 1000


class ChatMuted(Struct):
    """What is kept from you in this chat. When it changes, read the chat again from the start."""

    table: bool
    players: Annotated[list[str], doc("The names that you have muted.")]
    blocked: Annotated[list[str], doc("The names that you have blocked.")]


class MutedPlayer(Struct):
    name: str


def find_other(user: User, name: str, field: str) -> User:
    """Return the account of that name, suspended or not, unless it is the caller's."""
    named = User.named(name)
    if not named:
        raise Problem("no_such_player", field=field)
    if named == user:
        raise bad_request(field, _("That is you. Name somebody else."))
    return named


@transaction.atomic
def mute(user: User, name: str) -> None:
    other = find_other(user, name, "name")
    locks.until_commit(f"mutes of {user.pk}")
    if user.mutes.exclude(muted=other).count() >= MOST_MUTED:
        text = _("You have muted %(most)d players, which is the most. Unmute some first.")
        raise bad_request("name", text % {"most": MOST_MUTED})
    user.mutes.get_or_create(muted=other)
    announce.review_sockets(user.pk)


@transaction.atomic
def unmute(user: User, name: str) -> None:
    user.mutes.filter(muted=find_other(user, name, "name")).delete()
    announce.review_sockets(user.pk)


def muted_players(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[MutedPlayer]:
    mutes = paging.page(user.mutes.select_related("muted"), ["-pk"], wanted)
    return mutes.map(lambda each: MutedPlayer(each.muted.username))


@transaction.atomic
def mute_game(user: User, game_id: int, *, muted: bool) -> None:
    game = rooms.table(user, game_id, lock=True)
    if muted:
        MutedTable.objects.get_or_create(user=user, game=game)
    else:
        user.muted_tables.filter(game=game).delete()
    announce.review_sockets(user.pk)


def muted_in(user: User, room: rooms.Room) -> ChatMuted:
    """Return what `user` has muted: a game's whole chat, and which of those who sit or wrote there."""
    there = Q(pk__in=room.chat.values("author"))
    if isinstance(room, Game):
        there |= Q(pk__in=room.seats.values("user"))
    names = User.objects.filter(there).order_by("username").values_list("username", flat=True)
    return ChatMuted(
        table=isinstance(room, Game) and user.muted_tables.filter(game=room).exists(),
        players=list(names.filter(pk__in=user.mutes.values("muted"))),
        blocked=list(names.filter(pk__in=blocked_by(user))),
    )
