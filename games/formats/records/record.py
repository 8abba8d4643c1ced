"""A finished game as a file. docs/clients/records.md describes the format."""

import json
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from games.engine import SEATS, Event, Json, Seat
from games.engine.moves import CardId
from games.formats.records.facts import quoted

KIND = "madsite record"
FORMAT = 1
MOST_BYTES = 64 * 1024 * 1024
MOST_CARDS = 10_000

Hex = Annotated[str, Meta(pattern=r"^[0-9a-fA-F]{64}\Z")]


class BadRecord(ValueError):
    """It isn't a record that can be checked. The message names the cause."""


class RecordedSeat(Struct):
    seat: Seat
    name: str
    bot: bool
    since: int | UnsetType = UNSET
    """For a latecomer, the `seq` of their `took_over`. A computer player had the seat before."""


class RecordedMove(Struct, kw_only=True):
    seq: int
    time: str
    cause: str
    seat: Seat | None
    events: list[Event]


class Record(Struct, kw_only=True):
    kind: str = KIND
    format: int = FORMAT
    id: int
    url: str
    variant: Json
    """As the game froze it. Only its `deck`, `second_deck` and `target_score` are read, so
    that any release can check any variant."""
    seats: list[RecordedSeat]
    secret_hash: Hex
    secret: Hex
    result: Json
    moves: list[RecordedMove]

    def deck(self) -> list[CardId]:
        decks = 2 if self.variant.get("options", {}).get("second_deck") else 1
        return [card for card, copies in self.variant["deck"].items() for _ in range(copies * decks)]


class _Dealable(Struct):
    deck: dict[CardId, Annotated[int, Meta(ge=0)]]
    options: Json = msgspec.field(default_factory=dict)


def read(data: bytes) -> Record:
    """Read a record in UTF-8, UTF-16 or UTF-32. Raises `BadRecord`."""
    if len(data) > MOST_BYTES:
        raise BadRecord(f"It is larger than {MOST_BYTES >> 20} MiB.")
    content = _decode(data)
    if not isinstance(content, dict) or content.get("kind") != KIND:
        raise BadRecord(f'It is JSON, but no record: it lacks "kind": "{KIND}".')
    if content.get("format") != FORMAT:
        found = quoted(content.get("format"))
        raise BadRecord(f"Its format is {found}, and this release reads only format {FORMAT}.")
    try:
        record = msgspec.convert(content, Record)
        deck = msgspec.convert(record.variant, _Dealable).deck
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadRecord(f"It is malformed: {error}.") from error
    if sum(deck.values()) > MOST_CARDS:
        raise BadRecord(f"Its deck has more than {MOST_CARDS} cards.")
    seats = [sitter.seat for sitter in record.seats]
    if len(seats) < 2 or seats != list(SEATS[: len(seats)]):
        raise BadRecord(f"Its seats must be A, B, … in order, from 2 to {len(SEATS)} of them.")
    return record


def _decode(data: bytes) -> object:
    if not data.strip():
        raise BadRecord("It is empty.")
    try:
        content = json.loads(data, object_pairs_hook=_without_doubles)
        # Half a surrogate pair is JSON to Python, but no text.
        msgspec.json.encode(content)
    except BadRecord:
        raise
    except UnicodeError as error:
        raise BadRecord("It isn't text in UTF-8. Check the file as it was downloaded.") from error
    except RecursionError as error:
        raise BadRecord("It is nested too deeply.") from error
    except ValueError as error:
        raise BadRecord(f"It isn't valid JSON: {error}.") from error
    return content


def _without_doubles(pairs: list[tuple[str, Any]]) -> Json:
    """Refuse a key that is given twice: a person would read the first value, and the check the last."""
    found: Json = {}
    for key, value in pairs:
        if key in found:
            raise BadRecord(f"It gives the key {quoted(key)} twice in one object.")
        found[key] = value
    return found
