"""Games by correspondence between players who look in a few times a day.

A visitor stays while the table moves, and leaves once it waits for somebody who is away.
The seconds that guards and moves take aren't counted, and nobody is timed out.
"""

import itertools
import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from statistics import median

from games.bots.away import Away
from games.bots.orders import USUAL, is_playing
from games.bots.plans import Basis
from games.bots.simulation.matches import Match, Outcome, Tally, add_up, cards_laid
from games.engine import Seat, Variant, Waiting

WAKING_HOURS = 16


@dataclass(frozen=True)
class Habits:
    visits: int
    """A day."""
    visitors: Collection[Seat]
    """The other seats are always there."""
    orders: bool = False
    plans: bool = False
    """Visitors leave the suggested plan, and the usual orders with it."""
    brief: bool = False
    """Visitors leave as soon as it is another seat's turn, even if that one's plan is about to move."""


@dataclass
class Duration:
    days: float
    """The median."""
    days_p90: float
    in_person: float
    """The share of all cards that were laid by a player who was there."""


def simulate_visits(
    variant: Variant, players: list[str], games: int, seed: int, habits: Habits
) -> tuple[Tally, Duration]:
    days, in_person, laid = [], 0, 0

    def play(number: int) -> Outcome:
        nonlocal in_person, laid
        game = Visited(Match.deal(variant, players, seed, number), habits)
        outcome = game.play()
        days.append(game.days)
        in_person, laid = in_person + game.in_person, laid + outcome.laid.total()
        return outcome

    tally = add_up(map(play, range(games)), players)
    p90 = sorted(days)[math.ceil(0.9 * games) - 1]
    return tally, Duration(round(median(days), 2), round(p90, 2), round(in_person / max(1, laid), 3))


class Visited:
    """One game. It is dealt at a random waking hour, when no visitor is there."""

    def __init__(self, match: Match, habits: Habits) -> None:
        self.match, self.table, self.habits = match, match.table, habits
        self.always_there = [seat for seat in match.players if seat not in habits.visitors]
        self.days = 0.0
        self.in_person = 0
        self._waited_at = -1
        if habits.orders or habits.plans:
            match.away = {seat: Away(USUAL) for seat in habits.visitors}

    def play(self) -> Outcome:
        start = self._waking_time(0)
        visits = ((time, seat) for time, seat in self._visits() if time > start)
        self._go_on(None)
        while not self.table.result:
            time, seat = next(visits)
            self.days = time - start
            self._go_on(seat)
        return self.match.outcome(self.table.result)

    def _waking_time(self, day: int) -> float:
        return day + self.match.dice.random() * WAKING_HOURS / 24

    def _visits(self) -> Iterator[tuple[float, Seat]]:
        for day in itertools.count():
            seats = [seat for seat in self.habits.visitors for _ in range(self.habits.visits)]
            yield from sorted((self._waking_time(day), seat) for seat in seats)

    def _go_on(self, visitor: Seat | None) -> None:
        """Play until the table waits for players who aren't there."""
        match = self.match
        while waiting := self.table.waiting():
            there = [*self.always_there, *filter(None, [visitor])]
            if visitor and self.habits.brief and waiting.kind != "window" and visitor not in waiting.seats:
                if not self._let_move([visitor], waiting):
                    self._leave(visitor)
                    visitor = None
            elif self._let_move(there, waiting) or match.act_for_the_absent(but=there):
                continue
            elif not waiting.seats:
                match.watch(self.table.close_window())
            elif visitor:
                self._leave(visitor)
                visitor = None
            else:
                match.waits += waiting.kind != "turn" and self.table.moment != self._waited_at
                self._waited_at = self.table.moment
                return

    def _let_move(self, there: list[Seat], waiting: Waiting) -> bool:
        match, before = self.match, len(self.match.events)
        seats = match.dice.sample(there, len(there))
        moved = any(match.move_in_person(seat, awaited=seat in waiting.seats) for seat in seats)
        self.in_person += cards_laid(match.events[before:]).total()
        return moved

    def _leave(self, seat: Seat) -> None:
        view = self.table.view(seat)
        if self.habits.plans and is_playing(view["table"]):
            away, basis = self.match.away[seat], Basis.of(view, self.table.variant)
            away.leave_plan(away.suggest_plan(basis), basis)
