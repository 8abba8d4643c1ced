"""Counting a game's changes, and telling sockets and the Celery worker about them once they are committed.

A message only says "look again". So it holds no secret, and one that is lost or doubled does no harm.

Polls rest on the count, so it must leave out what only one seat is shown, such as orders. It also leaves out
what `views.polling` reads afresh: what begins or ends by time alone, such as a lease, and the players'
accounts. To count a change to an account would lock it and its games, which can deadlock in either order.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal

from channels.layers import get_channel_layer
from django.db import transaction
from django.db.models import F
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


def changed(game_id: int) -> None:
    """Count a change to a game, and have its sockets look again. This locks the game."""
    Game.objects.filter(pk=game_id).update(revision=F("revision") + 1)
    look_again(game_id)


def played(game: Game, user_ids: Iterable[int], *, moved: bool) -> None:
    """`changed` with no query, for a locked game that the caller is about to save.

    The lists of the players with `user_ids` look again too. A socket that has the move already needn't.
    """
    game.revision += 1
    groups = [game_group(game.pk), *map(player_group, user_ids)]
    _send(groups, {"type": "changed", "seq": game.seq if moved else None, "game": game.pk})


def look_again(game_id: int) -> None:
    """Have a game's sockets look for a change that isn't counted."""
    _send([game_group(game_id)], {"type": "changed", "seq": None})


def open_game_changed(game: Game) -> None:
    changed(game.pk)
    signals.open_game_changed.send(game)


def player_feeds_changed(user_ids: Iterable[int]) -> None:
    """Have the sockets of these players' lists ask the features' feeds for news."""
    _send(list(map(player_group, user_ids)), {"type": "feed_changed"})


def feed_changed(game_id: int) -> None:
    """Have a game's sockets ask the features' feeds for news."""
    _send([game_group(game_id)], {"type": "feed_changed"})


def _send(groups: list[str], message: dict[str, object]) -> None:
    transaction.on_commit(lambda: get_channel_layer().publish(groups, message), robust=True)


def wake_at(game_id: int, time: datetime) -> None:
    """Start a countdown to `time`, if that is near. A later sweep sees to one that isn't."""

    def schedule() -> None:
        seconds = (time - timezone.now()).total_seconds()
        if seconds <= LONGEST_COUNTDOWN.total_seconds():
            app.send_task("games.wake", [game_id], countdown=seconds + TIMER_SLACK if seconds > 0 else None)

    transaction.on_commit(schedule, robust=True)
