"""A game of Shithead as plain data."""

from itertools import chain

from msgspec import field

from games.engine.moves import CardId, Seat
from games.engine.state import State


class ShitheadState(State, kw_only=True):
    up: dict[Seat, list[CardId]] = field(default_factory=dict)
    down: dict[Seat, list[CardId | None]] = field(default_factory=dict)
    """By slot. A card that has been flipped leaves None."""
    turn: Seat
    pile: list[CardId] = field(default_factory=list)
    named: list[CardId] = field(default_factory=list)
    """What the pile counts as, card by card, while a wild lies in it as another rank. Otherwise empty."""
    chosen: dict[Seat, list[CardId]] | None = None
    """Before the first turn: the face-up cards of those who have chosen. They are still in the hand."""
    window: bool = False
    """The card just laid holds up `turn`, so that anybody can complete four of a kind."""
    idle_pickups: int = 0
    """Piles picked up while `progress` stood at `idle_at`."""
    idle_at: int = 0

    def progress(self) -> int:
        """How near the end is. It never falls, and stands still while the same cards go round."""
        lying = len(list(filter(None, chain(*self.up.values(), *self.down.values()))))
        return len(self.gone) + len(self.out) - len(self.stock) - lying

    def count_pickup(self, progress_before: int) -> None:
        progress = self.progress()
        earlier = self.idle_pickups if progress == self.idle_at else 0
        self.idle_pickups, self.idle_at = earlier + (progress == progress_before), progress

    @property
    def faces(self) -> list[CardId]:
        """The pile as it counts."""
        return self.named or self.pile

    def add_to_pile(self, cards: list[CardId], faces: list[CardId]) -> None:
        if self.named or faces != cards:
            self.named = self.faces + faces
        self.pile += cards

    def take_pile(self, part: slice = slice(None)) -> list[CardId]:
        cards = self.pile[part]
        del self.pile[part], self.named[part]
        return cards

    def source(self, seat: Seat) -> list[CardId]:
        """The cards that the seat lays from. Empty once it plays blind (S6)."""
        return self.hands[seat] or self.up[seat]

    def slots(self, seat: Seat) -> list[int]:
        return [slot for slot, card in enumerate(self.down[seat], 1) if card]

    def cards_of(self, seat: Seat) -> list[CardId]:
        return self.hands[seat] + self.up[seat] + [card for card in self.down[seat] if card]

    def choosing(self) -> list[Seat]:
        return [] if self.chosen is None else [seat for seat in self.seats_in() if seat not in self.chosen]
