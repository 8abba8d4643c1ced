"""Cases with `supply`: the referee provides the cards, so that a case is little more than its moves.

Shared links of the rule lab depend on these hands. Other ones would need a new version of the link.
"""

from msgspec.structs import replace

from games.engine import AnyTable, Event, Move, Offer, Refusal, Seat, Variant
from games.engine.moves import CardId, PickFrom
from games.formats.by_game import BY_GAME
from games.formats.cases.format import Case, read_line

LAYING = ("defend", "blitz", "play")


def with_supplied_cards(case: Case, variant: Variant) -> Case:
    """Return the case with the hands, the stock, the pile and the turn that it leaves open."""
    if not case.supply:
        return case
    first = read_line(case.moves[0], case.seats.split()) if case.moves else None
    case = replace(case, turn=case.turn or (first.seat if first else None) or None)
    return BY_GAME[variant.game].supply_cards(case, variant)


def hand_with(table: AnyTable, seat: Seat, cards: list[CardId], *, last: bool = False) -> list[CardId]:
    """Return the seat's hand with `cards` added, or with `last` only those. An empty hand stays empty."""
    hand = table.state.hands[seat]
    supplied = [card for card in cards if card in table.variant.deck]
    return hand and (supplied if last else hand + supplied)


def apply_supplied(table: AnyTable, seat: Seat, move: Move) -> list[Event]:
    """Hand the seat the cards that it lays, and make the move. With `last=yes` they are all that it holds."""
    hands, hand = table.state.hands, table.state.hands[seat]
    last = move.get("last") == "yes"
    hands[seat] = hand_with(table, seat, move.get("cards", []), last=last)
    try:
        return table.apply(seat, {key: value for key, value in move.items() if not (last and key == "last")})
    except Refusal:
        hands[seat] = hand
        raise


def answer_for_cards(table: AnyTable) -> list[Event]:
    """Make one choice that only concerns supplied cards. No events means that there is none to make."""
    waiting = table.waiting()
    if not waiting or waiting.kind not in ("question", "look"):
        return []
    seat = waiting.seats[0]
    move = _answer(table.offers(seat)[0], last_to_answer=len(waiting.seats) == 1)
    return table.apply(seat, move) if move else []


def _answer(offer: Offer, *, last_to_answer: bool) -> Move | None:
    if isinstance(cards := offer.fields.get("cards"), PickFrom):
        return offer.move | {"cards": list(cards.pick_from[: cards.max])}
    if "throw" in offer.fields:
        return offer.move | {"throw": "rock" if last_to_answer else "scissors"}
    return None if offer.fields else offer.move
