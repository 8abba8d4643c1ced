"""Asking the engine what a seat could do with cards that it doesn't hold."""

from games.engine import AnyTable, Move, Offer, Seat
from games.engine.moves import CardId, Field, OneOf, PickFrom, holds
from games.formats.cases.referee import settle
from games.formats.cases.supply import LAYING, hand_with


def offers_with(table: AnyTable, seat: Seat, cards: list[CardId], *, last: bool = False) -> list[Offer]:
    """Return the offers that the seat would get for these cards. The table is left as it was."""
    hands, hand = table.state.hands, table.state.hands[seat]
    hands[seat] = hand_with(table, seat, cards, last=last)
    try:
        offers = [offer for offer in table.offers(seat) if offer.move["type"] in LAYING]
    finally:
        hands[seat] = hand
    return [offer for offer in offers if holds(cards, offer.move["cards"])]


def copy(table: AnyTable) -> AnyTable:
    return table.copy()


def settled(table: AnyTable) -> AnyTable:
    """Return a copy on which the open chain has taken effect."""
    after = copy(table)
    settle(after, supplied=True)
    return after


def filled(offer: Offer, seat: Seat) -> Move:
    """Return the offer's move, with the first choice in each field."""
    return offer.move | {key: first_choice(key, field, seat) for key, field in offer.fields.items()}


def first_choice(key: str, field: Field, seat: Seat) -> object:
    """Return the first value that the field allows. For a target, those are the seats after `seat`."""

    def after_the_seat(value: object) -> bool:
        return key == "target" and str(value) <= seat

    if isinstance(field, OneOf):
        return min(field.one_of, key=after_the_seat)
    if isinstance(field, PickFrom):
        return sorted(field.pick_from, key=after_the_seat)[: field.min]
    return "!"
