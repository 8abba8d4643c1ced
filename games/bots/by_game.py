"""What the computer can do in each game. This is the one place in which `games.bots` looks a game up.

Orders are checked without a game, since a player has one set of them for all games.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, Protocol

from games.bots import mad, shithead
from games.bots.order_types import Orders
from games.engine import Json, Move, Offer, Seat, Variant
from games.engine.moves import CardId, Dice


class Memory(Protocol):
    """What the strong level keeps of a game's past. `msgspec.to_builtins` makes plain data of it."""

    def note(self, event: Json, seat: Seat) -> None:
        """Take in one event, as `Event.seen_by(seat)` gives it."""


@dataclass(frozen=True, kw_only=True)
class Skills:
    """What the computer does in one game. Each `Json` is a seat's view."""

    memory: type[Memory]
    easy: Callable[[Json, Dice, Variant], Move | None]
    strong: Callable[[Json, Dice, Variant, Any], Move | None]
    follow_orders: Callable[[Json, Orders, Dice], Move | None]
    cards_for_orders: Callable[[Variant], dict[str, list[CardId]]]
    plays_ahead: Callable[[Json, Variant], list[Offer]]
    answers_ahead: Callable[[Json], list[Offer]]
    # These two test the engine, and are the only ones that get a state.
    hidden_piles: Callable[[Any, Collection[Seat]], list[list[Any]]]
    choose_anew: Callable[[Any, Collection[Seat], Dice], None]


SKILLS = {
    "mad": Skills(
        memory=mad.memory.Memory,
        easy=mad.easy.decide,
        strong=mad.strong.decide,
        follow_orders=mad.orders.follow,
        cards_for_orders=mad.orders.cards_for_orders,
        plays_ahead=mad.orders.plays_ahead,
        answers_ahead=mad.orders.answers_ahead,
        hidden_piles=mad.hidden.hidden_piles,
        choose_anew=mad.hidden.choose_anew,
    ),
    "shithead": Skills(
        memory=shithead.memory.Memory,
        easy=shithead.easy.decide,
        strong=shithead.strong.decide,
        follow_orders=shithead.orders.follow,
        cards_for_orders=lambda variant: {"answers": [], "numbers": []},
        plays_ahead=shithead.orders.plays_ahead,
        answers_ahead=lambda view: [],
        hidden_piles=shithead.hidden.hidden_piles,
        choose_anew=shithead.hidden.choose_anew,
    ),
}
