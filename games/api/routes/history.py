"""Events, replays and records."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Struct
from rest_framework import serializers

from games.api.inputs import AfterInput
from games.api.router import Call, Router
from games.engine import Variant
from games.engine.shapes import Card, ResultJson, Seat, doc
from games.services import access
from games.services.shapes import Maybe, Time
from games.services.views import history, polling, replays, summary

route = Router("history")


@route("GET", "games/<int:game_id>/events/", query=AfterInput, polled=True)
def list_events(call: Call, game_id: int) -> history.EventList:
    """Read what has happened since a move."""
    game = access.visible_game(call.player, game_id)
    after = AfterInput.read_query(call.request.GET)["after"]
    call.stop_if_known(polling.events_tag(game, call.player, after))
    return history.events_after(game, call.player, after)


@route("GET", "games/<int:game_id>/replay/", query=AfterInput)
def get_replay(call: Call, game_id: int) -> replays.Replay:
    """See what you have missed in a game by correspondence.

    Ask with the view's `last_move` as `after`.
    """
    game = access.visible_game(call.player, game_id)
    asked = AfterInput.read_query(call.request.GET)
    return replays.missed(game, call.player, **asked)


class PositionsQuery(AfterInput):
    seat = serializers.ChoiceField(
        replays.SIGHTS, required=False, allow_blank=True, help_text="Whose sight. By default your own."
    )


@route("GET", "games/<int:game_id>/positions/", query=PositionsQuery)
def list_positions(call: Call, game_id: int) -> replays.Positions:
    """Step through a game, with the hand and the table after each move.

    Another seat's sight, and `all`, get `not_over` until the game is over.
    """
    game = access.visible_game(call.player, game_id)
    asked = PositionsQuery.read_query(call.request.GET)
    return replays.positions(game, call.player, asked["after"], asked.get("seat"))


@route("GET", "games/<int:game_id>/summary/")
def get_summary(call: Call, game_id: int) -> summary.Summary:
    """Get the cards that each was left with, who shuffles next, and the wildest moment.

    Until the game is over it gets `not_over`.
    """
    return summary.summary(access.visible_game(call.player, game_id), call.player)


# `games.formats.records` writes a record. These structs publish its format.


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
def get_record(call: Call, game_id: int) -> object:
    """Get the record of a finished game.

    Until then it gets `not_over`.
    """
    return replays.record(access.visible_game(call.player, game_id))
