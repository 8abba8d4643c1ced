"""What has changed among the games that wait for one player. No game is loaded for it."""

from datetime import datetime
from typing import Annotated, NamedTuple

from django.conf import settings
from msgspec import Struct

from accounts.models import User
from games.engine.shapes import doc
from games.models import path_of
from games.services.shapes import Time
from games.services.views import own_games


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

    def if_changed(self, user: User) -> Changes | None:
        """What differs from the last answer, or None. The first answer has every game."""
        known, found = self.deadlines or {}, own_games.deadlines(user)
        games = [
            WaitingGame(game_id, f"{settings.SITE_URL}{path_of('game', game_id)}", deadline)
            for game_id, deadline in found.items()
            if deadline != known.get(game_id)
        ]
        changes = Changes(self.deadlines is None, games, sorted(known.keys() - found.keys()))
        self.deadlines = found
        return changes if any(changes) else None
