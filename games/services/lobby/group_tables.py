"""A member opens a table in their group."""

from typing import Any

from django.db import transaction

from accounts.models import User
from games.models import Game
from games.services import group_access
from games.services.lobby import seating


def open_table(user: User, group: int | None = None, **terms: Any) -> Game:
    """Open a game on the terms of `create_game`. In a group it is private unless they say otherwise."""
    if group is None:
        return seating.create_game(user, **terms)
    with transaction.atomic():
        member = group_access.as_member(user, group, lock=True)
        terms.setdefault("private", True)
        return seating.create_game(user, group=member.group, **terms)
