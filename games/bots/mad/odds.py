"""The chance of losing: by a count of points, or by being the last one left."""

import math
from collections.abc import Mapping
from statistics import NormalDist

from games.bots.mad import weights
from games.bots.mad.knowledge import Hands, Knowledge
from games.engine.mad.cards import ANTIJOKER, points
from games.engine.mad.counting import SAFE_POINTS
from games.engine.mad.imagining import UNKNOWN
from games.engine.moves import CardId, Json, Seat

_CERTAIN = 1e-6
"""The spread of a hand that is wholly known. `NormalDist` takes no 0."""


def of_being_last(seat: Seat, loads: Mapping[Seat, float]) -> float:
    heaviest = max(loads.values())
    chances = {each: math.exp((load - heaviest) / weights.LUCK) for each, load in loads.items()}
    return chances[seat] / sum(chances.values())


def of_losing_the_count(known: Knowledge, hands: Hands, end: Json) -> float:
    """The chance of losing the count that the forecast's entry `end` announces.

    A hand of exactly 33 never loses, and a tie goes against the seat that ends the game.
    """
    counted = [seat for seat in known.seats if seat == end["seat"] or seat in end["hits"]]
    if known.seat not in counted:
        return 0
    card = known.unseen_points
    own = round(_points(hands[known.seat], card).mean)
    if own == SAFE_POINTS and UNKNOWN not in hands[known.seat]:
        return 0
    chance = 1.0
    for rival in (seat for seat in counted if seat != known.seat):
        theirs = _points(hands[rival], card)
        tied, safe = (theirs.cdf(at + 0.5) - theirs.cdf(at - 0.5) for at in (own, SAFE_POINTS))
        if end["card"] == ANTIJOKER:
            better = 1 - theirs.cdf(own + 0.5) + safe * (own > SAFE_POINTS)
        else:
            better = theirs.cdf(own - 0.5) + safe * (own < SAFE_POINTS)
        chance *= better + tied * {known.seat: 1, rival: 0}.get(end["seat"], 0.5)
    return chance


def _points(hand: list[CardId], card: NormalDist) -> NormalDist:
    unknown = hand.count(UNKNOWN)
    seen = points(each for each in hand if each != UNKNOWN)
    return NormalDist(seen + unknown * card.mean, max(_CERTAIN, card.stdev * math.sqrt(unknown)))
