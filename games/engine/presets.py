"""The variants that come with the site. The first is the default."""

from games.engine.mad.cards import CARDS, HOUSE_WILDS
from games.engine.shithead.cards import RANKS
from games.engine.variant import Variant

_FULL_DECK = {card: row.copies for card, row in CARDS.items()}

PRESETS: dict[str, Variant] = {
    variant.name: variant
    for variant in (
        Variant(name="mad", game="mad", deck=_FULL_DECK, max_seats=10, hand_size=8),
        Variant(
            name="mad-starter",
            game="mad",
            deck={card: copies for card, copies in _FULL_DECK.items() if card not in HOUSE_WILDS},
            max_seats=10,
            hand_size=8,
        ),
        Variant(
            name="mad-parker",
            game="mad",
            deck={card: row.parker for card, row in CARDS.items() if row.parker},
            max_seats=6,
            hand_size=8,
            options={"blitzing": False, "joker_max_hand": 3, "zieh_eine_hits": "all", "ends_at": "first"},
        ),
        Variant(name="shithead", game="shithead", deck=dict.fromkeys(RANKS, 4), max_seats=5, hand_size=3),
    )
}
