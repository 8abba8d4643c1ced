"""Setting up the table of a case."""

from collections.abc import Collection

import msgspec

from games.engine import PRESETS, SEATS, WEEKDAYS, AnyTable, BadVariant, Json, Seat, Variant
from games.engine.chance import secret_from_seed
from games.engine.mad.blanks import rows
from games.engine.mad.state import MadState, Spoiled
from games.engine.mad.table import MadTable
from games.engine.moves import CardId
from games.engine.shapes import MAX_MOVE_CARDS
from games.engine.shithead.cards import POWERS, RANKS, Rank
from games.engine.shithead.checks import clashes
from games.engine.shithead.state import ShitheadState
from games.engine.shithead.table import ShitheadTable
from games.formats.cases.format import BadCase, Case, as_case
from games.formats.cases.supply import furnished
from games.formats.toml import suggestion


def build(position: Json) -> AnyTable:
    """The table for a case given as plain data."""
    return set_up(as_case(position))


def set_up(case: Case, rules: Variant | None = None) -> AnyTable:
    """`rules` takes the place of the preset that the case names."""
    if rules is None and case.variant not in PRESETS:
        raise BadCase(f"variant {case.variant!r} is not one of {', '.join(PRESETS)}")
    variant = (rules or PRESETS[case.variant]).with_options(**case.options)
    seats = case.seats.split()
    if len(seats) < 2 or len(set(seats)) < len(seats) or not set(seats) <= set(SEATS):
        raise BadCase(f"seats must be two or more different letters from {SEATS[0]} to {SEATS[-1]}")
    case = furnished(case, variant)
    for seat in (*case.hands, *case.add, *case.up, *case.down, *case.open.split(), case.turn or seats[0]):
        if seat not in seats:
            raise BadCase(f"{seat!r} is not one of the seats {case.seats}")
    try:
        table = (_mad if variant.game == "mad" else _shithead)(case, variant, seats)
    except BadVariant as error:
        raise BadCase(str(error)) from error
    if len(table.all_cards()) > MAX_MOVE_CARDS:
        raise BadCase(f"the position has more than {MAX_MOVE_CARDS} cards")
    if len(table.state.seats_in()) < 2 or not table.state.is_in(case.turn or seats[0]):
        raise BadCase("the seat on turn and one other must have cards")
    return table


def _cards(words: str, known: Collection[CardId]) -> list[CardId]:
    cards = words.split()
    for card in cards:
        if card not in known:
            raise BadCase(f"{card!r} is no card of this game. {suggestion(card, known)}".strip())
    return cards


def _shared(case: Case, seats: list[Seat], known: Collection[CardId], direction: str) -> Json:
    return {
        "secret": secret_from_seed(case.seed),
        "seats": seats,
        "dealer": seats[-1],
        "direction": case.direction or direction,
        "hands": {
            seat: _cards(f"{case.hands.get(seat, '')} {case.add.get(seat, '')}", known) for seat in seats
        },
        "stock": _cards(case.stock, known)[::-1],
        "turn": case.turn or seats[0],
    }


def _mad(case: Case, variant: Variant, seats: list[Seat]) -> AnyTable:
    if case.weekday not in WEEKDAYS:
        raise BadCase(f"weekday {case.weekday!r} is not one of {', '.join(WEEKDAYS)}")
    if case.ranks:
        raise BadCase("only Shithead has ranks")
    if not case.pile.split():
        raise BadCase("the pile needs at least one card")
    known = rows(variant.new_cards).keys()
    state = MadState(
        **_shared(case, seats, known, "clockwise"), pile=[], serial=0, colour=None, today=case.weekday
    )
    state.open = list(dict.fromkeys(case.open.split()))
    state.spoiled = [Spoiled(face, None) for face in _cards(case.spoiled, known)]
    state.out = [seat for seat in seats if not state.hands[seat]]
    return MadTable.at_rest(variant, state, _cards(case.pile, known))


def _shithead(case: Case, variant: Variant, seats: list[Seat]) -> AnyTable:
    state = ShitheadState(
        **_shared(case, seats, RANKS, "counter"),
        up={seat: _cards(case.up.get(seat, ""), RANKS) for seat in seats},
        down={seat: list(_cards(case.down.get(seat, ""), RANKS)) for seat in seats},
        pile=_cards(case.pile, RANKS),
    )
    state.out = [seat for seat in seats if not state.cards_of(seat)]
    ranks = {card: _rank(variant, card, changes) for card, changes in case.ranks.items()}
    return ShitheadTable(msgspec.structs.replace(variant, ranks=variant.ranks | ranks), state)


def _rank(variant: Variant, card: CardId, changes: Json) -> Rank:
    if card not in RANKS:
        raise BadCase(f"ranks: {card!r} is no card of this game")
    try:
        rank = msgspec.convert(msgspec.to_builtins(variant.shithead_rules().ranks[card]) | changes, Rank)
    except msgspec.ValidationError as error:
        raise BadCase(f"ranks.{card}: {error}. A rank has: value, {', '.join(POWERS)}") from error
    if found := clashes(rank):
        raise BadCase(f"ranks.{card}: the powers {' and '.join(found[0])} clash")
    return rank
