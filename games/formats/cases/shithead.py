"""What is particular to a case of Shithead."""

from collections.abc import Collection
from itertools import cycle, islice

import msgspec

from games.engine import AnyTable, Event, Json, Variant
from games.engine.moves import CardId
from games.engine.shithead.cards import POWERS, RANKS, Rank
from games.engine.shithead.checks import clashes
from games.engine.shithead.state import ShitheadState
from games.engine.shithead.table import ShitheadTable
from games.formats.cases.format import BadCase, Case
from games.formats.cases.state import common_state, read_cards


def known_cards(variant: Variant) -> Collection[CardId]:
    return RANKS


def supply_cards(case: Case, variant: Variant) -> Case:
    """Fill in hands of the deck's first cards."""
    hand = " ".join(islice(cycle(variant.cards()), case.supply))
    return msgspec.structs.replace(case, hands=dict.fromkeys(case.seats.split(), hand) | case.hands)


def set_up(case: Case, variant: Variant) -> AnyTable:
    seats = case.seats.split()
    state = ShitheadState(
        **common_state(case, RANKS, variant.shithead_rules.options.direction),
        up={seat: read_cards(case.up.get(seat, ""), RANKS) for seat in seats},
        down={seat: list(read_cards(case.down.get(seat, ""), RANKS)) for seat in seats},
    )
    state.out = [seat for seat in seats if not state.cards_of(seat)]
    ranks = {card: _rank(variant, card, changes) for card, changes in case.ranks.items()}
    table = ShitheadTable(msgspec.structs.replace(variant, ranks=variant.ranks | ranks), state)
    if table.rules.wilds and not table.rules.nameable:
        raise BadCase("ranks: the deck needs a rank that isn't wild")
    for lying in case.pile.split():
        _add_to_pile(table, lying)
    return table


def _add_to_pile(table: ShitheadTable, lying: str) -> None:
    """Add a card, or one such as `joker=7`: a wild with the rank that it was laid as."""
    card, is_named, face = lying.partition("=")
    if is_named and not (card in table.rules.wilds and face in table.rules.nameable):
        raise BadCase(f"pile: {lying!r} must be a wild card and another rank of the deck")
    table.state.add_to_pile(read_cards(card, RANKS), [face or card])


def _rank(variant: Variant, card: CardId, changes: Json) -> Rank:
    if card not in RANKS:
        raise BadCase(f"ranks: {card!r} is no card of this game")
    try:
        rank = msgspec.convert(msgspec.to_builtins(variant.shithead_rules.ranks[card]) | changes, Rank)
    except msgspec.ValidationError as error:
        raise BadCase(f"ranks.{card}: {error}. A rank has: value, {', '.join(POWERS)}") from error
    if found := clashes(rank):
        raise BadCase(f"ranks.{card}: the powers {' and '.join(found[0])} clash")
    return rank


def outcome(table: ShitheadTable, events: list[Event]) -> Json:
    state = table.state
    return {
        "pile": list(state.pile),
        "direction": state.direction,
        "up": {seat: list(state.up[seat]) for seat in state.seats},
        "down": {seat: [card for card in state.down[seat] if card] for seat in state.seats},
    }
