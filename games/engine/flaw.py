"""What can be wrong with a variant."""

from typing import Any

from msgspec import Struct, field


class Flaw(Struct, frozen=True):
    """A fault of a variant. `code` is stable, and `details` fill its sentence in `games.text`."""

    place: str
    """The key at fault, as a path into the variant: `hand_size`, `deck.joker`, `new_cards.oha.amount`."""
    code: str
    details: dict[str, Any] = field(default_factory=dict)


def outside(place: str, value: int, least: int, most: int) -> list[Flaw]:
    return [] if least <= value <= most else [Flaw(place, "out_of_range", {"least": least, "most": most})]
