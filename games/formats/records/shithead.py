"""What is particular to a replay of Shithead."""

from collections.abc import Iterable

from games.engine import Json, Seat, Variant
from games.engine.moves import CardId
from games.engine.shithead.cards import in_order
from games.formats.records.places import SeatCards
from games.formats.records.replay import Replay


class ShitheadReplay(Replay):
    def __init__(self, variant: Variant, seats: Iterable[Seat]) -> None:
        super().__init__(variant, seats)
        self._direction = variant.shithead_rules.options.direction

    def _in_order(self, cards: list[CardId]) -> list[CardId]:
        return in_order(cards, self._variant.shithead_rules)

    def _seat(self, cards: SeatCards, all_open: bool) -> Json:
        shown = {"up": list(cards.up), "down": [slot for slot, card in enumerate(cards.down, 1) if card]}
        return shown | ({"blind": cards.blind(), "open": self.hand(cards.seat)} if all_open else {})

    def _centre(self) -> Json:
        return {"pile": self.places.pile_cards(), "chosen": []}
