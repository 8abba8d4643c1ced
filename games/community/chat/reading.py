"""A game's chat as one player gets it."""

from django.db.models import QuerySet

from accounts.models import User
from games.community.chat import muting, writing
from games.community.chat.models import Message
from games.community.chat.shapes import ChatMessage, ChatMuted, ChatPage
from games.models import Game
from games.services import paging


def shown(message: Message) -> ChatMessage:
    name = message.author.username if message.author else None
    return ChatMessage(
        message.pk, message.revision, name, message.text or None, message.removed, message.time
    )


def read(game: Game, user: User, after: int | None = None, wanted: paging.Wanted = paging.FIRST) -> ChatPage:
    """The newest messages first, or with `after` the changes since that revision, oldest first.

    The caller checks that `user` is seated.
    """
    # Read first: whatever is written meanwhile then lies beyond it, and comes with the next call.
    revision, muted = writing.newest_revision(game.pk), muting.muted_in(user, game)
    messages = _unmuted(game, muted)
    if after is None:
        page = paging.page(messages, ["-pk"], wanted)
    else:
        page = paging.page(messages.filter(revision__range=(after + 1, revision)), ["revision"], wanted)
        if page.next:
            revision = page.items[-1].revision
    return ChatPage(page.map(shown).items, page.next, revision, muted)


def _unmuted(game: Game, muted: ChatMuted) -> QuerySet[Message]:
    if muted.table:
        return game.chat.none()
    return game.chat.select_related("author").exclude(author__username__in=muted.players + muted.blocked)
