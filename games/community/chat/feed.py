"""The chat on a game's socket."""

from collections.abc import Collection, Iterable

from django.db.models import Max
from django.http import QueryDict

from accounts.models import User
from games.api.inputs import AfterInput
from games.api.sockets.feeds import GameFeed
from games.community.chat import reading, writing
from games.community.chat.models import Message
from games.community.chat.shapes import ChatMuted, ChatNewsMessage
from games.models import Game
from games.services import paging


class ChatFeed(GameFeed):
    message = ChatNewsMessage

    def __init__(self, game: Game, query: QueryDict) -> None:
        after, newest = query.get("chat_after"), writing.newest_revision(game.pk)
        self._revision = newest if after is None else min(AfterInput.read({"after": after})["after"], newest)
        # A client that resumes may have muted anything meanwhile, so it is always told how things stand.
        self._muted = ChatMuted(False, [], []) if after is None else None

    @staticmethod
    def watched(ids: Collection[int]) -> Iterable[tuple[int, int]]:
        return Message.objects.filter(game__in=ids).values_list("game").annotate(Max("revision"))

    def is_behind(self, game_id: int) -> bool:
        return bool(writing.newest_revision(game_id) > self._revision)

    def news(self, game: Game, user: User) -> list[ChatNewsMessage]:
        if not game.seat_of(user):
            # A visitor of the waiting room may yet sit down.
            self.stale = True
            return []
        news = []
        while self.stale:
            page = reading.read(game, user, self._revision, paging.Wanted(limit=paging.LARGEST_SIZE))
            if page.messages or page.muted != self._muted:
                news.append(ChatNewsMessage(page.messages, page.revision, page.muted))
            self.stale, self._revision, self._muted = page.next is not None, page.revision, page.muted
        return news
