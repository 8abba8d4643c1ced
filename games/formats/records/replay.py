"""The table after each move, in the shape of a view's `table`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from games.engine import Event, Json, Seat, Variant
from games.engine.moves import CardId
from games.formats.records.places import Places, SeatCards
from games.formats.records.tracker import CardTracker

_FROM_EVENTS = (
    "game",
    "you",
    "dealer",
    "direction",
    "stock",
    "out",
    "resigned",
    "pile",
    "pile_size",
    "weekday",
    "match",
)
_OF_A_SEAT_FROM_EVENTS = ("cards", "open", "up", "down")
_PRIVATE = ("drawn", "look", "chosen")


def rules_part(table: Json) -> Json:
    """Return the part of an onlooker's table that only the rules can work out, such as the forecast."""
    seats = {seat: _without(entry, _OF_A_SEAT_FROM_EVENTS) for seat, entry in table["seats"].items()}
    rest = _without(table, _FROM_EVENTS + _PRIVATE)
    rest["seats"] = {seat: entry for seat, entry in seats.items() if any(entry.values())}
    return rest


def _without(whole: Json, keys: Iterable[str]) -> Json:
    rest = dict(whole)
    for key in keys:
        rest.pop(key, None)
    return rest


class Replay(ABC):
    """Follows a game's events from the deal on. Each game has a subclass."""

    _direction: str

    def __init__(self, variant: Variant, seats: Iterable[Seat]) -> None:
        self._variant = variant
        seats = list(seats)
        self._tracker = CardTracker(variant.for_seats(len(seats)).cards(), seats)
        self._dealer = ""
        self._left: dict[str, list[Seat]] = {"went_out": [], "resigned": []}

    @property
    def places(self) -> Places:
        return self._tracker.places

    def follow(self, events: Iterable[Event]) -> None:
        """Go on by one move. Raises a `Fault` if its cards aren't where it takes them from."""
        for event in events:
            self._tracker.follow(event)
            self._note(event.type, event.public)
        self._tracker.end_move()

    def hand(self, seat: Seat | None) -> list[CardId]:
        return self._in_order(self.places.of(seat).hand) if seat else []

    def table(self, you: Seat | None, stored: Json, *, all_open: bool = False) -> Json:
        """Return the table as `you` saw it. `stored` is the one kept with the move, or its `rules_part`."""
        rest = rules_part(stored)
        seats = {
            seat: {"cards": len(cards.hand)} | self._seat(cards, all_open) | rest["seats"].get(seat, {})
            for seat, cards in self.places.seats.items()
        }
        return {
            **rest,
            "game": self._variant.game,
            "you": you,
            "dealer": self._dealer,
            "direction": self._direction,
            "stock": len(self.places.stock),
            "out": list(self._left["went_out"]),
            "resigned": list(self._left["resigned"]),
            "seats": seats,
            **self._centre(),
        }

    def _note(self, kind: str, public: Json) -> None:
        """Keep what an event changes besides the places of cards."""
        if kind == "started":
            self._dealer = public["dealer"]
        elif kind == "turned":
            self._direction = public["direction"]
        elif kind in self._left:
            # In a match, a seat that is out can still resign.
            self._left["went_out"] = [seat for seat in self._left["went_out"] if seat != public["seat"]]
            self._left[kind].append(public["seat"])

    @abstractmethod
    def _in_order(self, cards: list[CardId]) -> list[CardId]: ...

    @abstractmethod
    def _seat(self, cards: SeatCards, all_open: bool) -> Json:
        """Return the game's own keys of a seat in the table."""

    @abstractmethod
    def _centre(self) -> Json:
        """Return the game's own keys of the table."""
