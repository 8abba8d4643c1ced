"""Computer players against each other."""

import time
from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Self

from games import bots
from games.bots.away import Away
from games.bots.by_game import SKILLS
from games.bots.offers import at_random
from games.bots.orders import USUAL, Ahead, ahead_offers
from games.bots.seat_view import SeatView
from games.engine import SEATS, WEEKDAYS, AnyTable, Event, Json, Move, Result, Seat, Variant, start
from games.engine.chance import secret_from_seed
from games.engine.moves import CardId
from games.engine.shapes import Ending

LEVELS = {"bot": bots.STRONG, "easy": bots.EASY}
PLAYERS = (*LEVELS, "random")


@dataclass
class Tally:
    games: int = 0
    finished: int = 0
    steps: int = 0
    seconds: float = 0
    turns: int = 0
    waits: int = 0
    wins: list[int] = field(default_factory=list)
    losses: list[int] = field(default_factory=list)


@dataclass
class Outcome:
    """How one game went."""

    turns: int
    steps: int
    waits: int
    ending: Ending
    dealer: Seat
    winner: Seat
    loser: Seat | None
    laid: Counter[CardId]
    """How often each card was laid. Ba counts as itself."""
    deals: int = 1


def simulate(variant: Variant, players: list[str], games: int, seed: int, *, orders: bool = False) -> Tally:
    return add_up((play_game(variant, players, seed, game, orders=orders) for game in range(games)), players)


def add_up(outcomes: Iterable[Outcome], players: list[str]) -> Tally:
    """Tally games, and the time that it takes to get them."""
    tally = Tally(wins=[0] * len(players), losses=[0] * len(players))
    began = time.perf_counter()
    for outcome in outcomes:
        tally.games += 1
        tally.turns += outcome.turns
        tally.steps += outcome.steps
        tally.waits += outcome.waits
        tally.finished += outcome.ending != "max_turns"
        tally.wins[SEATS.index(outcome.winner)] += 1
        if outcome.loser:
            tally.losses[SEATS.index(outcome.loser)] += 1
    tally.seconds = round(time.perf_counter() - began, 3)
    return tally


def play_game(
    variant: Variant, players: list[str], seed: int, number: int, *, orders: bool = False
) -> Outcome:
    """Play game `number` of the series that `seed` names, with one of `PLAYERS` in each seat."""
    match = Match.deal(variant, players, seed, number, orders=orders)
    return match.outcome(match.play())


class Match:
    """One game. With `orders`, every seat has the usual standing orders and hands in its answers ahead."""

    def __init__(self, table: AnyTable, players: dict[Seat, str], dice: Random, *, orders: bool) -> None:
        self.table, self.players, self.dice = table, players, dice
        self.away = {seat: Away(USUAL) for seat in players} if orders else {}
        self.events: list[Event] = []
        self.steps = self.waits = 0
        """The moves made, and the windows and questions that needed a seat other than the last to move."""
        self.memories = {seat: bots.recall(table.variant) for seat in players if players[seat] == "bot"}

    @classmethod
    def deal(
        cls, variant: Variant, players: list[str], seed: int, number: int, *, orders: bool = False
    ) -> Self:
        dice, secret = Random(f"{seed} {number}"), secret_from_seed(f"{seed} {number}")
        table, events = start(variant, len(players), secret, weekday=dice.choice(WEEKDAYS))
        match = cls(table, dict(zip(SEATS, players, strict=False)), dice, orders=orders)
        match.watch(events)
        return match

    def play(self) -> Result:
        table, present, counted = self.table, "", -1
        while waiting := table.waiting():
            seats = list(self.players if waiting.kind == "window" else waiting.seats)
            if len(seats) > 1:
                self.dice.shuffle(seats)
            if self.away and self.act_for_the_absent():
                continue
            if waiting.kind != "turn" and waiting.seats not in ((), (present,)) and table.moment != counted:
                self.waits += 1
                counted = table.moment
            for seat in seats:
                if self.move_in_person(seat, awaited=seat in waiting.seats):
                    present = seat
                    break
            else:
                self.watch(table.close_window())
        assert table.result
        return table.result

    def outcome(self, result: Result) -> Outcome:
        state = self.table.state
        lengths, laid = (state.turns, self.steps, self.waits), cards_laid(self.events)
        dealers = [event.public["dealer"] for event in self.events if "dealer" in event.public] or [
            state.dealer
        ]
        return Outcome(*lengths, result.ending, dealers[0], result.winner, result.loser, laid, len(dealers))

    def watch(self, events: list[Event]) -> None:
        """Keep the events, and give them to each strong player as its seat sees them."""
        self.events += events
        for seat, memory in self.memories.items():
            for event in events:
                memory.note(event.seen_by(seat), seat)
        for seat, away in self.away.items():
            away.note(events, seat)

    def decide(self, seat: Seat, view: Json) -> Move | None:
        level, memory = LEVELS[self.players[seat]], self.memories.get(seat)
        return bots.decide(view, self.dice, level=level, variant=self.table.variant, memory=memory)

    def move_in_person(self, seat: Seat, *, awaited: bool) -> bool:
        """Let the seat's player move. False if they don't want to."""
        if not (move := self._move(seat, awaited)):
            return False
        if seat in self.away:
            self.away[seat].note_move(self.table.view(seat), move, None)
        self._apply(seat, move)
        if seat in self.away:
            self._hand_in_answer(seat)
        return True

    def act_for_the_absent(self, but: Container[Seat] = ()) -> bool:
        """Make one move by what a seat has left. False if none is due."""
        for seat in self.dice.sample(list(self.away), len(self.away)):
            seen, away = SeatView(self.table, seat), self.away[seat]
            if seat not in but and (instruction := away.next_move(seen)):
                away.note_move(seen.view, instruction.move, instruction.source)
                self._apply(seat, instruction.move)
                return True
        return False

    def _apply(self, seat: Seat, move: Move) -> None:
        self.watch(self.table.apply(seat, move))
        self.steps += 1

    def _move(self, seat: Seat, awaited: bool) -> Move | None:
        if not (offers := self.table.offers(seat)):
            return None
        if self.players[seat] in LEVELS:
            return self.decide(seat, self.table.view(seat))
        offer = self.dice.choice(offers if awaited else [*offers, None])
        return offer.sample(self.dice) if offer else None

    def _hand_in_answer(self, seat: Seat) -> None:
        """Let the seat that has just moved, and so is there, answer a coming question ahead."""
        view, variant, dice = self.table.view(seat), self.table.variant, self.dice
        easy, sensible = SKILLS[variant.game].easy, self.players[seat] in LEVELS
        for offer in ahead_offers(view, variant)["answer"]:
            answer = easy(view | {"offers": [offer]}, dice, variant) if sensible else at_random(offer, dice)
            self.away[seat].ahead = Ahead(answer=answer)


def cards_laid(events: list[Event]) -> Counter[CardId]:
    """Count the cards laid. A gamble or a blind card that doesn't fit is not laid."""
    cards: list[CardId] = []
    for event in events:
        kind, said = event.type, event.public
        if kind == "played" and "joins" not in said:
            cards += said["cards"]
        elif kind == "laid" or (said.get("fits") and "to_hand" not in said):
            cards.append(said["card"])
    return Counter(cards)
