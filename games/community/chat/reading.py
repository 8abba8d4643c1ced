"""A chat as one player gets it, by its route and on a game's socket."""

from collections.abc import Collection, Iterable
from typing import Annotated

from django.db.models import Max, QuerySet
from msgspec import Struct

from accounts.models import User
from games.api.sockets.feeds import GameFeed
from games.community.chat import muting, rooms, writing
from games.community.chat.models import Message
from games.community.chat.muting import ChatMuted
from games.engine import Json
from games.engine.shapes import doc
from games.models import Game
from games.services import paging
from games.services.shapes import Next, Time

Revision = Annotated[int, doc("Send it as `after` or `chat_after` to get what follows.")]


class ChatMessage(Struct):
    """A message comes again, with the same `id` and a higher `revision`, when it is removed."""

    id: Annotated[int, doc("Unique on the site. Show messages in its order.")]
    revision: int
    name: Annotated[str | None, doc("The author. Null once the account is deleted.")]
    text: Annotated[str | None, doc("One line of plain text. Null once it is removed.")]
    removed: bool
    time: Time
    watching: Annotated[bool, doc("Its author wrote as a member of the table's group, with no seat.")]


class ChatPage(Struct):
    messages: list[ChatMessage]
    next: Next
    revision: Revision
    muted: ChatMuted


class ChatNewsMessage(Struct, tag="chat"):
    """What has been written or removed in the table's chat."""

    messages: list[ChatMessage]
    revision: Revision
    muted: ChatMuted


def shown(message: Message) -> ChatMessage:
    name = message.author.username if message.author else None
    return ChatMessage(
        message.pk,
        message.revision,
        name,
        message.text or None,
        message.removed,
        message.time,
        message.watching,
    )


def read(
    room: rooms.Room, user: User, after: int | None = None, wanted: paging.Wanted = paging.FIRST
) -> ChatPage:
    """The newest messages first, or with `after` the changes since that revision, oldest first.

    The caller checks that `user` may talk there.
    """
    # Read first: whatever is written meanwhile then lies beyond it, and comes with the next call.
    revision, muted = writing.revision_of(room), muting.muted_in(user, room)
    messages = unmuted(room, muted)
    if after is None:
        page = paging.page(messages, ["-pk"], wanted)
    else:
        page = paging.page(messages.filter(revision__range=(after + 1, revision)), ["revision"], wanted)
        if page.next:
            revision = page.items[-1].revision
    return ChatPage(page.map(shown).items, page.next, revision, muted)


def unmuted(room: rooms.Room, muted: ChatMuted) -> QuerySet[Message]:
    if muted.table:
        return room.chat.none()
    return room.chat.select_related("author").exclude(author__username__in=muted.players + muted.blocked)


class ChatFeed(GameFeed):
    message = ChatNewsMessage
    _shut_out = False

    def __init__(self, game: Game, query: Json) -> None:
        after, newest = query.get("chat_after"), writing.newest_revision(game.pk)
        self._revision = newest if after is None else min(after, newest)
        # A client that resumes may have muted anything meanwhile, so it is always told how things stand.
        self._muted = ChatMuted(False, [], []) if after is None else None

    @staticmethod
    def watched(ids: Collection[int]) -> Iterable[tuple[int, int]]:
        return Message.objects.filter(game__in=ids).values_list("game").annotate(Max("revision"))

    def is_behind(self, game_id: int) -> bool:
        return bool(writing.newest_revision(game_id) > self._revision)

    def news(self, game: Game, user: User) -> list[ChatNewsMessage]:
        # An onlooker may yet sit down. Whether one is a member takes a query, so it is asked only for news.
        if self.stale or (self._shut_out and game.seat_of(user)):
            self._shut_out = not rooms.may_talk(user, game)
            self.stale = not self._shut_out
        news = []
        while self.stale:
            page = read(game, user, self._revision, paging.Wanted(limit=paging.LARGEST_SIZE))
            if page.messages or page.muted != self._muted:
                news.append(ChatNewsMessage(page.messages, page.revision, page.muted))
            self.stale, self._revision, self._muted = page.next is not None, page.revision, page.muted
        return news
