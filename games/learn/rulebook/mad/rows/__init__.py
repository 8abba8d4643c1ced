"""The card-on-card rules: a module for each upper card, whose player is the "you" of the texts.

Each has its texts by the kinds beneath and the roles that the card takes there, both between spaces.
"""

from games.learn.rulebook.mad.rows import blitzableiter, bssss, hmpf, na_gut, potz_blitz, x_mal
from games.learn.rulebook.texts import Rule

_BY_CARD = {
    "blitzableiter": blitzableiter.RULES,
    "potz-blitz": potz_blitz.RULES,
    "x-mal": x_mal.RULES,
    "na-gut": na_gut.RULES,
    "hmpf": hmpf.RULES,
    "bssss": bssss.RULES,
}
RULES = {
    (card, kind): Rule(roles.split(), text)
    for card, rules in _BY_CARD.items()
    for (kinds, roles), text in rules.items()
    for kind in kinds.split()
}
"""By the upper card and the kind beneath."""

ALSO_ON_THE_FACTOR = ("potz-blitz", "hmpf", "bssss")
"""Their rule for X-Mal speaks of its number too."""
