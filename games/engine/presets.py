"""The variants that come with the site."""

from games.engine.shithead.cards import RANKS
from games.engine.variant import Variant

PRESETS: dict[str, Variant] = {
    variant.name: variant
    for variant in (
        Variant(name="shithead", game="shithead", deck=dict.fromkeys(RANKS, 4), max_seats=5, hand_size=3),
    )
}
