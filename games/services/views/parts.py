"""The parts of a view that a feature supplies."""

from typing import Annotated, Literal

from msgspec import UNSET, Struct

from accounts.models import User
from games.engine.shapes import Seat, doc
from games.models import Game
from games.services.hooks import Hook
from games.services.shapes import Maybe, StatusName


class Invitee(Struct):
    """Somebody who was invited by name, and has no seat."""

    name: str
    declined: bool


class Series(Struct):
    """A game and its rematches."""

    id: int
    number: Annotated[int, doc("This game's place in it, from 1.")]
    losses: Annotated[dict[Seat, int], doc("How often each has had to shuffle, this game included.")]


class Rematch(Struct):
    """The newest game of the series."""

    id: int
    status: StatusName
    joined: Annotated[bool, doc("Whether you sit there.")]
    seated: Annotated[list[str], doc("The names of the people who do, if you were invited.")]
    declined: list[str]
    note: Maybe[Annotated[str, doc("While it is open, if its variant has been edited or retired.")]] = UNSET


class Shuffler(Struct):
    """Who deals the next game of the series. Until that is dealt, it is who would as things stand."""

    reason: Literal["loser", "newcomer", "lot"]
    seat: Annotated[Seat | None, doc("The loser's seat in this game, if that is the reason.")]
    dealt: bool


invitees: Hook[[Game], list[Invitee]] = Hook()
series: Hook[[Game], Series | None] = Hook()
rematch: Hook[[Game, User], Rematch | None] = Hook()
shuffler: Hook[[Game], Shuffler] = Hook()
profile_url: Hook[[User], str] = Hook()
