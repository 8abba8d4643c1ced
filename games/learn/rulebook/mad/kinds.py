"""The kinds of MAD's cards. Cards of one kind share a page."""

from django.utils.translation import gettext_noop as _

from games.engine.mad.cards import CARDS
from games.engine.moves import CardId
from games.engine.shapes import SUITS

NUMBER = "number"
NUMBERS = frozenset(card for card, row in CARDS.items() if not row.special)
"""With the three odd ones, which have pages of their own but are numbers to the card-on-card rules."""
SITUATIONS = {"last-card": _("a last card"), "factor": _("X-Mal's number")}
"""What can lie on top, and has rules of its own, though it is no kind of card."""


def kind_of(card: CardId) -> str:
    """Returns the card without its colour. All ordinary numbers are one kind."""
    colour, _dash, rest = card.partition("-")
    return card if colour not in SUITS else NUMBER if rest.isdigit() else rest
