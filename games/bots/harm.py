"""Warnings of a card that would harm its own player. They go by the seat's view and previews alone."""

from games.bots.by_game import SKILLS
from games.bots.seat_view import SeatView
from games.engine import AnyTable, Json, Move, Seat
from games.engine.moves import CardId
from games.engine.shapes import LAYING


def harms(table: AnyTable, seat: Seat, move: Move) -> bool:
    """Whether this legal move leaves the seat worse off than not making it, if nobody answers."""
    harm = SKILLS[table.variant.game].harm(SeatView(table, seat))
    return harm.is_possible(move) and harm.is_done_by(move)


def harmful_cards(table: AnyTable, seat: Seat, view: Json) -> list[CardId]:
    """The cards on offer in the seat's `view` that harm it however they are laid."""
    offers = [offer for offer in view["offers"] if offer["move"]["type"] in LAYING]
    if not offers:
        return []
    harm = SKILLS[table.variant.game].harm(SeatView(table, seat, view))
    # Trying a move takes as long as a whole view, so most cards are cleared without that.
    cleared = {offer["move"]["cards"][0] for offer in offers if not harm.is_possible(offer["move"])}
    for offer in offers:
        card = offer["move"]["cards"][0]
        if card not in cleared and not all(map(harm.is_done_by, harm.fillings(offer))):
            cleared.add(card)
    cards = dict.fromkeys(offer["move"]["cards"][0] for offer in offers)
    return [card for card in cards if card not in cleared]
