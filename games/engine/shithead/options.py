"""What a variant of Shithead can change, besides its deck and ranks. See docs/admins/variants.md."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

TABLE_CARDS = 3
"""How many cards usually lie face down before each seat, and how many face up."""


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    free_pickup: bool = False
    ends_at: Literal["first", "last"] = "first"
    max_turns: Annotated[int, Meta(ge=1)] = 2000
    starts: Literal["dealer", "lowest"] = "dealer"
    second_deck: bool = False
    second_deck_above: Annotated[int, Meta(ge=2, le=9)] | None = None
    complete_four: bool = False
    strict_lower: bool = False
    burn_beats_lower: bool = True
    invisible_breaks_row: bool = False
    face_up_joins_pickup: bool = False
    no_special_finish: bool = False
    gambling: bool = True
    table_cards: Annotated[int, Meta(ge=0, le=5)] = TABLE_CARDS
    direction: Literal["counter", "clockwise"] = "counter"
    turn_up: bool = False
    reverses_cancel: bool = False
    runs: bool = False

    def cards_dealt(self, seats: int, hand_size: int) -> int:
        """How many cards leave the stock before the first turn."""
        return seats * (hand_size + 2 * self.table_cards) + self.turn_up
