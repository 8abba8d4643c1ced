"""Moves in MAD that leave their own player worse off than not making them."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, product

from games.bots.mad import threats
from games.bots.mad.knowledge import Knowledge
from games.bots.mad.memory import Memory
from games.bots.mad.stakes import Stakes
from games.bots.mad.worth import WORTH
from games.bots.seat_view import SeatView
from games.engine.moves import Json, Move

CLEARLY_RISKIER = 0.1
"""By how much a move must raise the chance of losing a count. The others' points are a guess."""

_HITTING_NOBODY = frozenset(("direction", "weekday", "wish", "free", "freed", "goes_on", "late_wish"))
_WORSE_IF_MULTIPLIED = (*threats.CARDS_GAINED, *threats.NUISANCES)
_WISHES = ("colour", "demand", "weekday", "direction")
"""Keys whose value decides no harm."""


class Harm:
    """Judges one seat's moves at one moment."""

    def __init__(self, seen: SeatView) -> None:
        self._seen, self._rows = seen, seen.variant.mad_rules.cards
        table = seen.view["table"]
        hits_nobody = all(entry["effect"] in _HITTING_NOBODY for entry in table["forecast"])
        self._is_calm = hits_nobody and not any(link["void"] for link in table["chain"])

    def is_possible(self, move: Move) -> bool:
        row = self._rows[move.get("as", move["cards"][0])]
        backfires = any(WORTH[effect].backfires for effect in row.effects)
        return not self._is_calm or (backfires and "plain" not in move)

    def fillings(self, offer: Json) -> Iterator[Move]:
        choices = [_choices(key, field) for key, field in offer["fields"].items()]
        return (offer["move"] | dict(zip(offer["fields"], each, strict=True)) for each in product(*choices))

    def is_done_by(self, move: Move) -> bool:
        laying, passing = Stakes(self._known, self._seen.foresee(move), move), self._passing
        if laying.end or passing.end:
            return laying.risk > passing.risk + CLEARLY_RISKIER
        if not laying.size or _decides_the_trade(laying):
            return False
        return (
            laying.size > passing.size
            or _penalty(laying) > _penalty(passing)
            or (laying.loses_hand > passing.loses_hand and laying.size == passing.size)
            or bool(laying.nuisances - passing.nuisances)
            or bool(laying.going_out - passing.going_out)
            or laying.spoiled > passing.spoiled
            or _invites_a_factor(laying, passing)
        )

    @cached_property
    def _known(self) -> Knowledge:
        return Knowledge(self._seen.view, self._seen.variant, Memory())

    @cached_property
    def _passing(self) -> Stakes:
        return Stakes(self._known, self._seen.foresee())


def _choices(key: str, field: Json) -> list[object]:
    if "text" in field:
        return ["!"]
    if "pick_from" in field:
        return [list(each) for each in combinations(field["pick_from"], field["max"])]
    return list(field["one_of"][:1] if key in _WISHES else field["one_of"])


def _decides_the_trade(stakes: Stakes) -> bool:
    """Whether Na gut gives the seat a say in a trade of hands. The sizes then allow for its worst choice."""
    trades = [entry for entry in stakes.table["forecast"] if entry["effect"] in threats.TRADES]
    return any(entry["picker"] == stakes.table["you"] for entry in trades)


def _penalty(stakes: Stakes) -> int:
    """The cards that come against the seat's will, which the one that it takes with Schpock doesn't."""
    forecast = [entry for entry in stakes.table["forecast"] if entry["effect"] != "take"]
    return threats.cards_coming({"forecast": forecast}, stakes.table["you"])


def _invites_a_factor(laying: Stakes, passing: Stakes) -> bool:
    """Whether it is an X-Mal on what hits its own player. The forecast lacks a rival's number."""
    wanted = next((entry for entry in laying.table["forecast"] if entry["effect"] == "wanted"), None)
    if not wanted or wanted in passing.table["forecast"] or laying.table["chain"][-1]["verb"] == "defend":
        return False
    own = [entry for entry in passing.table["forecast"] if entry["seat"] == passing.table["you"]]
    return any(entry["effect"] in _WORSE_IF_MULTIPLIED and entry["card"] == wanted["card"] for entry in own)
