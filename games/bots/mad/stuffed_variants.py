"""Random variants of MAD, most of them stuffed with the cards that make chains long."""

import random
from typing import Any, Literal, get_args, get_origin, get_type_hints

from msgspec.structs import replace

from games.bots.mad.random_cards import with_new_cards
from games.bots.mad.random_numbers import with_own_numbers
from games.engine import PRESETS, Variant
from games.engine.mad.cards import CARDS
from games.engine.mad.options import Options

_NUMBERS: dict[str, list[int | None]] = {
    "joker_max_hand": [None, None, 1, 3],
    "target_score": [None, None, None, 30, 500],
    "catch_penalty": [1, 2, 10],
    "peek_seconds": [5],
    "max_repeats": [1, 3, 20],
    "max_turns": [10, 20, 20, 40, 80],
}


def _options(dice: random.Random) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for name, kind in get_type_hints(Options).items():
        values = _NUMBERS.get(name) or (get_args(kind) if get_origin(kind) is Literal else (True, False))
        options[name] = dice.choice(values)
    return options | {"blitzing": dice.random() < 0.95}


def _stuffed_deck(dice: random.Random) -> dict[str, int]:
    numbers, answers = dice.choice((1, 1, 2)), dice.choice((2, 4, 8))
    deck = {}
    for card, row in CARDS.items():
        if not row.wild:
            deck[card] = numbers if dice.random() < 0.7 else 0
        elif row.answer or row.blitz:
            deck[card] = dice.randint(0, answers)
        else:
            deck[card] = dice.randint(0, 1 if row.effect == "end" else 3)
    return {card: copies for card, copies in deck.items() if copies}


def stuffed_variant(dice: random.Random) -> tuple[Variant, int]:
    """A variant of MAD and a number of seats. One in fifty is a preset as it is."""
    if dice.random() < 0.02:
        preset = dice.choice([each for each in PRESETS.values() if each.game == "mad"])
        return preset, dice.randint(preset.min_seats, preset.max_seats)
    seats, deck = dice.randint(2, 10), _stuffed_deck(dice)
    hand_size = min(dice.choice((2, 4, 8, 8, 12)), (sum(deck.values()) - 1) // seats)
    variant = replace(PRESETS["mad"], deck=deck, hand_size=hand_size, options=_options(dice))
    if dice.random() < 0.4:
        variant = with_own_numbers(variant, dice)
    return with_new_cards(variant, dice) if dice.random() < 0.4 else variant, seats
