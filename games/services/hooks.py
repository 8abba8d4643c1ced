"""What the services ask of the features that build on them. A feature answers in its app's `ready`."""

from collections.abc import Callable
from typing import Generic, NamedTuple, ParamSpec, TypeVar

from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import User
from games.models import Game, Group

P = ParamSpec("P")
R = TypeVar("R")


class Hook(Generic[P, R]):
    """A function that is declared here and supplied by one feature. Without that, a call fails."""

    def register(self, answer: Callable[P, R]) -> None:
        self._answer = answer

    def __call__(self, *values: P.args, **named: P.kwargs) -> R:
        return self._answer(*values, **named)


class Dealer(NamedTuple):
    seat: str
    reason: str
    """`newcomer` or `loser` in a series, `turn` in a season."""
    previous: int | None = None
    """The id of the series' last game."""


class Welcome(NamedTuple):
    at_all: bool
    without_link: bool
    """Whether a visitor needs no invite link to become one."""


guests_welcome: Hook[[], Welcome] = Hook()
"""Whether the site takes guests."""
dealer: Hook[[Game], Dealer | None] = Hook()
"""Who deals a game that is about to start. None leaves it to the lot."""
closed_to: Hook[[User], QuerySet[Game]] = Hook()
"""The open games that a player may not join."""
blocked_at: Hook[[User, Game], bool] = Hook()
"""Whether somebody who sits at a game has blocked the player."""
make_room: Hook[[User, Game], None] = Hook()
"""Before a player joins a locked game. It may add or free a seat, or raise a `Problem`."""
spare_seats: Hook[[Game], int] = Hook()
"""How many of the seats that `make_room` has added are free, and kept for nobody."""
invite: Hook[[User, int, str], None] = Hook()
"""A player invites another, by name, to the open game with this id."""
check_wanted_in_group: Hook[[User, Group], None] = Hook()
"""Raises a `Problem` if the group's organisers have removed or blocked the player."""
check_account: Hook[[int], None] = Hook()
"""Raises a `Problem` that says why the inactive account with this id is shut out, if there is a reason."""
check_login: Hook[[HttpRequest], None] = Hook()
"""The same for a request whose login no longer counts."""
