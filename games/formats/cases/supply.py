"""Cases with `supply`: the referee provides the cards, so that a case is little more than its moves.

Shared links of the rule lab depend on these hands. Other ones would need a new version of the link.
"""

from itertools import cycle, islice

from msgspec.structs import replace

from games.engine import AnyTable, Event, Move, Offer, Refusal, Seat, Variant
from games.engine.mad.cards import ZU_TOLL
from games.engine.moves import CardId, PickFrom
from games.engine.shapes import SUITS
from games.formats.cases.format import Case, read_line

LAYING = ("defend", "blitz", "play")
STOCK = 120
_NO_GREEN = ("red", "blue", "yellow")
"""So that a victim of Bssss is free to draw."""


def furnished(case: Case, variant: Variant) -> Case:
    """The case with the hands, the stock, the pile and the turn that it leaves open."""
    if not case.supply:
        return case
    seats = case.seats.split()
    first = read_line(case.moves[0], seats) if case.moves else None
    case = replace(case, turn=case.turn or (first.seat if first else None) or None)
    if variant.game == "shithead":
        lowest = " ".join(islice(cycle(variant.cards()), case.supply))
        return replace(case, hands=dict.fromkeys(seats, lowest) | case.hands)
    cards = first.move.get("cards", [""]) if first and first.move else [""]
    colour = next((suit for suit in SUITS if cards[0].startswith(f"{suit}-")), SUITS[0])
    return replace(
        case,
        hands={seat: _hand(place, case.supply) for place, seat in enumerate(seats)} | case.hands,
        stock=case.stock or " ".join(f"{SUITS[at % 4]}-{at // 4 % 6 + 1}" for at in range(STOCK)),
        pile=case.pile or f"{colour}-3",
    )


def _hand(place: int, size: int) -> str:
    """Numbers whose sum differs from the neighbours', and one special for Du Arsch to take."""
    return " ".join(
        ZU_TOLL if at == 1 else f"{_NO_GREEN[at % 3]}-{(place + 2 * at) % 6 + 1}" for at in range(size)
    )


def hand_with(table: AnyTable, seat: Seat, cards: list[CardId], *, last: bool = False) -> list[CardId]:
    """A seat that has laid its last card gets no more."""
    hand = table.state.hands[seat]
    supplied = [card for card in cards if card in table.variant.deck]
    return hand and (supplied if last else hand + supplied)


def apply_supplied(table: AnyTable, seat: Seat, move: Move) -> list[Event]:
    """Hand the seat the cards that it lays. With `last=yes` they are all that it holds."""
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
