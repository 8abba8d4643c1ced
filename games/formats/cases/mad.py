"""What is particular to a case of MAD."""

from collections.abc import Collection

import msgspec

from games.engine import WEEKDAYS, AnyTable, Event, Json, Variant
from games.engine.mad.blanks import rows
from games.engine.mad.cards import ZU_TOLL
from games.engine.mad.state import MadState, Spoiled
from games.engine.mad.table import MadTable
from games.engine.moves import CardId
from games.engine.shapes import SUITS
from games.formats.cases.format import BadCase, Case, read_line
from games.formats.cases.state import common_state, read_cards

_SUPPLIED_STOCK = 120
_NO_GREEN = ("red", "blue", "yellow")
"""So that a victim of Bssss is free to draw."""


def known_cards(variant: Variant) -> Collection[CardId]:
    return rows(variant.new_cards).keys()


def supply_cards(case: Case, variant: Variant) -> Case:
    """Fill in hands, a stock, and a pile on which the first move's card fits."""
    seats = case.seats.split()
    first = read_line(case.moves[0], seats).move if case.moves else None
    card = (first or {}).get("cards", [""])[0]
    colour = next((suit for suit in SUITS if card.startswith(f"{suit}-")), SUITS[0])
    return msgspec.structs.replace(
        case,
        hands={seat: _hand(place, case.supply) for place, seat in enumerate(seats)} | case.hands,
        stock=case.stock or " ".join(f"{SUITS[at % 4]}-{at // 4 % 6 + 1}" for at in range(_SUPPLIED_STOCK)),
        pile=case.pile or f"{colour}-3",
    )


def _hand(place: int, size: int) -> str:
    """Return numbers whose sum differs from the neighbours', and one special for Du Arsch to take."""
    return " ".join(
        ZU_TOLL if at == 1 else f"{_NO_GREEN[at % 3]}-{(place + 2 * at) % 6 + 1}" for at in range(size)
    )


def set_up(case: Case, variant: Variant) -> AnyTable:
    if case.weekday not in WEEKDAYS:
        raise BadCase(f"weekday {case.weekday!r} is not one of {', '.join(WEEKDAYS)}")
    if case.ranks:
        raise BadCase("only Shithead has ranks")
    if not case.pile.split():
        raise BadCase("the pile needs at least one card")
    known = known_cards(variant)
    state = MadState(
        **common_state(case, known, "clockwise"), pile=[], serial=0, colour=None, today=case.weekday
    )
    state.open = list(dict.fromkeys(case.open.split()))
    state.spoiled = [Spoiled(face, None) for face in read_cards(case.spoiled, known)]
    state.out = [seat for seat in state.seats if not state.hands[seat]]
    table = MadTable.at_rest(variant, state, read_cards(case.pile, known))
    if state.match:
        state.match.scores |= case.scores
    return table


def outcome(table: MadTable, events: list[Event]) -> Json:
    state, match = table.state, table.state.match
    looks = {(each.public["seat"], each.public["from"]) for each in events if each.type == "shown"}
    for look in (each.public for each in events if each.type == "looked"):
        looks.update((look["seat"], owner) for owner in look["hands"])
    return {
        "pile": [laid.card for laid in state.pile],
        "colour": state.colour or "",
        "direction": state.direction,
        "weekday": state.weekday,
        "open": sorted(state.open),
        "spoiled": sorted(table.position.spoiled),
        "called": sorted(seat for seat, call in state.calls.items() if call == "made"),
        "shown": {seat: [owner for owner in state.seats if (seat, owner) in looks] for seat in state.seats},
        **({"scores": match.scores, "deal": match.deal, "dealer": state.dealer} if match else {}),
    }
