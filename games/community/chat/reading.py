"""A game's chat as one player gets it."""

from django.db.models import QuerySet

from accounts.models import User
from games.community.chat import muting, writing
from games.community.chat.models import Message
from games.engine import Json
from games.models import Game
from games.services import paging

NOTHING_MUTED: Json = {"table": False, "players": [], "blocked": []}


def as_json(message: Message) -> Json:
    return {
        "id": message.pk,
        "revision": message.revision,
        "name": message.author.username if message.author else None,
        "text": message.text or None,
        "removed": message.removed,
        "time": message.time,
    }


def read(game: Game, user: User, after: int | None = None, wanted: paging.Wanted = paging.FIRST) -> Json:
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
    return page.map(as_json).as_json("messages") | {"revision": revision, "muted": muted}


def _unmuted(game: Game, muted: Json) -> QuerySet[Message]:
    if muted["table"]:
        return game.chat.none()
    return game.chat.select_related("author").exclude(
        author__username__in=muted["players"] + muted["blocked"]
    )


class Feed:
    """What one socket has yet to send. A move costs it no query: it looks only while it is `stale`."""

    def __init__(self, game: Game, after: int | None) -> None:
        newest = writing.newest_revision(game.pk)
        self._revision = newest if after is None else min(after, newest)
        # A client that resumes may have muted anything meanwhile, so it is always told how things stand.
        self._muted = NOTHING_MUTED if after is None else None
        self.stale = True

    def is_behind(self, game_id: int) -> bool:
        return writing.newest_revision(game_id) > self._revision

    def news(self, game: Game, user: User) -> list[Json]:
        if not game.seat_of(user):
            # A visitor of the waiting room may yet sit down.
            self.stale = True
            return []
        news = []
        while self.stale:
            batch = read(game, user, self._revision, paging.Wanted(limit=paging.LARGEST_SIZE))
            self.stale = batch.pop("next") is not None
            if batch["messages"] or batch["muted"] != self._muted:
                news.append({"type": "chat", **batch})
            self._revision, self._muted = batch["revision"], batch["muted"]
        return news
