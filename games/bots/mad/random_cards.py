"""Random new cards, as a variant of MAD could have them."""

import random

from msgspec.structs import replace

from games.engine import NewCard, Variant
from games.engine.mad.blanks import DESIGNS, EMBLEMS, FIRST_EFFECTS, SECOND_EFFECTS
from games.engine.shapes import SUITS


def with_new_cards(variant: Variant, dice: random.Random) -> Variant:
    blitzing = variant.mad_rules.options.blitzing
    new_cards = {f"new-{number}": _new_card(dice, blitzing) for number in range(dice.randint(1, 6))}
    added = {card: dice.randint(1, 5) for kind, new in new_cards.items() for card in new.ids(kind)}
    return replace(variant, deck=variant.deck | added, new_cards=new_cards)


def _new_card(dice: random.Random, blitzing: bool) -> NewCard:
    effect = dice.choice([effect for effect, design in DESIGNS.items() if blitzing or not design.blitz_only])
    design = DESIGNS[effect]
    seconds = [each for each in SECOND_EFFECTS if each != effect and effect in FIRST_EFFECTS]
    then = dice.choice(seconds) if seconds and dice.random() < 0.6 else ""
    return NewCard(
        name={"en": f"New {effect}", "de": f"Neu {effect}"},
        text={"en": "Its text.", "de": "Ihr Text."},
        emblem=dice.choice(EMBLEMS),
        colours=[] if design.wild_only else dice.sample(SUITS, dice.choice((0, 0, 1, 4))),
        effect=effect,
        amount=dice.choice((1, min(2, design.most), design.most)),
        hits=dice.choice(design.hits or ("target",)),
        then=then,
        then_amount=dice.choice((1, DESIGNS[then].most)) if then else 1,
        blitz=design.blitz_only or (blitzing and dice.random() < 0.6),
        defend=dice.random() < 0.7,
    )
