"""The rules of MAD and Shithead. Plain Python: no Django, clock, I/O or global random."""

from functools import lru_cache
from typing import Any

import msgspec

from games.engine.chance import Stream, secret_hash
from games.engine.checks import flaws
from games.engine.events import EVENT_FORMAT, Event
from games.engine.flaw import Flaw
from games.engine.mad.blanks import NewCard
from games.engine.mad.numbers import Number
from games.engine.moves import SEATS, Json, Malformed, Move, Offer, Refusal, Seat, check_shape
from games.engine.presets import PRESETS
from games.engine.registry import GAMES
from games.engine.shapes import WEEKDAYS
from games.engine.shithead.cards import Rank
from games.engine.state import Result
from games.engine.table import SNAPSHOT_FORMAT, Table, Waiting
from games.engine.variant import BadVariant, Variant

__all__ = [
    "EVENT_FORMAT",
    "GAMES",
    "PRESETS",
    "SEATS",
    "WEEKDAYS",
    "AnyTable",
    "BadVariant",
    "Event",
    "Flaw",
    "Json",
    "Malformed",
    "Move",
    "NewCard",
    "Number",
    "Offer",
    "Rank",
    "Refusal",
    "Result",
    "Seat",
    "Variant",
    "Waiting",
    "check_shape",
    "flaws",
    "load",
    "secret_hash",
    "start",
]

AnyTable = Table[Any]
_DEALER_STREAM = 2**64 - 1


def start(
    variant: Variant, seats: int, secret: str, *, weekday: str, dealer: Seat | None = None
) -> tuple[AnyTable, list[Event]]:
    """Deal a game to seats A, B, … `secret` is 32 bytes in hex. With no `dealer`, the lot picks one."""
    least, most = variant.min_seats, variant.max_seats
    if not least <= seats <= most:
        raise BadVariant(f"{variant.name} takes {least} to {most} seats, not {seats}.")
    variant = variant.for_seats(seats)
    dealer = dealer or SEATS[Stream(secret, _DEALER_STREAM).randrange(seats)]
    table = GAMES[variant.game].deal(variant, list(SEATS[:seats]), secret, dealer)
    # Defaults are spelt out, so that a later release can change them without changing this game.
    table.variant = variant.with_options(**msgspec.structs.asdict(table.options))
    started = Event("started", {"dealer": dealer, "secret_hash": secret_hash(secret)})
    return table, [started, *table.take_events(), *table.new_day(weekday)]


def load(snapshot: Json) -> AnyTable:
    """The table that `Table.snapshot` described."""
    if snapshot["format"] != SNAPSHOT_FORMAT:
        raise ValueError(f"This release can't read snapshots of format {snapshot['format']}.")
    variant = _variant(msgspec.json.encode(snapshot["variant"]))
    kind = GAMES[variant.game]
    return kind(variant, msgspec.convert(snapshot["state"], kind.state_type))


@lru_cache(maxsize=64)
def _variant(text: bytes) -> Variant:
    """Decode a variant. Games with the same rules share one, and so all that is cached on it."""
    return msgspec.json.decode(text, type=Variant)
