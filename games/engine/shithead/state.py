"""A game of Shithead as plain data."""

from msgspec import field

from games.engine.moves import CardId, Seat
from games.engine.state import State


class ShitheadState(State, kw_only=True):
    up: dict[Seat, list[CardId]] = field(default_factory=dict)
    down: dict[Seat, list[CardId | None]] = field(default_factory=dict)
    """By slot. A card that has been flipped leaves None."""
    turn: Seat
    pile: list[CardId] = field(default_factory=list)
    chosen: dict[Seat, list[CardId]] | None = None
    """Before the first turn: the face-up cards of those who have chosen. They are still in the hand."""
    window: bool = False
    """The card just laid holds up `turn`, so that anybody can complete four of a kind."""
    idle_pickups: int = 0
    """Piles picked up while `progress` stood at `idle_at`."""
    idle_at: int = 0

    def progress(self) -> int:
        """How near the end is. It never falls, and stands still while the same cards go round."""
        lying = sum(len(self.up[seat]) + len(self.slots(seat)) for seat in self.seats)
        return len(self.gone) + len(self.out) - len(self.stock) - lying

    def count_pickup(self, progress_before: int) -> None:
        progress = self.progress()
        earlier = self.idle_pickups if progress == self.idle_at else 0
        self.idle_pickups, self.idle_at = earlier + (progress == progress_before), progress

    def source(self, seat: Seat) -> list[CardId]:
        """The cards that the seat lays from. Empty once it plays blind (S6)."""
        return self.hands[seat] or self.up[seat]

    def slots(self, seat: Seat) -> list[int]:
        return [slot for slot, card in enumerate(self.down[seat], 1) if card]

    def cards_of(self, seat: Seat) -> list[CardId]:
        return self.hands[seat] + self.up[seat] + [card for card in self.down[seat] if card]

    def choosing(self) -> list[Seat]:
        return [] if self.chosen is None else [seat for seat in self.seats_in() if seat not in self.chosen]
