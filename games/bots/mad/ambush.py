"""The danger that a rival ends the game, and what it is worth to hold a card that stops that."""

from functools import cached_property

from games.bots.mad import odds, weights
from games.bots.mad.knowledge import Knowledge
from games.engine.mad.cards import BA
from games.engine.mad.imagining import UNKNOWN
from games.engine.moves import CardId

_STOPPING = ("undo", "recall", "spoil")


class Ambush:
    def __init__(self, known: Knowledge) -> None:
        self.known = known

    @cached_property
    def dangers(self) -> dict[CardId, float]:
        """For each kind of Joker that is still about: its copies, times the chance of losing its count."""
        known = self.known
        about = known.unseen.copy()
        about.update(card for rival in known.rivals for card in known.hands[rival] if card != UNKNOWN)
        end = {"seat": None, "hits": [seat for seat in known.seats if known.hands[seat]]}
        return {
            card: copies * odds.of_losing_the_count(known, known.hands, end | {"card": card})
            for card, copies in about.items()
            if known.rows[card].effect == "end" and card not in known.table["spoiled"]
        }

    @cached_property
    def hope(self) -> float:
        """The chance of not being the last one left, without which stopping a Joker is no help."""
        known = self.known
        return 1 - odds.of_being_last(known.seat, {seat: len(hand) for seat, hand in known.hands.items()})

    def guard(self, hand: list[CardId]) -> float:
        """By how much this hand lowers the chance of losing that way."""
        held = [card for card in hand if card != UNKNOWN and card not in self.known.table["spoiled"]]
        stops_all = any(map(self._stops_any, held))
        if not stops_all and all(self.known.rows[card].effect != "end" for card in held):
            return 0
        stopped = sum(danger for card, danger in self.dangers.items() if stops_all or card in held)
        return (
            weights.AMBUSH * min(len(self.known.hand) - 1, weights.AMBUSH_CARDS) * min(stopped, 1) * self.hope
        )

    def _stops_any(self, card: CardId) -> bool:
        row = self.known.rows[card]
        return card == BA or row.answer == "reflect" or (row.blitz and row.effect in _STOPPING)
