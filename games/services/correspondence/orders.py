"""Reading and changing standing orders and moves ahead. A change is nobody else's news."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from msgspec import UNSET, Struct
from msgspec.structs import replace

from accounts.models import User
from games import engine
from games.bots import orders
from games.bots.orders import Orders
from games.engine import Json
from games.engine.shapes import Card, doc
from games.models import Game, Pace, Seat, Status
from games.problems import Problem
from games.services import access, announce
from games.services.play import instructions, moves, seat_changes, waking
from games.services.play.play import Play
from games.text.cards import card_name, new_card_names
from games.text.words import in_active_language


class CardChoice(Struct):
    card: Card
    name: str


class OrderChoices(Struct):
    answers: Annotated[list[CardChoice], doc("The cards that can help as an answer's `card`.")]
    numbers: Annotated[list[CardChoice], doc("What `x_mal_number` can be.")]
    at_once: Annotated[
        dict[str, list[CardChoice]], doc("By key of `at_once`, the cards that can help there.")
    ]


class _Saved(Struct):
    orders: Orders
    asked: Annotated[bool, doc("Whether you have ever saved default orders.")]


class OrdersInForce(_Saved):
    own: Annotated[bool, doc("False while the game follows your defaults.")]


class DefaultOrders(_Saved):
    """Your orders for every game that has none of its own."""

    usual: Annotated[Orders, doc("The usual orders, ready to be sent.")]
    choices: OrderChoices


class GameOrders(DefaultOrders):
    """Your orders in one game."""

    own: Annotated[bool, doc("False while the game follows your defaults.")]


def defaults(user: User) -> DefaultOrders:
    asked = user.standing_orders is not None
    return DefaultOrders(instructions.default_orders(user), asked, orders.USUAL, _choices(orders.FULL_DECK))


def set_defaults(user: User, raw: object) -> None:
    """Store the player's default orders. They hold at once in every game that has none of its own."""
    user.standing_orders = _checked(raw, orders.FULL_DECK)
    with transaction.atomic():
        user.save(update_fields=["standing_orders"])
        games = waking.make_due(
            Game.objects.filter(pace=Pace.CORRESPONDENCE, seats__user=user, seats__orders__isnull=True)
        )
    waking.wake_all(games)


def in_force(seat: Seat) -> OrdersInForce:
    asked = bool(seat.user and seat.user.standing_orders is not None)
    return OrdersInForce(instructions.orders_of(seat), asked, own=seat.orders is not None)


def of_game(user: User, game_id: int) -> GameOrders:
    game = access.visible_game(user, game_id)
    found = in_force(access.own_seat(user, game))
    return GameOrders(found.orders, found.asked, orders.USUAL, _choices(game.rules), found.own)


def hand_in(user: User, game_id: int, raw: object) -> Game:
    """Store moves ahead. A key that `raw` leaves out stays as it is, and None withdraws it."""

    def act(play: Play, letter: engine.Seat) -> None:
        if play.game.pace != Pace.CORRESPONDENCE:
            raise Problem("not_correspondence")
        with explained():
            sent = orders.check_ahead(raw, play.table.view(letter), play.table.variant)
        changes = {key: getattr(sent, key) for key in raw} if isinstance(raw, dict) else {}
        if any(changes.values()):
            seat_changes.take_back(play, letter)
        with instructions.changing(play.roster[letter]) as away:
            away.ahead = replace(away.ahead, **changes)

    return privately(user, game_id, act)


def withdraw(user: User, game_id: int) -> Game:
    def act(play: Play, letter: engine.Seat) -> None:
        play.roster[letter].ahead = None

    return privately(user, game_id, act)


def set_for_game(user: User, game_id: int, raw: object = UNSET) -> None:
    """Store the seat's own orders. With none given, it follows the player's defaults again."""

    def orders_for(game: Game) -> Json | None:
        return None if raw is UNSET else _checked(raw, game.rules)

    def act(play: Play, letter: engine.Seat) -> None:
        play.roster[letter].orders = orders_for(play.game)

    with transaction.atomic():
        not_running = Game.objects.select_for_update().exclude(status=Status.RUNNING)
        if game := not_running.filter(pk=game_id).first():
            seat = access.own_seat(user, access.visible_game(user, game_id))
            seat.orders = orders_for(game)
            seat.save(update_fields=["orders"])
            return
    privately(user, game_id, act)


def privately(user: User, game_id: int, act: Callable[[Play, engine.Seat], None]) -> Game:
    """`as_player` for a change that only its player's other pages get, since nobody else's view changes."""
    game = moves.as_player(user, game_id, act)
    announce.look_again(game_id)
    return game


def _checked(raw: object, rules: engine.Variant) -> Json:
    with explained():
        checked: Json = msgspec.to_builtins(orders.check_orders(raw, rules))
    return checked


@contextmanager
def explained() -> Iterator[None]:
    """Turn a `BadOrder` into a `Problem`."""
    try:
        yield
    except orders.BadOrder as error:
        if not error.field:
            raise Problem(error.code, _("Send a JSON object.")) from error
        raise Problem(error.code, field=error.field) from error


def _choices(rules: engine.Variant) -> OrderChoices:
    new_kinds = {kind: in_active_language(new.name) for kind, new in rules.new_cards.items()}
    names = new_card_names(rules) | new_kinds
    named = {
        use: [CardChoice(card, card_name(card, names)) for card in cards]
        for use, cards in orders.cards_for_orders(rules).items()
    }
    return OrderChoices(named.pop("answers", []), named.pop("numbers", []), at_once=named)
