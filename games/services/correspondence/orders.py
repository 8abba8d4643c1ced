"""Reading and changing standing orders and moves ahead. A change is nobody else's news."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.models import User
from games import engine
from games.bots import orders
from games.engine import Json
from games.models import Game, Pace, Seat, Status
from games.problems import Problem
from games.services import access
from games.services.play import instructions, moves, waking
from games.services.play.play import Play
from games.text import card_name, new_card_names


def defaults(user: User) -> Json:
    found = msgspec.to_builtins(instructions.default_orders(user))
    return {"orders": found, "asked": user.standing_orders is not None, **_help(orders.FULL_DECK)}


def set_defaults(user: User, raw: object) -> None:
    """Store the player's default orders. They hold at once in every game that has none of its own."""
    user.standing_orders = _checked(raw, orders.FULL_DECK)
    with transaction.atomic():
        user.save(update_fields=["standing_orders"])
        games = waking.make_due(
            Game.objects.filter(pace=Pace.CORRESPONDENCE, seats__user=user, seats__orders__isnull=True)
        )
    waking.wake_all(games)


def summary(seat: Seat, user: User) -> Json:
    return {
        "orders": msgspec.to_builtins(instructions.orders_of(seat)),
        "own": seat.orders is not None,
        "asked": user.standing_orders is not None,
    }


def of_game(user: User, game_id: int) -> Json:
    game = access.visible_game(user, game_id)
    return summary(access.own_seat(user, game), user) | _help(game.rules)


def set_for_game(user: User, game_id: int, raw: object) -> None:
    _store(user, game_id, lambda game: _checked(raw, game.rules))


def follow_defaults(user: User, game_id: int) -> None:
    _store(user, game_id, lambda game: None)


def hand_in(user: User, game_id: int, raw: object) -> Game:
    """Store moves ahead. A key that `raw` leaves out stays as it is, and None withdraws it."""

    def act(play: Play, letter: engine.Seat) -> None:
        if play.game.pace != Pace.CORRESPONDENCE:
            raise Problem("not_correspondence")
        seat = play.roster[letter]
        with _explained():
            sent = orders.check_ahead(raw, play.table.view(letter), play.table.variant)
        changes = {key: getattr(sent, key) for key in raw} if isinstance(raw, dict) else {}
        if any(changes.values()):
            play.take_back(letter)
        instructions.keep_ahead(seat, replace(instructions.ahead_of(seat), **changes))

    return moves.as_player(user, game_id, act)


def withdraw(user: User, game_id: int) -> Game:
    def act(play: Play, letter: engine.Seat) -> None:
        play.roster[letter].ahead = None

    return moves.as_player(user, game_id, act)


def _store(user: User, game_id: int, orders_for: Callable[[Game], Json | None]) -> None:
    def act(play: Play, letter: engine.Seat) -> None:
        play.roster[letter].orders = orders_for(play.game)

    with transaction.atomic():
        not_running = Game.objects.select_for_update().exclude(status=Status.RUNNING)
        if game := not_running.filter(pk=game_id).first():
            seat = access.own_seat(user, access.visible_game(user, game_id))
            seat.orders = orders_for(game)
            seat.save(update_fields=["orders"])
            return
    moves.as_player(user, game_id, act)


def _checked(raw: object, rules: engine.Variant) -> Json:
    with _explained():
        checked: Json = msgspec.to_builtins(orders.check_orders(raw, rules))
    return checked


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except orders.BadOrder as error:
        if not error.field:
            raise Problem(error.code, _("Send a JSON object.")) from error
        raise Problem(error.code, field=error.field) from error


def _help(rules: engine.Variant) -> Json:
    names = new_card_names(rules)
    choices = {
        kind: [{"card": card, "name": card_name(card, names)} for card in cards]
        for kind, cards in orders.cards_for_orders(rules).items()
    }
    return {"usual": msgspec.to_builtins(orders.USUAL), "choices": choices}
