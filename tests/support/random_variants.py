"""Random variants that an admin could publish."""

import random

from msgspec.structs import replace

from games.bots.mad.random_cards import with_new_cards
from games.bots.mad.stuffed_variants import stuffed_variant
from games.bots.shithead.random_variants import shithead_variant
from games.engine import Variant

__all__ = ["shithead_variant", "variant_with_new_cards"]


def variant_with_new_cards(dice: random.Random) -> tuple[Variant, int]:
    """A variant that an admin could publish, and a number of seats."""
    variant, seats = stuffed_variant(dice)
    return replace(variant if variant.new_cards else with_new_cards(variant, dice), max_seats=seats), seats
