"""Moves as they are sent, and hints. The engine declares moves and offers themselves."""

from typing import Annotated

from msgspec import Meta, Struct

from games.api.shapes import UNSET, Maybe, doc
from games.engine.shapes import MoveJson

_NO_OTHER_KEYS = Meta(extra_json_schema={"x-closes": True})


class SentMove(MoveJson):
    """A filled offer, and the moment that it answers."""

    at: Annotated[
        str, doc("The `at` of the view whose offer this fills."), Meta(examples=["17"]), _NO_OTHER_KEYS
    ]


class Hint(Struct):
    playable: bool
    code: Annotated[str | None, doc("The problem that laying it would get.")]
    text: str


class Hints(Struct):
    """Why each of your cards can't be laid now."""

    at: str
    seq: int
    hints: Annotated[dict[str, Hint], doc("By card.")]


class MovesAhead(Struct, forbid_unknown_fields=True):
    """Filled offers of the view's `ahead`, without `at`. A key left out stays, and null withdraws it."""

    play: Maybe[MoveJson | None] = UNSET
    answer: Maybe[MoveJson | None] = UNSET
