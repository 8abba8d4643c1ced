"""What the computer can do in each game. This is the one place in which `games.bots` looks a game up.

Orders are checked without a game, since a player has one set of them for all games.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any, Protocol

from games.bots import mad, shithead
from games.bots.order_types import Orders, Plan, Stop
from games.bots.seat_view import SeatView
from games.engine import Json, Move, Offer, Seat, Variant
from games.engine.moves import CardId, Dice


class Memory(Protocol):
    """What the strong level keeps of a game's past. `msgspec.to_builtins` makes plain data of it."""

    def note(self, event: Json, seat: Seat) -> None:
        """Take in one event, as `Event.seen_by(seat)` gives it."""


class Planning(Protocol):
    """A game's module for plans and moves ahead."""

    def plays_ahead(self, view: Json, variant: Variant) -> list[Offer]:
        """What the seat can hand in for its next turn."""

    def answers_ahead(self, view: Json) -> list[Offer]:
        """The offer for the first question that is coming to the seat."""

    def rankable(self, view: Json, variant: Variant) -> list[Offer]:
        """What a plan can rank."""

    def still_ranked(self, view: Json, plan: Plan) -> list[Move]:
        """The plan's cards that still count."""

    def suggest(self, view: Json, variant: Variant, offers: list[Offer]) -> Plan:
        """A plan from the `rankable` offers."""

    def cards_left(self, table: Json, seat: Seat) -> int: ...

    def take_turn(self, view: Json, variant: Variant, plan: Plan) -> Move | Stop:
        """The plan's move for a seat that is on turn, or why it has none."""

    def answer(self, view: Json, variant: Variant, plan: Plan) -> Move | None:
        """The plan's answer to the question that the seat is asked."""

    def forced(self, view: Json) -> Move | None:
        """The move for a seat that is on turn and has nothing to decide."""


class Harm(Protocol):
    """Judges whether a seat's legal moves that lay cards leave it worse off."""

    def is_possible(self, move: Move) -> bool:
        """False if a glance shows that the move does no harm, however its open keys are filled."""

    def fillings(self, offer: Json) -> Iterable[Move]:
        """The offer, filled in each way that can matter."""

    def is_done_by(self, move: Move) -> bool: ...


@dataclass(frozen=True, kw_only=True)
class Skills:
    """What the computer does in one game. Each `Json` is a seat's view."""

    memory: type[Memory]
    easy: Callable[[Json, Dice, Variant], Move | None]
    strong: Callable[[Json, Dice, Variant, Any], Move | None]
    follow_orders: Callable[[SeatView, Orders], Move | None]
    cards_for_orders: Callable[[Variant], dict[str, list[CardId]]]
    planning: Planning
    harm: Callable[[SeatView], Harm]
    # These three test the engine, and are the only ones that get a state.
    hidden_piles: Callable[[Any, Collection[Seat]], list[list[Any]]]
    choose_anew: Callable[[Any, Collection[Seat], Dice], None]
    agree: Callable[[Any, Any, Seat, Move, Collection[Seat]], None] = lambda *_: None
    """Make a twin agree with its table in what the rules let a move tell everybody of hidden cards."""


SKILLS = {
    "mad": Skills(
        memory=mad.memory.Memory,
        easy=mad.easy.decide,
        strong=mad.strong.decide,
        follow_orders=mad.orders.follow,
        cards_for_orders=mad.orders.cards_for_orders,
        planning=mad.plans,
        harm=mad.harm.Harm,
        hidden_piles=mad.hidden.hidden_piles,
        choose_anew=mad.hidden.choose_anew,
        agree=mad.hidden.agree,
    ),
    "shithead": Skills(
        memory=shithead.memory.Memory,
        easy=shithead.easy.decide,
        strong=shithead.strong.decide,
        follow_orders=shithead.orders.follow,
        cards_for_orders=lambda variant: {},
        planning=shithead.plans,
        harm=shithead.harm.Harm,
        hidden_piles=shithead.hidden.hidden_piles,
        choose_anew=shithead.hidden.choose_anew,
    ),
}
