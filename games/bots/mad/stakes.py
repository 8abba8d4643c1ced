"""What a forecast means for one seat, and whether laying a card makes it better than passing."""

from collections import Counter
from functools import cached_property

from games.bots.mad import odds, threats
from games.bots.mad.foresight import Prospect
from games.bots.mad.knowledge import Knowledge
from games.bots.mad.outlook import Outlook
from games.bots.mad.worth import effects_that
from games.engine.mad.cards import points
from games.engine.mad.counting import SAFE_POINTS
from games.engine.mad.piles import without
from games.engine.moves import Json, Move
from games.engine.table import Foreseen

_REDEALING = effects_that(lambda worth: worth.redeals)


class Stakes:
    """How the seat stands once the chain has taken effect: after `move`, or with none if it passes.

    What `__init__` sets is public. The rest goes by the seat's own cards too.
    """

    def __init__(self, known: Knowledge, foreseen: Foreseen, move: Move | None = None) -> None:
        seat, forecast = known.seat, foreseen.table["forecast"]
        self._known, self.move = known, move
        self.table: Json = foreseen.table | {"you": seat}
        self.size = foreseen.sizes[seat][1]
        self.rivals = {rival: foreseen.sizes[rival][0] for rival in known.rivals}
        self.going_out = {rival for rival, size in self.rivals.items() if not size}
        self.end: Json | None = next((entry for entry in forecast if entry["effect"] == "end"), None)
        self.rival_finishes = bool(self.going_out or (self.end and self.end["seat"] != seat))
        self.coming = threats.cards_coming(self.table, seat)
        self.loses_hand = threats.loses_hand(self.table)
        self.nuisances: Counter[str] = Counter()
        for entry in forecast:
            if entry["seat"] == seat and entry["effect"] in threats.NUISANCES:
                self.nuisances[entry["effect"]] += entry["amount"]

    @cached_property
    def hand(self) -> list[str]:
        return without(self._known.hand, self.move["cards"] if self.move else [])

    @cached_property
    def is_safe(self) -> bool:
        """Whether the game goes on and it keeps exactly 33 points, so that no Joker can make it lose."""
        seat, forecast = self._known.seat, self.table["forecast"]
        redealt = any(entry["effect"] in _REDEALING and seat in entry["hits"] for entry in forecast)
        untouched = self.size == len(self.hand) and not self.coming and not redealt
        return untouched and any(self.rivals.values()) and points(self.hand, self._known.rows) == SAFE_POINTS

    @cached_property
    def risk(self) -> float:
        """The chance of losing: the count if there is one, and else the rest of the game."""
        known, table = self._known, self.table
        if not self.end:
            sizes = self.rivals | {known.seat: self.size}
            return odds.of_losing_by_playing_on(known, {seat: size for seat, size in sizes.items() if size})
        pile = [laid["card"] for laid in table["pile"]]
        prospect = Prospect(table["forecast"], self.hand, pile, table["spoiled"], table["colour"], known.seat)
        return odds.of_losing_the_count(known, Outlook(known, prospect).hands, self.end)

    @cached_property
    def spoiled(self) -> int:
        return sum(card in self.table["spoiled"] for card in self.hand)


def helps(laying: Stakes, passing: Stakes) -> bool:
    """Whether an answer gains something, beyond being one card fewer, and costs nothing."""
    if laying.end or passing.end:
        return laying.risk < passing.risk
    gains = (
        laying.size + 1 < passing.size
        or laying.size == 0 < passing.size
        or laying.loses_hand < passing.loses_hand
        or laying.nuisances < passing.nuisances
        or laying.going_out < passing.going_out
    )
    return gains and _costs_nothing(laying, passing)


def is_harmless(laying: Stakes, passing: Stakes) -> bool:
    """Whether a number can be shed for nothing. As a factor, it must not rid a rival of more cards."""
    sheds = any(size < passing.rivals[rival] for rival, size in laying.rivals.items())
    return _costs_nothing(laying, passing) and not sheds


def _costs_nothing(laying: Stakes, passing: Stakes) -> bool:
    return (
        laying.size <= passing.size
        and laying.coming <= passing.coming
        and laying.loses_hand <= passing.loses_hand
        and laying.nuisances <= passing.nuisances
        and laying.going_out <= passing.going_out
        and laying.spoiled <= passing.spoiled
        and laying.is_safe >= passing.is_safe
    )
