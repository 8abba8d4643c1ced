"""What has changed among the games that wait for one player. No game is loaded for it."""

from collections.abc import Collection
from datetime import datetime
from typing import Annotated, NamedTuple

from django.conf import settings
from msgspec import Struct

from accounts.models import User
from games.engine.shapes import doc
from games.models import path_of
from games.services.shapes import Time
from games.services.views import own_games

MOST_READ_SINGLY = 10


class WaitingGame(Struct):
    id: int
    url: Annotated[str, doc("The game's page.")]
    deadline: Annotated[Time, doc("Yours.")]


class Changes(NamedTuple):
    first: bool
    games: list[WaitingGame]
    gone: list[int]


class WaitingChanges:
    def __init__(self) -> None:
        self.deadlines: dict[int, datetime] | None = None

    def if_changed(self, user: User, game_ids: Collection[int] = ()) -> Changes | None:
        """What differs from the last answer in these games, by default in all. The first answer has all."""
        first, known = self.deadlines is None, self.deadlines or {}
        if first or not 0 < len(game_ids) <= MOST_READ_SINGLY:
            game_ids, found = known.keys(), own_games.deadlines(user)
        else:
            found = own_games.deadlines_in(user, game_ids)
        games = [
            WaitingGame(game_id, f"{settings.SITE_URL}{path_of('game', game_id)}", deadline)
            for game_id, deadline in found.items()
            if deadline != known.get(game_id)
        ]
        gone = sorted(game_id for game_id in game_ids if game_id in known and game_id not in found)
        for game_id in gone:
            del known[game_id]
        known |= found
        self.deadlines = known
        return Changes(first, games, gone) if first or games or gone else None
