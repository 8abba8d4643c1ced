"""Where every card is. A card only ever moves from one place to another, so none can be made or lost."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine import Seat
from games.engine.moves import CardId
from games.formats.records.facts import Fault, card_list, quoted, surplus


class PileCard(NamedTuple):
    card: CardId
    face: CardId | None = None
    """What it was laid as, if not as itself."""
    seat: Seat | None = None


class SeatCards:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.hand: list[CardId] = []
        self.up: list[CardId] = []
        self.down: list[CardId | None] = []
        """By slot. A card that has been flipped leaves None."""

    def blind(self) -> list[CardId]:
        return [card for card in self.down if card]

    def from_hand(self, cards: list[CardId]) -> list[CardId]:
        return _remove(self.hand, cards, f"the hand of {self.seat}")

    def from_up(self, cards: list[CardId]) -> list[CardId]:
        return _remove(self.up, cards, f"the face-up row of {self.seat}")


class Places:
    """All cards of a game. Stock and pile run from bottom to top."""

    def __init__(self, deck: Iterable[CardId], seats: Iterable[Seat]) -> None:
        self.stock = list(deck)
        self.seats = {seat: SeatCards(seat) for seat in seats}
        self.pile: list[PileCard] = []
        self.spoiled: list[PileCard] = []
        self.mixed: list[CardId] = []
        """Hands that were thrown together, and what is left over of them."""
        self.picked: list[CardId] = []
        """Chosen through Na gut, and on their way to a hand."""
        self.gone: list[CardId] = []

    def of(self, seat: Seat | None) -> SeatCards:
        if seat is None or seat not in self.seats:
            raise Fault(f"there is no seat {quoted(seat)}")
        return self.seats[seat]

    def pile_cards(self) -> list[CardId]:
        return [lying.card for lying in self.pile]

    def from_pile(self, card: CardId, position: int) -> PileCard:
        if not 0 <= position < len(self.pile) or self.pile[position].card != card:
            raise Fault(f"{quoted(card)} doesn't lie at position {position} of the pile")
        return self.pile.pop(position)


def off_the_top(stack: list[CardId], cards: list[CardId], *, in_order: bool = True) -> list[CardId]:
    """Take `cards`, which must be the next ones."""
    top = stack[::-1][: len(cards)]
    if top != cards and (in_order or sorted(top) != sorted(cards)):
        raise Fault(f"next in the shuffled order is {card_list(top)}, not {card_list(cards)}")
    del stack[len(stack) - len(cards) :]
    return cards


def _remove(place: list[CardId], cards: list[CardId], where: str) -> list[CardId]:
    if missing := surplus(cards, place):
        raise Fault(f"{where} doesn't hold {card_list(missing)}")
    for card in cards:
        place.remove(card)
    return cards
