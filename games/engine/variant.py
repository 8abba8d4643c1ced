"""A variant: which game, which cards, which options."""

from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct, field

from games.engine.moves import CardId

OptionsT = TypeVar("OptionsT", bound=Struct)


class BadVariant(ValueError):
    """The variant can't be played. The message names the cause."""


class Variant(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Plain data. `options` holds only what differs from the game's defaults until a game freezes it."""

    name: str
    game: Literal["mad", "shithead"]
    deck: dict[CardId, int]
    """The copies of each card."""
    min_seats: int = 2
    max_seats: int
    hand_size: int
    options: dict[str, Any] = field(default_factory=dict)

    def cards(self) -> list[CardId]:
        return [card for card, copies in self.deck.items() for _ in range(copies)]

    def with_options(self, **options: Any) -> "Variant":
        return msgspec.structs.replace(self, options=self.options | options)

    def read_options(self, shape: type[OptionsT]) -> OptionsT:
        try:
            return msgspec.convert(self.options, shape)
        except msgspec.ValidationError as error:
            known = ", ".join(shape.__struct_fields__)
            raise BadVariant(f"Bad option: {error}. The options of {self.game} are: {known}.") from error
