"""Shithead in the lab."""

from django.utils.translation import gettext_noop as _

from games.engine import Move
from games.engine.moves import CardId
from games.learn.lab.lab import MAX_CARDS_AT_ONCE, Lab
from games.text.words import listed, say

_LABELS = {"play": _("Lay %(count)d of them"), "blitz": _("Blitz %(count)d of them")}
_MIXED_LABELS = {"play": _("Lay %(cards)s"), "blitz": _("Blitz %(cards)s")}
_LONGEST_RUN = 4


class ShitheadLab(Lab):
    cards_at_once = MAX_CARDS_AT_ONCE

    def label(self, move: Move) -> str:
        cards = move["cards"]
        if len(set(cards)) > 1:
            return say(_MIXED_LABELS[move["type"]], cards=listed(map(self.deck.name, cards)))
        return say(_LABELS[move["type"]], count=len(cards))

    def companions(self, card: CardId) -> list[CardId]:
        """Return a wild, and the ranks for a short run."""
        rules = self.variant.shithead_rules
        run = [card]
        while rules.options.runs and len(run) < _LONGEST_RUN and run[-1] in rules.next_in_run:
            run.append(rules.next_in_run[run[-1]])
        return run[1:] + [wild for wild in rules.deck if wild in rules.wilds and wild != card]
