"""A use of a card: what it would do if it were laid, and which keys the move needs for that."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.engine.moves import CardId, Field, Fields, Move, Offer, OneOf, Seat
from games.engine.shapes import COLOURS, DIRECTIONS, WEEKDAYS

ANY_COLOUR = OneOf(list(COLOURS))
ANY_DAY = OneOf(list(WEEKDAYS))
ANY_DIRECTION = OneOf(list(DIRECTIONS))


class Use(Struct, frozen=True, gc=False):
    role: str
    """As in `Link`: the effect that it starts, or what it does to the action that it answers."""
    fields: Fields = {}
    head: int | None = None
    """The action that it answers. None if it starts one."""
    aims: Sequence[Seat] = ()
    """The seats that it is about, unless the move names them."""
    plain: bool = False
    """The move must say `plain=yes`."""
    wisher: Seat | None = None
    """Who wishes in its player's place, later. Empty for the move's `target`."""

    def needing(self, key: str, field: Field) -> "Use":
        return replace(self, fields={**self.fields, key: field})

    def offer(self, verb: str, card: CardId, face: CardId) -> Offer:
        move: Move = {"type": verb, "cards": [card]}
        if face != card:
            move["as"] = face
        if self.plain:
            move["plain"] = "yes"
        return Offer(move, self.fields)


PLAIN = Use("wish", plain=True)
"""An "und/oder" card that is laid for its wish alone."""


def naming(role: str, seats: Sequence[Seat]) -> list[Use]:
    """A use that needs one of these seats as its `target`, or none if there is no such seat."""
    return [Use(role, {"target": OneOf(sorted(seats))})] if seats else []


def optionally(uses: list[Use], key: str, field: Field) -> list[Use]:
    """Each use twice: without the key, and with it."""
    return [each for use in uses for each in (use, use.needing(key, field))]
