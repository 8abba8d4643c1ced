"""Telling sockets and the Celery worker about a change, once it is committed.

The message only says "look again". So it holds no secret, and one that is lost or doubled does no harm.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal

from channels.layers import get_channel_layer
from django.db import transaction
from django.utils import timezone

from games.models import Game
from games.services import signals
from madsite.celery import app

LONGEST_COUNTDOWN = timedelta(seconds=3)
"""Most later deadlines are met, so a task for each would be wasted. Brokers also repeat long countdowns."""
SWEEP_LOOKS_AHEAD = (LONGEST_COUNTDOWN / 2, LONGEST_COUNTDOWN)
"""Wider than the time between two sweeps, and past the usual guard, which has its countdown already."""
TIMER_SLACK = 0.005
"""A task that fires a hair early would find nothing due."""


def game_group(game_id: int) -> str:
    return f"game.{game_id}"


def player_group(user_id: int) -> str:
    return f"player.{user_id}"


def account_group(user_id: int) -> str:
    """The group of all the account's sockets, whatever they follow."""
    return f"account.{user_id}"


def close_sockets(user_id: int, reason: Literal["suspended", "account_deleted"]) -> None:
    """End each of the account's sockets, and tell it why."""
    _send([account_group(user_id)], {"type": "dismiss", "reason": reason})


def review_sockets(user_id: int) -> None:
    """Have each of the account's sockets check its token or login now."""
    _send([account_group(user_id)], {"type": "review"})


def changed(game_id: int, user_ids: Iterable[int] = (), seq: int | None = None) -> None:
    """Have the game's sockets look again, and the lists of the players with `user_ids`.

    `seq` is given if a move was made, so that a socket that has it already needn't look.
    """
    _send([game_group(game_id), *map(player_group, user_ids)], {"type": "changed", "seq": seq})


def open_game_changed(game: Game) -> None:
    changed(game.pk)
    signals.open_game_changed.send(game)


def lists_changed(user_ids: Iterable[int]) -> None:
    _send(list(map(player_group, user_ids)), {"type": "changed", "seq": None})


def chat_changed(game_id: int) -> None:
    _send([game_group(game_id)], {"type": "chat_changed"})


def _send(groups: list[str], message: dict[str, object]) -> None:
    transaction.on_commit(lambda: get_channel_layer().publish(groups, message), robust=True)


def wake_at(game_id: int, time: datetime) -> None:
    """Start a countdown to `time`, if that is near. A later sweep sees to one that isn't."""

    def schedule() -> None:
        seconds = (time - timezone.now()).total_seconds()
        if seconds <= LONGEST_COUNTDOWN.total_seconds():
            app.send_task("games.wake", [game_id], countdown=seconds + TIMER_SLACK if seconds > 0 else None)

    transaction.on_commit(schedule, robust=True)
