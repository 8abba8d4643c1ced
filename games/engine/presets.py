"""The variants that come with the site. The first is the default."""

from games.engine.mad.cards import CARDS, HOUSE_WILDS
from games.engine.moves import CardId
from games.engine.shithead.cards import RANKS, Rank
from games.engine.variant import Variant

_FULL_DECK = {card: row.copies for card, row in CARDS.items() if row.copies}
_STARTER_DECK = {card: copies for card, copies in _FULL_DECK.items() if card not in HOUSE_WILDS}
_PARKER_DECK = {card: row.parker for card, row in CARDS.items() if row.parker}
_PARKER = {"blitzing": False, "joker_max_hand": 3, "zieh_eine_hits": "all", "ends_at": "first"}

_NUMBERS = [str(value) for value in range(1, 11)]
_OWN_RANKS = {card: RANKS[card] for card in (*_NUMBERS, "invisible", "and", "star")}
_FRENCH_RANKS = {
    **{card: Rank(RANKS[card].value) for card in (*_NUMBERS[1:], "jack", "queen", "king", "ace")},
    "2": Rank(2, always=True, reset=True),
    "10": Rank(10, always=True, burns=True),
}
_CLASSIC = {"free_pickup": True, "ends_at": "last", "starts": "lowest"}


def _shithead(name: str, ranks: dict[CardId, Rank]) -> Variant:
    deck = dict.fromkeys(ranks, 4)
    variant = Variant(name=name, game="shithead", deck=deck, ranks=ranks, max_seats=10, hand_size=3)
    return variant.with_options(second_deck_above=5)


_ALL = (
    Variant(name="mad", game="mad", deck=_FULL_DECK, max_seats=10, hand_size=8),
    Variant(name="mad-starter", game="mad", deck=_STARTER_DECK, max_seats=10, hand_size=8),
    Variant(name="mad-parker", game="mad", deck=_PARKER_DECK, max_seats=6, hand_size=8, options=_PARKER),
    _shithead("shithead", _OWN_RANKS),
    _shithead("shithead-classic", _FRENCH_RANKS).with_options(**_CLASSIC),
)
PRESETS = {variant.name: variant for variant in _ALL}
