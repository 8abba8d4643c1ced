"""What the states of both games have in common."""

from typing import Any

from msgspec import Struct, field

from games.engine.chance import Stream
from games.engine.events import Event
from games.engine.moves import CardId, Seat
from games.engine.shapes import Ending, ResultJson


class Result(Struct):
    """How a game ended. `places` begins with the winner, and `points` is filled after a count."""

    ending: Ending
    places: list[Seat]
    loser: Seat | None
    points: dict[Seat, int] = field(default_factory=dict)

    @property
    def winner(self) -> Seat:
        return self.places[0]

    def as_json(self) -> ResultJson:
        return {
            "ending": self.ending,
            "places": list(self.places),
            "winner": None if self.ending in ("abandoned", "stopped") else self.winner,
            "loser": self.loser,
            "points": dict(self.points),
        }


class State(Struct, kw_only=True):
    secret: str
    seats: list[Seat]
    dealer: Seat
    direction: str = "clockwise"
    hands: dict[Seat, list[CardId]] = field(default_factory=dict)
    stock: list[CardId] = field(default_factory=list)
    """From bottom to top."""
    counter: int = 0
    """How many streams of chance have been used."""
    moment: int = 0
    turns: int = 0
    """Regular turns taken."""
    out: list[Seat] = field(default_factory=list)
    resigned: list[Seat] = field(default_factory=list)
    gone: list[CardId] = field(default_factory=list)
    """Cards that have left the game."""
    result: Result | None = None
    events: list[Event] = field(default_factory=list)
    """Of the move being applied. Empty between moves."""

    def is_in(self, seat: Seat | None) -> bool:
        return seat in self.hands and seat not in self.out and seat not in self.resigned

    def seats_in(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self.out and seat not in self.resigned]

    def seats_staying(self) -> list[Seat]:
        """The seats that have more to play. Where another deal can follow, a seat that is out has too."""
        return self.seats_in()

    def circle(self, seat: Seat, direction: str | None = None) -> list[Seat]:
        """Every seat in the order of play, from the one after `seat` round to `seat` itself."""
        seats = self.seats if (direction or self.direction) == "clockwise" else self.seats[::-1]
        start = seats.index(seat) + 1
        return seats[start:] + seats[:start]

    def others(self, seat: Seat, direction: str | None = None) -> list[Seat]:
        """The opponents of `seat` that are still in, in the order of play."""
        others = self.circle(seat, direction)[:-1]
        return [other for other in others if self.is_in(other)] if self.out or self.resigned else others

    def next_in(self, seat: Seat) -> Seat:
        """The first seat after `seat` that is still in."""
        seats, step = self.seats, 1 if self.direction == "clockwise" else -1
        while True:
            seat = seats[(seats.index(seat) + step) % len(seats)]
            if seat not in self.out and seat not in self.resigned:
                return seat

    def emit(self, kind: str, /, **public: Any) -> Event:
        event = Event(kind, public)
        self.events.append(event)
        return event

    def emit_cards(self, kind: str, cards: list[CardId], seen_by: tuple[Seat, ...], /, **public: Any) -> None:
        """Add an event that tells everybody how many cards moved, and `seen_by` which."""
        event = Event(kind, {"count": len(cards), **public})
        for seat in seen_by:
            event.private[seat] = {"cards": list(cards)}
        self.events.append(event)

    def chance(self) -> Stream:
        self.counter += 1
        return Stream(self.secret, self.counter - 1)

    def shuffle(self, cards: list[CardId], what: str) -> list[CardId]:
        """The cards in an order that depends only on the secret, the counter and which cards they are."""
        event = self.emit("shuffled", what=what, count=len(cards), counter=self.counter)
        order = self.chance().shuffled(sorted(cards))
        event.sealed = {"cards": list(order)}
        return order

    def finish(
        self, ending: Ending, ranked: list[Seat], loser: Seat | None, points: dict[Seat, int] | None = None
    ) -> None:
        """End the game. `ranked` orders the seats still in; whoever resigned first is placed last (B4)."""
        places = self.out + ranked + self.resigned[::-1]
        self.result = Result(ending, places, places[-1] if self.resigned else loser, points or {})
        self.moment += 1
        self.emit("ended", **self.result.as_json())
