"""The form of a card-on-card rule."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop as _

REFUSED = "refused"
WISHES = "zu-toll mib wuell-einer"
JOKERS = "joker antijoker"
AS_BA = _("Ba counts as the card that it stands for, so that card's rule applies.")


@dataclass(frozen=True)
class Rule:
    on: str
    """The kinds of card beneath, between spaces."""
    roles: str
    """What the engine makes of the card there, between spaces: the `role` of its event, or `refused`."""
    text: str
