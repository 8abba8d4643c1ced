"""Random variants that an admin could publish."""

import random
from typing import Any, get_args, get_type_hints

from msgspec.structs import replace

from games.bots.mad.stuffed_variants import stuffed_variant
from games.engine import PRESETS, SEATS, NewCard, Rank, Variant, flaws
from games.engine.mad.blanks import DESIGNS, EMBLEMS
from games.engine.shapes import SUITS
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


def _new_card(dice: random.Random, blitzing: bool) -> NewCard:
    effect = dice.choice([effect for effect, design in DESIGNS.items() if blitzing or not design.blitz_only])
    design = DESIGNS[effect]
    return NewCard(
        name={"en": f"New {effect}", "de": f"Neu {effect}"},
        text={"en": "Its text.", "de": "Ihr Text."},
        emblem=dice.choice(EMBLEMS),
        colours=[] if design.wild_only else dice.sample(SUITS, dice.choice((0, 0, 1, 4))),
        effect=effect,
        amount=dice.choice((1, min(2, design.most), design.most)),
        hits=dice.choice(design.hits or ("target",)),
        blitz=design.blitz_only or (blitzing and dice.random() < 0.6),
        defend=dice.random() < 0.7,
    )


def variant_with_new_cards(dice: random.Random) -> tuple[Variant, int]:
    """A variant that an admin could publish, and a number of seats."""
    variant, seats = stuffed_variant(dice)
    blitzing = variant.mad_rules.options.blitzing
    new_cards = {f"new-{number}": _new_card(dice, blitzing) for number in range(dice.randint(1, 6))}
    added = {card: dice.randint(1, 5) for kind, new in new_cards.items() for card in new.ids(kind)}
    return replace(variant, deck=variant.deck | added, new_cards=new_cards, max_seats=seats), seats
