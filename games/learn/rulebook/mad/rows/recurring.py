"""Groups of cards, and a sentence, that several cards' rules have."""

from django.utils.translation import gettext_noop as _

WISHES = "zu-toll mib wuell-einer"
JOKERS = "joker antijoker"
AS_BA = _("Ba counts as the card that it stands for, so that card's rule applies.")
