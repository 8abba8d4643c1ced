"""The chance of losing a match, where a deal matters only by what it adds to the scores."""

import math
from collections.abc import Mapping

from games.engine.mad.match import scoring
from games.engine.moves import CardId, Json, Seat

DOUBT = 4.0
"""Points by which the guess at a rival's hand can be off."""
DRIFT = 1.5
"""The scores drift apart by this much, times the root of what the highest lacks to the target."""
STILL_HELD = 0.6
"""The share of its points that a hand keeps until the deal is played out."""


def after_count(table: Json, held: Mapping[Seat, float], ender: CardId) -> float:
    """Return the seat's chance of losing the match, if `ender` has hands of these points counted."""
    return _of_losing(table, scoring(held, ender))


def playing_on(table: Json, held: Mapping[Seat, float], counts: Mapping[Seat, float]) -> float:
    """Return that chance if the deal is played out. `counts` has each hand's chance of being scored."""
    return _of_losing(table, {seat: STILL_HELD * held[seat] * counts[seat] for seat in counts})


def ends_match(table: Json, held: Mapping[Seat, float], ender: CardId) -> bool:
    """Return whether that count would clearly bring somebody to the target."""
    target: int = table["match"]["target"]
    return max(_scores(table, scoring(held, ender)).values()) >= target + DOUBT


def _scores(table: Json, scored: Mapping[Seat, float]) -> dict[Seat, float]:
    scores = table["match"]["scores"].items()
    return {seat: score + scored.get(seat, 0) for seat, score in scores if seat not in table["resigned"]}


def _of_losing(table: Json, scored: Mapping[Seat, float]) -> float:
    scores = _scores(table, scored)
    lacking = max(0, table["match"]["target"] - max(scores.values()))
    return of_ending_highest(table["you"], scores, DOUBT + DRIFT * math.sqrt(lacking))


def of_ending_highest(seat: Seat, amounts: Mapping[Seat, float], spread: float) -> float:
    """Return the seat's chance of ending with the most. A lead of `spread` makes that e times as likely."""
    highest = max(amounts.values())
    chances = {each: math.exp((amount - highest) / spread) for each, amount in amounts.items()}
    return chances[seat] / sum(chances.values())
