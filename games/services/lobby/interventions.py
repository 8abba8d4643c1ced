"""What the site does to games over their players' heads. The caller checks who may ask for it."""

import logging

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Status
from games.problems import Problem
from games.services import access, announce
from games.services.lobby import seating
from games.services.play import seat_changes
from games.services.play.play import Play

logger = logging.getLogger(__name__)


@transaction.atomic
def stop(game_id: int) -> None:
    """End a running game with no winner, or delete one that hasn't started."""
    game = access.load(game_id, lock=True)
    if not game or game.status == Status.FINISHED:
        raise Problem("bad_request", _("This game is already over."))
    if game.status == Status.OPEN:
        announce.open_game_changed(game)
        game.delete()
    else:
        play = Play(game)
        play.stop()
        play.save()


def withdraw(user: User) -> None:
    """Take `user` out of open games, and give their seats in running ones to stand-ins.

    Each game has a transaction of its own, so that others needn't wait for all of them.
    """
    for game_id in list(user.seats.exclude(game__status=Status.FINISHED).values_list("game", flat=True)):
        try:
            _withdraw_from(game_id, user)
        except Exception:
            # One broken game must not leave the others waiting.
            logger.exception("Player %s can't be withdrawn from game %s.", user.pk, game_id)


@transaction.atomic
def _withdraw_from(game_id: int, user: User) -> None:
    game = access.load(game_id, lock=True)
    seat = game.seat_of(user) if game else None
    if not game or not seat:
        return
    if game.status == Status.OPEN:
        seating.leave(user, game_id)
    elif game.status == Status.RUNNING:
        play = Play(game)
        seat_changes.hand_over(play, seat.letter)
        play.save()
