"""Setting up the table of a case."""

from msgspec.structs import replace

from games.engine import PRESETS, SEATS, AnyTable, BadVariant, Variant, flaws
from games.engine.mad.numbers import NUMBER_CARDS
from games.engine.shapes import MAX_MOVE_CARDS
from games.formats.by_game import BY_GAME
from games.formats.cases.format import BadCase, Case
from games.formats.cases.supply import with_supplied_cards


def set_up(case: Case, rules: Variant | None = None) -> AnyTable:
    """Return the case's table before its moves. `rules` takes the place of the preset that it names."""
    if rules is None and case.variant not in PRESETS:
        raise BadCase(f"variant {case.variant!r} is not one of {', '.join(PRESETS)}")
    seats = case.seats.split()
    variant = (rules or PRESETS[case.variant]).with_options(**case.options)
    if len(seats) < 2 or len(set(seats)) < len(seats) or not set(seats) <= set(SEATS):
        raise BadCase(f"seats must be two or more different letters from {SEATS[0]} to {SEATS[-1]}")
    variant = _with_own_cards(variant, case) if case.new_cards or case.numbers else variant
    case = with_supplied_cards(case, variant)
    for seat in (
        *case.hands,
        *case.add,
        *case.up,
        *case.down,
        *case.scores,
        *case.open.split(),
        case.turn or seats[0],
    ):
        if seat not in seats:
            raise BadCase(f"{seat!r} is not one of the seats {case.seats}")
    try:
        table = BY_GAME[variant.game].set_up(case, variant.for_seats(len(seats)))
    except BadVariant as error:
        raise BadCase(str(error)) from error
    if case.scores and not variant.options.get("target_score"):
        raise BadCase("scores need the option target_score")
    if len(table.all_cards()) > MAX_MOVE_CARDS:
        raise BadCase(f"the position has more than {MAX_MOVE_CARDS} cards")
    if len(table.state.seats_in()) < 2 or not table.state.is_in(case.turn or seats[0]):
        raise BadCase("the seat on turn and one other must have cards")
    return table


def _with_own_cards(variant: Variant, case: Case) -> Variant:
    """Add the case's new cards and numbers. They join the deck, where Ba and Na gut look for them."""
    added = {card: 1 for kind, new in case.new_cards.items() for card in new.ids(kind)}
    added |= {card: 1 for face in case.numbers for card in NUMBER_CARDS.get(face, ())}
    new_cards, numbers = variant.new_cards | case.new_cards, variant.numbers | case.numbers
    variant = replace(variant, deck=variant.deck | added, new_cards=new_cards, numbers=numbers)
    for flaw in flaws(variant):
        if flaw.place.startswith(("new_cards", "numbers")):
            details = "".join(f", {key}: {value}" for key, value in flaw.details.items())
            raise BadCase(f"{flaw.place}: {flaw.code.replace('_', ' ')}{details}")
    return variant
