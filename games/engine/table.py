"""The one interface through which both games are played."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Generic, Literal, Self, TypeVar

import msgspec
from msgspec import Struct

from games.engine.events import Event
from games.engine.flaw import Flaw
from games.engine.moves import CardId, Json, Move, Offer, Refusal, Seat, check_shape
from games.engine.shapes import LAYING, TableJson, Wait
from games.engine.state import Result, State
from games.engine.variant import Variant

SNAPSHOT_FORMAT = 1

S = TypeVar("S", bound=State)


class Waiting(Struct, frozen=True, gc=False):
    """Who must act before the game goes on.

    A window can wait for nobody: it then stays open until `close_window`. A look lasts `seconds`.
    """

    kind: Wait
    seats: tuple[Seat, ...]
    seconds: float | None = None


class Foreseen(Struct, frozen=True, gc=False):
    table: Json
    """As an onlooker gets it."""
    sizes: dict[Seat, tuple[int, int]]
    """The least and the most cards that each hand will hold once the open chain has taken effect."""


class Table(ABC, Generic[S]):
    """A running game. Every method that changes it returns the events, or raises `Refusal` first."""

    state_type: ClassVar[type[State]]
    options_type: ClassVar[type[Struct]]
    view_type: ClassVar[type]
    """The `TypedDict` of a view's `table`."""
    options: Struct

    def __init__(self, variant: Variant, state: S) -> None:
        self.variant = variant
        self.state = state

    @classmethod
    @abstractmethod
    def deal(cls, variant: Variant, seats: list[Seat], secret: str, dealer: Seat) -> Self: ...

    @staticmethod
    @abstractmethod
    def flaws(variant: Variant) -> Iterator[Flaw]:
        """Why this game can't be played with a variant that has passed the checks common to all games."""

    @property
    def moment(self) -> int:
        """A number for what is being answered. It grows whenever a move could come to mean something else."""
        return self.state.moment

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def is_between_deals(self) -> bool:
        """Whether a deal of a match is over. Closing the open window then deals the next."""
        return False

    def snapshot(self) -> Json:
        """Plain data from which `games.engine.load` makes the same table. It holds every secret."""
        variant, state = msgspec.to_builtins(self.variant), msgspec.to_builtins(self.state)
        return {"format": SNAPSHOT_FORMAT, "variant": variant, "state": state}

    def copy(self) -> Self:
        """A table of its own in the same state. It shares the variant, and what was worked out from that."""
        return type(self)(self.variant, msgspec.convert(msgspec.to_builtins(self.state), type(self.state)))

    def waiting(self) -> Waiting | None:
        """Who must act now, or None once the game is over. It never depends on a hidden card."""
        return None if self.state.result else self._waiting()

    def offers(self, seat: Seat) -> list[Offer]:
        """Every legal move of `seat`."""
        return [] if self.state.result or not self.state.is_in(seat) else self._offers(seat)

    def view(self, seat: Seat | None, public: Json | None = None) -> Json:
        """`hand`, `offers` and `table` for one seat, or for an onlooker. `shapes` has their types.

        Pass an onlooker's table as `public` if it is at hand. The views then share its parts.
        """
        table = dict(public) if public else self._public_table()
        if not seat:
            return {"hand": [], "offers": [], "table": table}
        table["you"] = seat
        self._add_own_part(table, seat)
        return {"hand": self._hand(seat), "offers": msgspec.to_builtins(self.offers(seat)), "table": table}

    def _public_table(self) -> Json:
        state, waiting = self.state, self.waiting()
        common: TableJson = {
            "you": None,
            "phase": waiting.kind if waiting else "over",
            "asked": list(waiting.seats) if waiting else [],
            "dealer": state.dealer,
            "direction": state.direction,
            "stock": len(state.stock),
            "out": list(state.out),
            "resigned": list(state.resigned),
        }
        table = self._view(common)
        if waiting and self._is_stalled():
            table["stalled"] = True
        return table  # type: ignore[return-value]

    def obstacles(self, seat: Seat) -> dict[CardId, Refusal | None]:
        """For each card that the seat holds and can see: why it can't be laid now, or None if it can."""
        if self.state.result:
            return dict.fromkeys(self._held(seat), Refusal("game_over"))
        offered = {card for offer in self.offers(seat) for card in offer.cards()}
        return {card: None if card in offered else self._obstacle(seat, card) for card in self._held(seat)}

    def preview(self, seat: Seat, move: object) -> tuple[Json, list[Json]]:
        """The table and the events that an onlooker would get for a move. Nothing changes.

        Only for laying cards that the seat can see, since any other move could turn up a hidden one.
        """
        trial, events = self._try(seat, move)
        return trial.view(None)["table"], [event.seen_by(None) for event in events]

    def foresee(self, seat: Seat, move: object = None) -> Foreseen:
        """What everybody can tell will come if nobody answers: as things stand, or after a `preview`."""
        table = self if move is None else self._try(seat, move)[0]
        return Foreseen(table.view(None)["table"], table._hand_sizes())

    def _try(self, seat: Seat, move: object) -> tuple[Self, list[Event]]:
        if check_shape(move)["type"] not in LAYING:
            raise Refusal("no_preview")
        trial = self.copy()
        return trial, trial.apply(seat, move)

    def _hand_sizes(self) -> dict[Seat, tuple[int, int]]:
        return {seat: (len(hand), len(hand)) for seat, hand in self.state.hands.items()}

    def apply(self, seat: Seat, move: object) -> list[Event]:
        """Make a move, and return its events."""
        checked = check_shape(move)
        self._require_in(seat)
        self._apply(seat, checked)
        return self.take_events()

    def close_window(self) -> list[Event]:
        """Close the open window, whoever it still waits for."""
        waiting = self.waiting()
        if not waiting or waiting.kind != "window":
            raise Refusal("no_window")
        self._close_window()
        return self.take_events()

    def time_out(self, seat: Seat) -> list[Event]:
        """Act for an awaited seat whose time has run out (B1)."""
        waiting = self.waiting()
        if not waiting or seat not in waiting.seats:
            raise Refusal("not_awaited")
        self.state.emit("timed_out", seat=seat, during=waiting.kind)
        self._time_out(seat)
        return self.take_events()

    def resign(self, seat: Seat) -> list[Event]:
        """Let a seat give up. It is placed last, and its cards leave the game (B4)."""
        self._require_in(seat)
        state = self.state
        cards = self._surrender(seat)
        state.gone += cards
        state.resigned.append(seat)
        state.emit("resigned", seat=seat, count=len(cards)).sealed = {"cards": cards}
        if len(left := state.seats_in()) < 2:
            state.finish("resigned", left, None)
        else:
            self._go_on_without(seat)
        return self.take_events()

    def abandon(self, ending: Literal["abandoned", "stopped"] = "abandoned") -> list[Event]:
        """End a game that nobody is playing any more, or that is stopped from outside. It has no winner."""
        if self.state.result:
            raise Refusal("game_over")
        self.state.finish(ending, self.state.seats_in(), None)
        return self.take_events()

    def new_day(self, weekday: str) -> list[Event]:
        """Tell the table what day it is. No events means that nothing changed."""
        return []

    def take_events(self) -> list[Event]:
        events, self.state.events = self.state.events, []
        return events

    def _require_in(self, seat: Seat) -> None:
        if self.state.result:
            raise Refusal("game_over")
        if not self.state.is_in(seat):
            raise Refusal("not_playing")

    def _held(self, seat: Seat) -> list[CardId]:
        """The cards of its own that the seat can see."""
        return self._hand(seat)

    @abstractmethod
    def _obstacle(self, seat: Seat, card: CardId) -> Refusal:
        """Why the seat can't lay a card that it holds, and that no offer names."""

    @abstractmethod
    def all_cards(self) -> list[CardId]:
        """Every card of the game, wherever it is."""

    @abstractmethod
    def _waiting(self) -> Waiting: ...

    @abstractmethod
    def _is_stalled(self) -> bool:
        """Whether play has brought the end no nearer for a good while. It changes no rule."""

    @abstractmethod
    def _offers(self, seat: Seat) -> list[Offer]: ...

    @abstractmethod
    def _hand(self, seat: Seat) -> list[CardId]: ...

    @abstractmethod
    def _view(self, common: TableJson) -> TableJson:
        """An onlooker's table: the common keys, and the game's own."""

    @abstractmethod
    def _add_own_part(self, table: Json, seat: Seat) -> None:
        """Set the keys in which the seat's table differs from that."""

    @abstractmethod
    def _apply(self, seat: Seat, move: Move) -> None: ...

    @abstractmethod
    def _close_window(self) -> None: ...

    @abstractmethod
    def _time_out(self, seat: Seat) -> None: ...

    @abstractmethod
    def _surrender(self, seat: Seat) -> list[CardId]:
        """Take all of a seat's cards from it."""

    @abstractmethod
    def _go_on_without(self, seat: Seat) -> None: ...
