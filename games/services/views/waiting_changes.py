"""What has changed among the games that wait for one player. No game is loaded for it."""

from collections.abc import Collection
from typing import Annotated, NamedTuple

from django.conf import settings
from msgspec import Struct

from accounts.models import User
from games.engine.shapes import doc
from games.models import path_of
from games.services.shapes import Reason, Time
from games.services.views import own_games

MOST_READ_SINGLY = 10


class WaitingGame(Struct):
    id: int
    url: Annotated[str, doc("The game's page.")]
    deadline: Annotated[Time, doc("Yours.")]
    reason: Annotated[Reason, doc("Why it waits for you.")]


class Changes(NamedTuple):
    first: bool
    games: list[WaitingGame]
    gone: list[int]


class WaitingChanges:
    def __init__(self) -> None:
        self.waits: dict[int, own_games.Wait] | None = None

    def if_changed(self, user: User, game_ids: Collection[int] = ()) -> Changes | None:
        """What differs from the last answer in these games, by default in all. The first answer has all."""
        first, known = self.waits is None, self.waits or {}
        if first or not 0 < len(game_ids) <= MOST_READ_SINGLY:
            game_ids, found = known.keys(), own_games.waits(user)
        else:
            found = own_games.waits_in(user, game_ids)
        games = [
            WaitingGame(game_id, f"{settings.SITE_URL}{path_of('game', game_id)}", *wait)
            for game_id, wait in found.items()
            if wait != known.get(game_id)
        ]
        gone = sorted(game_id for game_id in game_ids if game_id in known and game_id not in found)
        for game_id in gone:
            del known[game_id]
        known |= found
        self.waits = known
        return Changes(first, games, gone) if first or games or gone else None
