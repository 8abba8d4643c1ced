"""What a variant of Shithead can change, besides its deck and ranks. See docs/admins/variants.md."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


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
