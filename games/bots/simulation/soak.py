"""Random games under the invariants, with time-outs, resignations and illegal moves thrown in."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field

from games.bots.simulation import invariants
from games.engine import WEEKDAYS, Event, Move, Offer, Seat, Variant, Waiting, start
from games.engine.chance import secret_from_seed
from games.engine.shapes import CALLING

MAX_MOVES = 100_000
"""A game that is longer counts as stuck."""


@dataclass
class Findings:
    games: int = 0
    moves: int = 0
    audited: int = 0
    """Moves that also got the slow checks."""
    longest_chain: int = 0
    further_deals: int = 0
    """Those of a match after its first."""
    catches: int = 0
    laid: set[str] = field(default_factory=set)
    refused: set[str] = field(default_factory=set)
    faults: list[str] = field(default_factory=list)

    def add(self, other: "Findings") -> None:
        self.games += other.games
        self.moves += other.moves
        self.audited += other.audited
        self.longest_chain = max(self.longest_chain, other.longest_chain)
        self.further_deals += other.further_deals
        self.catches += other.catches
        self.laid |= other.laid
        self.refused |= other.refused
        self.faults += other.faults


class Soaking:
    """One game. Every move gets the quick checks, and a share `audit` of them the slow ones too."""

    def __init__(
        self, variant: Variant, seats: int, dice: random.Random, findings: Findings, audit: float
    ) -> None:
        self.dice, self.findings, self.audit = dice, findings, audit
        self.deck = sorted(variant.for_seats(seats).cards())
        secret = secret_from_seed(dice.random().hex())
        self.table, _ = start(variant, seats, secret, weekday=dice.choice(WEEKDAYS))

    def play(self) -> None:
        self.findings.games += 1
        for _ in range(MAX_MOVES):
            invariants.check_cards(self.table, self.deck)
            invariants.check_not_stuck(self.table)
            if not (waiting := self.table.waiting()):
                return
            self.findings.moves += 1
            events = self._step(waiting)
            invariants.check_events(events)
            self.note_events(events)
        raise invariants.Broken("the game doesn't end")

    def note_events(self, events: list[Event]) -> None:
        """For a game to fill in: a step has been taken."""

    def note_answer(self, seat: Seat, move: Move) -> None:
        """For a game to fill in: a seat is about to blitz or defend."""

    def note_offers(self, seat: Seat, offers: list[Offer]) -> None:
        """For a game to fill in: these are all the blitzes and defences that a seat has."""

    def _step(self, waiting: Waiting) -> list[Event]:
        dice = self.dice
        audited = dice.random() < self.audit
        if audited:
            self.findings.audited += 1
            self.table = invariants.through_json(self.table)
        table, chance = self.table, dice.random()
        if chance < 0.002:
            return table.resign(dice.choice(table.state.seats_staying()))
        if chance < 0.005:
            return table.new_day(dice.choice(WEEKDAYS))
        if chance < 0.025 and waiting.seats:
            return table.time_out(dice.choice(waiting.seats))
        seat, move = self._choose(waiting)
        if audited:
            self._audit(seat, move)
        if move is None:
            return table.close_window()
        if move["type"] in ("blitz", "defend"):
            self.note_answer(seat, move)
        return table.apply(seat, move)

    def _choose(self, waiting: Waiting) -> tuple[Seat, Move | None]:
        """Choose a seat and its move, mostly an answer if there is one. No move closes the window."""
        table, dice = self.table, self.dice
        if table.is_between_deals:
            return table.state.seats_staying()[0], None
        seats = table.state.seats_in()
        if getattr(table.state, "calls", None) and dice.random() < 0.4:
            seat = dice.choice(seats)
            if offers := [offer for offer in table.offers(seat) if offer.move["type"] in CALLING]:
                return seat, self._any(offers)
        eager = dice.random() < (0.8 if waiting.kind == "window" else 0.1)
        first = list(waiting.seats[:3]) if dice.random() < 0.5 else []
        for seat in first + dice.sample(seats, min(3, len(seats))) if eager else ():
            offers = [offer for offer in table.offers(seat) if offer.move["type"] in ("blitz", "defend")]
            self.note_offers(seat, offers)
            if offers:
                return seat, self._any(offers)
        if waiting.kind == "window" and (not waiting.seats or dice.random() < 0.8):
            return seats[0], None
        seat = dice.choice(waiting.seats)
        return seat, self._any(table.offers(seat))

    def _any(self, offers: list[Offer]) -> Move:
        """A random move. Every card is as likely as every other, though Ba has a hundred offers."""
        chosen = self.dice.choice(list({str(offer.move.get("cards")): 0 for offer in offers}))
        alike = [offer for offer in offers if str(offer.move.get("cards")) == chosen]
        return self.dice.choice(alike).sample(self.dice)

    def _audit(self, mover: Seat, move: Move | None) -> None:
        table, dice = self.table, self.dice
        thorough = self.audit == 1
        seats = table.state.seats
        for seat in seats if thorough else [dice.choice(seats)]:
            invariants.check_offers(table, seat, dice, None if thorough else 3)
            invariants.check_view(table, seat, dice)
        invariants.check_view(table, None, dice)
        invariants.check_news(table, mover, move, dice.choice(seats), dice)
        invariants.check_refusal(table, dice.choice(seats), move or {"type": "pass"})
        if move:
            invariants.check_refusal(table, mover, self._garbled(mover, move))

    def _garbled(self, seat: Seat, move: Move) -> Move:
        dice, state = self.dice, self.table.state
        changes: list[Move] = [
            {"type": dice.choice(("play", "blitz", "defend", "draw", "pass", "choose", "look", *CALLING))},
            {"cards": [dice.choice(state.hands[seat] or self.deck)]},
            {"cards": [dice.choice(self.deck)]},
            {"target": dice.choice(state.seats)},
            {"as": dice.choice(self.deck)},
            {"plain": "yes"},
            {"call": "yes"},
        ]
        return move | dice.choice(changes)


def soak_games(
    kind: type[Soaking],
    make_variant: Callable[[random.Random], tuple[Variant, int]],
    games: range,
    seed: int,
    audit: float,
) -> Findings:
    """Play these games. Each depends only on its number, `seed` and `audit`, so it can be replayed alone."""
    findings = Findings()
    for game in games:
        dice = random.Random(f"{seed} {game}")
        try:
            kind(*make_variant(dice), dice, findings, audit).play()
        except Exception as error:
            findings.faults.append(f"game {game}: {error!r}")
    return findings
