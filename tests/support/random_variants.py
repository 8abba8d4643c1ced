"""Random variants that an admin could publish."""

import random
from typing import Any, get_args, get_type_hints

from msgspec.structs import replace

from games.bots.mad.random_cards import with_new_cards
from games.bots.mad.stuffed_variants import stuffed_variant
from games.engine import PRESETS, SEATS, Rank, Variant, flaws
from games.engine.shithead.cards import POWERS, RANKS, TABLE_CARDS
from games.engine.shithead.checks import clashes
from games.engine.shithead.options import Options


def _rank(dice: random.Random, value: int, zeal: float) -> Rank:
    while clashes(rank := Rank(value, **{power: dice.random() < zeal for power in POWERS})):
        pass
    return rank


def _options(dice: random.Random) -> dict[str, Any]:
    kinds = get_type_hints(Options)
    options = {name: dice.choice(get_args(kind) or (True, False)) for name, kind in kinds.items()}
    return options | {
        "max_turns": dice.choice((30, 300, 300)),
        "second_deck_above": dice.choice((None, 2, 5)),
    }


def shithead_variant(dice: random.Random) -> tuple[Variant, int]:
    """A variant and a number of seats. Decks of few ranks make rows common, and small ones endings."""
    while True:
        cards = dice.sample(list(RANKS), dice.randint(2, len(RANKS)))
        zeal = dice.choice((0.03, 0.1, 0.3))
        variant = replace(
            PRESETS["shithead"],
            name="random",
            based_on="shithead",
            deck={card: dice.choice((1, 2, 4, 4, 6)) for card in cards},
            ranks={card: _rank(dice, dice.randint(1, 20), zeal) for card in cards if dice.random() < 0.8},
            hand_size=dice.choice((1, 2, 3, 3, 5)),
            options=_options(dice),
        )
        room = len(variant.cards()) // (variant.hand_size + 2 * TABLE_CARDS)
        variant = replace(variant, max_seats=min(room, len(SEATS)))
        if not flaws(variant):
            return variant, dice.randint(2, variant.max_seats)


def variant_with_new_cards(dice: random.Random) -> tuple[Variant, int]:
    """A variant that an admin could publish, and a number of seats."""
    variant, seats = stuffed_variant(dice)
    return replace(variant if variant.new_cards else with_new_cards(variant, dice), max_seats=seats), seats
