"""What a group's game is played for. It takes no query, and names nothing, since outsiders get it too."""

from functools import lru_cache
from typing import Annotated, Literal

from django.conf import settings
from django.urls import reverse
from msgspec import UNSET, Struct

from games.engine.shapes import doc
from games.models import Game
from games.services.shapes import Maybe


class Occasion(Struct):
    """The season, cup or game night that a game belongs to."""

    kind: Literal["season", "cup", "night"]
    id: int
    round: Annotated[int | None, doc("Null for a night.")]
    url: Annotated[str, doc("Its page, which takes the right to see the group.")]
    final: Maybe[Annotated[bool, doc("True for a cup's final.")]] = UNSET


def occasion(game: Game) -> Occasion | None:
    """Return the game's occasion, which has gone if its group has."""
    if not (game.group_id and (stored := game.occasion)):
        return None
    kind, number = stored["kind"], stored["id"]
    url = settings.SITE_URL + _path(kind, game.group_id, number)
    return Occasion(kind, number, stored.get("round"), url, stored.get("final", UNSET))


@lru_cache(maxsize=1000)
def _path(kind: str, group_id: int, number: int) -> str:
    return reverse(kind, args=[group_id, number])
