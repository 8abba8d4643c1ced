"""A finished game's record. `games.formats.records` writes it, and these structs publish its format."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Struct

from games.api.router import Call, Router
from games.engine import Variant
from games.engine.shapes import Card, ResultJson, Seat, doc
from games.services import access
from games.services.shapes import Maybe, Time
from games.services.views import replays

route = Router("history")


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


@route("GET", "games/<int:game_id>/record/", answer=Record)
def record(call: Call, game_id: int) -> object:
    """Get the record of a finished game.

    Until then it gets `not_over`.
    """
    return replays.record(access.visible_game(call.player, game_id))
