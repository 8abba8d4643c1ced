"""What has happened in a game: events, replays and the record."""

from typing import Annotated, Any, Literal

from msgspec import Struct

from games.api.shapes import UNSET, Card, Maybe, Seat, Time, doc
from games.api.shapes.events import Event
from games.api.shapes.tables import Table
from games.engine import Variant
from games.engine.shapes import ResultJson


class _Stretch(Struct):
    seq: Annotated[int, doc("The last move included.")]
    more: Annotated[bool, doc("If true, ask again with this `seq` as `after`.")]


class EventList(_Stretch):
    events: list[Event]


class ReplayedMove(Struct):
    seq: int
    events: list[Event]
    table: Annotated[Table | None, doc("After the move. Null where none is known.")]


class Replay(_Stretch):
    """Moves of a game by correspondence, with the table as an onlooker saw it."""

    start: Annotated[Table | None, doc("The table before the first of them.")]
    moves: list[ReplayedMove]


class Position(ReplayedMove):
    hand: list[Card]


class Positions(_Stretch):
    """Moves, with the hand and the table that each left."""

    seat: Annotated[str, doc("Whose sight this is: a seat, `public` or `all`.")]
    moves: list[Position]


class RecordedSeat(Struct):
    seat: Seat
    name: str
    bot: bool


class Sealed(Struct):
    """What nobody was told while the game ran."""

    cards: Maybe[Annotated[list[Card], doc("A shuffle from bottom to top, or a resigned hand.")]] = UNSET
    down: Maybe[Annotated[list[Card], doc("Shithead's face-down cards by slot.")]] = UNSET
    positions: Maybe[Annotated[list[int], doc("Where cards lay in the pile, from 0 at the bottom.")]] = UNSET


class RecordedEvent(Struct):
    """An `Event` as it is stored: its own keys, parted by who got them. Empty parts are left out."""

    type: str
    public: Maybe[dict[str, Any]] = UNSET
    private: Maybe[dict[Seat, dict[str, list[Card]]]] = UNSET
    sealed: Maybe[Sealed] = UNSET


class RecordedMove(Struct):
    seq: int
    time: Time
    cause: Literal["deal", "player", "bot", "clock", "resignation", "table"]
    seat: Seat | None
    events: list[RecordedEvent]


class Record(Struct):
    """A finished game with every card and the secret, from which anybody can check the shuffles."""

    kind: Literal["madsite record"]
    format: int
    id: int
    url: str
    variant: Annotated[Variant, doc("As the game froze it.")]
    seats: list[RecordedSeat]
    secret_hash: str
    secret: str
    result: ResultJson
    moves: list[RecordedMove]
