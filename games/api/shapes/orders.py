"""Standing orders. `Orders` itself is the class that checks them."""

from typing import Annotated

from msgspec import Struct

from games.api.shapes import Card, doc
from games.bots.orders import Orders


class CardChoice(Struct):
    card: Card
    name: str


class OrderChoices(Struct):
    answers: Annotated[list[CardChoice], doc("What an answer's `card` can be.")]
    numbers: Annotated[list[CardChoice], doc("What `x_mal_number` can be.")]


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
