"""Reading and changing standing orders and moves ahead. A change is nobody else's news."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.models import User
from games import engine, orders
from games.engine import Json
from games.models import Game, Pace, Seat, Status
from games.problems import Problem
from games.services import access, instructions, moves
from games.services.play import Play
from games.telling import card_name

_EVERY_CARD = engine.PRESETS["mad"].deck
"""Defaults fit every variant: an order for a card that a game's deck lacks just never applies."""


def defaults(user: User) -> Json:
    found = msgspec.to_builtins(instructions.default_orders(user))
    return {"orders": found, "asked": user.standing_orders is not None, **_help(_EVERY_CARD)}


def set_defaults(user: User, raw: object) -> None:
    """They hold at once in every game that has no orders of its own."""
    user.standing_orders = _checked(raw)
    with transaction.atomic():
        user.save(update_fields=["standing_orders"])
        games = moves.make_due(
            Game.objects.filter(pace=Pace.CORRESPONDENCE, seats__user=user, seats__orders__isnull=True)
        )
    moves.wake_all(games)


def summary(seat: Seat, user: User) -> Json:
    return {
        "orders": msgspec.to_builtins(instructions.orders_of(seat)),
        "own": seat.orders is not None,
        "asked": user.standing_orders is not None,
    }


def of_game(user: User, game_id: int) -> Json:
    game = access.visible_game(user, game_id)
    return summary(access.own_seat(user, game), user) | _help(game.rules.deck)


def set_for_game(user: User, game_id: int, raw: object) -> None:
    _store(user, game_id, _checked(raw))


def follow_defaults(user: User, game_id: int) -> None:
    _store(user, game_id, None)


def hand_in(user: User, game_id: int, raw: object) -> Game:
    """A key that `raw` leaves out stays as it is, and None withdraws it."""

    def act(play: Play, letter: engine.Seat) -> None:
        if play.game.pace != Pace.CORRESPONDENCE:
            raise Problem("not_correspondence")
        seat = play.roster[letter]
        with _explained():
            sent = orders.check_ahead(raw, play.table.view(letter), play.table.variant.deck)
        changes = {key: getattr(sent, key) for key in raw} if isinstance(raw, dict) else {}
        if any(changes.values()):
            play.take_back(letter)
        instructions.keep_ahead(seat, replace(instructions.ahead_of(seat), **changes))

    return moves.as_player(user, game_id, act)


def withdraw(user: User, game_id: int) -> Game:
    def act(play: Play, letter: engine.Seat) -> None:
        play.roster[letter].ahead = None

    return moves.as_player(user, game_id, act)


def _store(user: User, game_id: int, value: Json | None) -> None:
    def act(play: Play, letter: engine.Seat) -> None:
        play.roster[letter].orders = value

    with transaction.atomic():
        game = access.visible_game(user, game_id, lock=True)
        seat = access.own_seat(user, game)
        if game.status == Status.RUNNING:
            moves.as_player(user, game_id, act)
        else:
            seat.orders = value
            seat.save(update_fields=["orders"])


def _checked(raw: object) -> Json:
    with _explained():
        checked: Json = msgspec.to_builtins(orders.check_orders(raw, _EVERY_CARD))
    return checked


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except orders.BadOrder as error:
        if not error.field:
            raise Problem(error.code, _("Send a JSON object.")) from error
        raise Problem(error.code, field=error.field) from error


def _help(deck: Collection[str]) -> Json:
    kinds = {"answers": orders.can_answer, "numbers": orders.can_multiply}
    choices = {
        kind: [{"card": card, "name": card_name(card)} for card in deck if fits(card)]
        for kind, fits in kinds.items()
    }
    return {"usual": msgspec.to_builtins(orders.USUAL), "choices": choices}
