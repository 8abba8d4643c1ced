"""The one place where this layer looks a game up. A further game needs an entry here."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any

from games.engine import AnyTable, Event, Json, Seat, Variant
from games.engine.shithead.cards import in_order
from games.formats.cases import mad, shithead
from games.formats.cases.format import Case
from games.formats.records import highlights
from games.formats.records.mad import MadReplay
from games.formats.records.replay import Replay
from games.formats.records.shithead import ShitheadReplay


@dataclass(frozen=True, kw_only=True)
class GameFormats:
    known_cards: Callable[[Variant], Collection[str]]
    supply_cards: Callable[[Case, Variant], Case]
    """Fills in the cards that a case with `supply` leaves open."""
    set_up: Callable[[Case, Variant], AnyTable]
    closing_verbs: Collection[str]
    """Before a move with one of these, the referee closes the open window."""
    outcome: Callable[[Any, list[Event]], Json]
    """Takes the game's table, and gives the `pile` and the keys that only this game has."""
    replay: Callable[[Variant, Collection[Seat]], Replay]
    wildest: Callable[[Iterable[highlights.Told]], highlights.Moment | None]
    cards_left: Callable[[Any, Seat], list[str]]
    """Takes the game's table, and gives all cards that a seat still has, hidden ones too."""


BY_GAME = {
    "mad": GameFormats(
        known_cards=mad.known_cards,
        supply_cards=mad.supply_cards,
        set_up=mad.set_up,
        closing_verbs=("play", "draw", "look", "choose"),
        outcome=mad.outcome,
        replay=MadReplay,
        wildest=highlights.wildest_chain,
        cards_left=lambda table, seat: table.view(seat)["hand"],
    ),
    "shithead": GameFormats(
        known_cards=shithead.known_cards,
        supply_cards=shithead.supply_cards,
        set_up=shithead.set_up,
        closing_verbs=("play", "pickup", "gamble", "flip"),
        outcome=shithead.outcome,
        replay=ShitheadReplay,
        wildest=highlights.biggest_pile,
        cards_left=lambda table, seat: in_order(table.state.cards_of(seat), table.rules),
    ),
}
