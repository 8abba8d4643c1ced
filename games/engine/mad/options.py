"""What a variant of MAD can change. docs/admins/variants.md lists the options."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    blitzing: bool = True
    late_blitz: bool = True
    draw_until_fits: bool = False
    call_last_card: bool = False
    catch_penalty: Annotated[int, Meta(ge=1, le=10)] = 2
    joker_max_hand: Annotated[int, Meta(ge=1)] | None = None
    zieh_eine_hits: Literal["next", "all"] = "next"
    ends_at: Literal["last", "first"] = "last"
    target_score: Annotated[int, Meta(ge=1, le=500)] | None = None
    spoiled_are_special: bool = False
    potz_blitz_wishes: bool = True
    potz_blitz_same_victim: bool = True
    bssss_replacements: Literal["one", "each"] = "one"
    whys_opts_out: bool = False
    hmpf_on_schpock: bool = False
    hmpf_on_na_gut: bool = False
    defended_x_mal: Literal["zero", "reflect"] = "zero"
    peek_seconds: Annotated[float, Meta(gt=0, le=600)] = 5
    max_repeats: Annotated[int, Meta(ge=1, le=100)] = 20
    max_turns: Annotated[int, Meta(ge=1)] = 2000
