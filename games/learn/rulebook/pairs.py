"""What goes on what. The engine is asked: a card is put on top, and every seat is handed the whole deck."""

from collections.abc import Collection
from dataclasses import dataclass

from msgspec.structs import replace

from games.engine import AnyTable, Json, Move, Seat, Variant
from games.engine.moves import CardId
from games.formats.cases.format import Case, write_line
from games.formats.cases.supply import apply_supplied
from games.formats.cases.trying import copy, filled, offers_with
from games.learn.rulebook.examples import play, role_in

HAND = 5


@dataclass(frozen=True)
class Pair:
    """One kind of card laid on another, by one verb."""

    upper: str
    beneath: str
    verb: str
    role: str
    pending: bool
    """Whether the card beneath has something still to happen."""
    keys: frozenset[str]
    case: Case


def plain_case(variant: Variant, *moves: str) -> Case:
    return Case(variant=variant.name, seats="A B C D", supply=HAND, moves=list(moves))


def last_seat(case: Case) -> Seat:
    return case.moves[-1].split()[0] if case.moves else case.seats[-1]


def is_pending(table: Json) -> bool:
    """Whether the forecast in this view of a table hits anybody, whose defence a further card would seal."""
    return any(entry["hits"] for entry in table.get("forecast", ()))


def role_if_laid(table: AnyTable, seat: Seat, move: Move) -> str:
    return role_in(apply_supplied(copy(table), seat, move))


def find(
    variant: Variant, beneath: str, opening: Case, kinds: dict[CardId, str], verbs: Collection[str]
) -> list[Pair]:
    """Return a pair for each kind and verb that goes on the last card of `opening`. `kinds` is by card."""
    opening = replace(opening, settle=False)
    table = play(opening, variant).verdict.table
    pending = is_pending(table.view(None)["table"])
    found: dict[tuple[str, str], Pair] = {}
    for seat in table.state.circle(last_seat(opening)):
        for offer in offers_with(table, seat, list(kinds)):
            upper, verb = kinds[offer.move["cards"][0]], offer.move["type"]
            if verb in verbs and (upper, verb) not in found:
                move = filled(offer, seat)
                case = replace(opening, moves=[*opening.moves, write_line(seat, move)])
                role = role_if_laid(table, seat, move)
                found[upper, verb] = Pair(upper, beneath, verb, role, pending, frozenset(offer.fields), case)
    return list(found.values())
