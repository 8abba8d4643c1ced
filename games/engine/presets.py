"""The variants that come with the site. The first is the default."""

from games.engine.mad.cards import CARDS, HOUSE_WILDS
from games.engine.shithead.cards import RANKS, Rank
from games.engine.variant import Variant

_FULL_DECK = {card: row.copies for card, row in CARDS.items()}
_NUMBERS = [str(value) for value in range(1, 11)]
_OWN_RANKS = {card: RANKS[card] for card in (*_NUMBERS, "invisible", "and", "star")}
_FRENCH_RANKS = {
    **{card: Rank(RANKS[card].value) for card in (*_NUMBERS[1:], "jack", "queen", "king", "ace")},
    "2": Rank(2, always=True, reset=True),
    "10": Rank(10, always=True, burns=True),
}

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
        Variant(
            name="shithead",
            game="shithead",
            deck=dict.fromkeys(_OWN_RANKS, 4),
            ranks=_OWN_RANKS,
            max_seats=5,
            hand_size=3,
        ),
        Variant(
            name="shithead-classic",
            game="shithead",
            deck=dict.fromkeys(_FRENCH_RANKS, 4),
            ranks=_FRENCH_RANKS,
            max_seats=5,
            hand_size=3,
            options={"free_pickup": True, "ends_at": "last", "starts": "lowest"},
        ),
    )
}
