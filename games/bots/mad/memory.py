"""What an attentive player remembers of the events that its seat has seen."""

from collections.abc import Iterable

from msgspec import Struct, field

from games.engine.moves import CardId, Json, Seat
from games.engine.shapes import COLOURS


class Memory(Struct):
    """The cards that it has counted. It never grows beyond the deck, and can begin in mid-game."""

    pile: list[CardId] = field(default_factory=list)
    """What has gone onto the pile since it was last shuffled."""
    held: dict[Seat, list[CardId]] = field(default_factory=dict)
    """Cards that a rival is sure to hold."""
    lacks: dict[Seat, str] = field(default_factory=dict)
    """The colour on which a rival last had to pass."""
    colour: str | None = None
    turns: int = 0

    def note(self, event: Json, seat: Seat) -> None:
        who, cards = event.get("seat", ""), event.get("cards", [])
        match event["type"]:
            case "deal_began":
                self.held, self.lacks, self.turns = {}, {}, 0
            case "turned_up":
                self.pile, self.colour = list(cards), _colour_of(cards[-1])
            case "laid":
                self._shed(who, event["card"])
                face = event["as"] or event["card"]
                self.colour = event["keys"].get("colour") or _colour_of(face) or self.colour
            case "turn":
                self.turns += 1
            case "buried":
                self._shed(who, event["card"])
            case "wished" | "wish_returned":
                self.colour = event["colour"]
            case "shuffled" if event["what"] == "pile":
                self.pile = []
            case "passed" if event["during"] == "turn" and self.colour:
                self.lacks[who] = self.colour
            case "drew":
                self.lacks.pop(who, None)
            case "took":
                _remove(self.pile, cards)
                self._gain(who, cards)
            case "got_odd_card":
                self._gain(who, [event["card"]])
            case "gave":
                # Of a gift between two others, nobody can tell which cards have left.
                giver = self.held.get(event["from"], [])
                _remove(giver, cards or list(giver))
                self._gain(who, cards)
            case "shown":
                self.held[event["from"]] = list(cards) or self.held.get(event["from"], [])
            case "handed" | "dealt" | "purged" | "resigned":
                self.held.pop(who, None)
                self._gain(who, cards)
        self.held.pop(seat, None)

    def _shed(self, seat: Seat, card: CardId) -> None:
        _remove(self.held.get(seat, []), [card])
        self.pile.append(card)

    def _gain(self, seat: Seat, cards: list[CardId]) -> None:
        self.held[seat] = self.held.get(seat, []) + cards
        self.lacks.pop(seat, None)


def _colour_of(card: CardId) -> str | None:
    colour = card.partition("-")[0]
    return colour if colour in COLOURS else None


def _remove(cards: list[CardId], taken: Iterable[CardId]) -> None:
    for card in taken:
        if card in cards:
            cards.remove(card)
