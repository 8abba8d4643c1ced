"""The chance of losing: by a count of points, or by being the last one left."""

import math
from collections.abc import Mapping
from functools import cached_property
from statistics import NormalDist

from games.bots.mad import scores, weights
from games.bots.mad.knowledge import Hands, Knowledge
from games.bots.mad.worth import WORTH
from games.engine.mad.cards import ANTIJOKER, BA, points
from games.engine.mad.counting import SAFE_POINTS
from games.engine.mad.imagining import UNKNOWN
from games.engine.moves import CardId, Json, Seat

_CERTAIN = 1e-6
"""The spread of a hand that is wholly known. `NormalDist` takes no 0."""


def of_being_last(seat: Seat, loads: Mapping[Seat, float]) -> float:
    return scores.of_ending_highest(seat, loads, weights.LUCK)


def of_losing_by_playing_on(known: Knowledge, loads: Mapping[Seat, float]) -> float:
    """The chance of losing the game, or the match, if nobody ends the deal early."""
    if "match" not in known.table:
        return of_being_last(known.seat, loads) if known.seat in loads else 0
    if known.variant.mad_rules.options.ends_at == "last":
        counts = {seat: of_being_last(seat, loads) for seat in loads}
    else:
        lightness = {seat: -load for seat, load in loads.items()}
        counts = {seat: 1 - of_being_last(seat, lightness) for seat in loads}
    return scores.playing_on(known.table, _expected_points(known, known.hands), counts)


def ends_the_match(known: Knowledge, hands: Hands, end: Json) -> bool:
    return "match" in known.table and scores.ends_match(known.table, _counted(known, hands, end), end["card"])


def _expected_points(known: Knowledge, hands: Hands) -> dict[Seat, float]:
    return {seat: _points(known, hand).mean for seat, hand in hands.items()}


def _counted(known: Knowledge, hands: Hands, end: Json) -> dict[Seat, float]:
    held = _expected_points(known, hands).items()
    return {seat: each for seat, each in held if seat == end["seat"] or seat in end["hits"]}


def of_losing_the_count(known: Knowledge, hands: Hands, end: Json) -> float:
    """The chance of losing the count that the forecast's entry `end` announces.

    A hand of exactly 33 never loses, and a tie goes against the seat that ends the game. In a match it is
    the chance of losing that.
    """
    if "match" in known.table:
        return scores.after_count(known.table, _counted(known, hands, end), end["card"])
    counted = [seat for seat in known.seats if seat == end["seat"] or seat in end["hits"]]
    if known.seat not in counted:
        return 0
    own = round(_points(known, hands[known.seat]).mean)
    if own == SAFE_POINTS and UNKNOWN not in hands[known.seat]:
        return 0
    chance = 1.0
    for rival in (seat for seat in counted if seat != known.seat):
        theirs = _points(known, hands[rival])
        tied, safe = (theirs.cdf(at + 0.5) - theirs.cdf(at - 0.5) for at in (own, SAFE_POINTS))
        if end["card"] == ANTIJOKER:
            better = 1 - theirs.cdf(own + 0.5) + safe * (own > SAFE_POINTS)
        else:
            better = theirs.cdf(own - 0.5) + safe * (own < SAFE_POINTS)
        chance *= better + tied * {known.seat: 1, rival: 0}.get(end["seat"], 0.5)
    return chance


def _points(known: Knowledge, hand: list[CardId]) -> NormalDist:
    unknown, card = hand.count(UNKNOWN), known.unseen_points
    seen = points((each for each in hand if each != UNKNOWN), known.rows)
    return NormalDist(seen + unknown * card.mean, max(_CERTAIN, card.stdev * math.sqrt(unknown)))


class Ambush:
    """The danger that a rival ends the game, and what it is worth to hold a card that stops that."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known

    @cached_property
    def dangers(self) -> dict[CardId, float]:
        """For each kind of Joker that is still about: its copies, times the chance of losing its count."""
        known = self.known
        about = known.unseen.copy()
        about.update(card for rival in known.rivals for card in known.hands[rival] if card != UNKNOWN)
        end = {"seat": None, "hits": [seat for seat in known.seats if known.hands[seat]]}
        # A match can be lost without any Joker, so only what one adds to that is its danger.
        sizes = {seat: len(hand) for seat, hand in known.hands.items()}
        anyway = of_losing_by_playing_on(known, sizes) if "match" in known.table else 0
        return {
            card: copies * max(0, of_losing_the_count(known, known.hands, end | {"card": card}) - anyway)
            for card, copies in about.items()
            if known.rows[card].effect == "end" and card not in known.table["spoiled"]
        }

    @cached_property
    def hope(self) -> float:
        """The chance of not being the last one left, without which stopping a Joker is no help."""
        known = self.known
        return 1 - of_being_last(known.seat, {seat: len(hand) for seat, hand in known.hands.items()})

    def guard(self, hand: list[CardId]) -> float:
        """By how much this hand lowers the chance of losing that way."""
        held = [card for card in hand if card != UNKNOWN and card not in self.known.table["spoiled"]]
        stops_all = any(map(self._stops_any, held))
        if not stops_all and all(self.known.rows[card].effect != "end" for card in held):
            return 0
        stopped = sum(danger for card, danger in self.dangers.items() if stops_all or card in held)
        cards_to_go = min(len(self.known.hand) - 1, weights.AMBUSH_CARDS)
        return weights.AMBUSH * cards_to_go * min(stopped, 1) * self.hope

    def _stops_any(self, card: CardId) -> bool:
        row = self.known.rows[card]
        return card == BA or row.answer == "verteidiger" or (row.blitz and WORTH[row.effect].stops)
