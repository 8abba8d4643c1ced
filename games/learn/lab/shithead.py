"""Shithead in the lab."""

from django.utils.translation import gettext_noop as _

from games.engine import Move
from games.learn.lab.lab import MAX_CARDS_AT_ONCE, Lab
from games.text.words import say

_LABELS = {"play": _("Lay %(count)d of them"), "blitz": _("Blitz %(count)d of them")}


class ShitheadLab(Lab):
    cards_at_once = MAX_CARDS_AT_ONCE

    def label(self, move: Move) -> str:
        return say(_LABELS[move["type"]], count=len(move["cards"]))
