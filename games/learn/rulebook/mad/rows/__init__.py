"""The card-on-card rules. "You" is whoever lays the upper card."""

from games.learn.rulebook.mad.rows import blitzableiter, bssss, hmpf, na_gut, potz_blitz, x_mal

_BY_CARD = {
    "blitzableiter": blitzableiter.RULES,
    "potz-blitz": potz_blitz.RULES,
    "x-mal": x_mal.RULES,
    "na-gut": na_gut.RULES,
    "hmpf": hmpf.RULES,
    "bssss": bssss.RULES,
}
RULES = {(card, kind): rule for card, rules in _BY_CARD.items() for rule in rules for kind in rule.on.split()}
"""By the upper card and the kind beneath."""

ALSO_ON_THE_FACTOR = ("potz-blitz", "hmpf", "bssss")
"""Their rule for X-Mal speaks of its number too."""
