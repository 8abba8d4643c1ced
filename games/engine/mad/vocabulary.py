"""All that MAD's cards can do. An effect or an answering card has one module, and one line here."""

from games.engine.mad.answers import (
    ach_noe,
    blitzableiter,
    bssss,
    hmpf,
    na_gut,
    potz_blitz,
    same_kind,
    verteidiger,
    whys,
    x_mal,
)
from games.engine.mad.effect import Effect
from games.engine.mad.effects import (
    ban,
    collect,
    demand,
    direction,
    draw,
    end,
    give,
    mix,
    open_hand,
    purge,
    revive,
    rotate,
    skip,
    spoil,
    steal,
    swap,
    take,
    wish,
)

EFFECTS: dict[str, Effect] = {
    "number": wish.NUMBER,
    "draw": draw.EFFECT,
    "give": give.EFFECT,
    "collect": collect.EFFECT,
    "skip": skip.EFFECT,
    "ban": ban.EFFECT,
    "open": open_hand.EFFECT,
    "purge": purge.EFFECT,
    "demand": demand.EFFECT,
    "swap": swap.EFFECT,
    "mix": mix.EFFECT,
    "rotate": rotate.EFFECT,
    "steal": steal.EFFECT,
    "take": take.EFFECT,
    "spoil": spoil.EFFECT,
    "direction": direction.EFFECT,
    "wish": wish.WISH,
    "free": wish.FREE,
    "end": end.EFFECT,
    "undo": ach_noe.EFFECT,
    "revive": revive.EFFECT,
    "recall": bssss.EFFECT,
}
"""By a card's `effect`, which is also the `role` of a link that starts an action."""

STEPS = {name: rule for effect in EFFECTS.values() for name, rule in effect.steps.items()}

ANSWERS = {
    "verteidiger": verteidiger.ANSWER,
    "whys": whys.ANSWER,
    "hmpf": hmpf.ANSWER,
    "blitzableiter": blitzableiter.ANSWER,
    "potz-blitz": potz_blitz.ANSWER,
    "x-mal": x_mal.ANSWER,
    "na-gut": na_gut.ANSWER,
}
"""By a card's `answer`."""

OPERATIONS = {
    operation.__name__.removesuffix("_"): operation
    for operations in (*(answer.operations for answer in ANSWERS.values()), same_kind.OPERATIONS)
    for operation in operations
}
"""By the `role` of a link that answers. Stored games hold these names, so none may change."""
