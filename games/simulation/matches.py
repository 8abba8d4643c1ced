"""Computer players against each other."""

import random
import time
from dataclasses import dataclass, field

from games.bots import decide
from games.bots.mad import fill
from games.bots.offers import at_random
from games.engine import SEATS, WEEKDAYS, AnyTable, Move, Seat, Variant, start
from games.engine.chance import secret_from_seed
from games.orders import USUAL, Ahead, ahead_offers, follow, take_ahead

PLAYERS = ("bot", "random")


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


def simulate(variant: Variant, players: list[str], games: int, seed: int, *, orders: bool = False) -> Tally:
    tally = Tally(games, wins=[0] * len(players), losses=[0] * len(players))
    began = time.perf_counter()
    for game in range(games):
        dice = random.Random(f"{seed} {game}")
        table, _ = start(
            variant, len(players), secret_from_seed(f"{seed} {game}"), weekday=dice.choice(WEEKDAYS)
        )
        Match(table, dict(zip(SEATS, players, strict=False)), dice, orders=orders).play(tally)
        tally.turns += table.state.turns
        if result := table.result:
            tally.finished += result.ending != "max_turns"
            tally.wins[SEATS.index(result.winner)] += 1
            if result.loser:
                tally.losses[SEATS.index(result.loser)] += 1
    tally.seconds = round(time.perf_counter() - began, 3)
    return tally


class Match:
    """One game. With `orders`, every seat has the usual standing orders and hands in its answers ahead."""

    def __init__(
        self, table: AnyTable, players: dict[Seat, str], dice: random.Random, *, orders: bool
    ) -> None:
        self.table, self.players, self.dice = table, players, dice
        self.ahead = dict.fromkeys(players, Ahead()) if orders else {}

    def play(self, tally: Tally) -> None:
        table, present, counted = self.table, "", -1
        while waiting := table.waiting():
            seats = list(self.players if waiting.kind == "window" else waiting.seats)
            self.dice.shuffle(seats)
            if self._follow_orders():
                tally.steps += 1
                continue
            if waiting.kind != "turn" and table.moment != counted and set(waiting.seats) - {present}:
                tally.waits += 1
                counted = table.moment
            for seat in seats:
                if move := _move(table, seat, self.players[seat], seat in waiting.seats, self.dice):
                    table.apply(seat, move)
                    self._hand_in_answer(seat)
                    tally.steps += 1
                    present = seat
                    break
            else:
                table.close_window()

    def _follow_orders(self) -> bool:
        for seat in self.dice.sample(list(self.ahead), len(self.ahead)):
            view = self.table.view(seat)
            move, self.ahead[seat] = take_ahead(view, self.ahead[seat])
            if move := move or follow(view, USUAL, self.dice):
                self.table.apply(seat, move)
                return True
        return False

    def _hand_in_answer(self, seat: Seat) -> None:
        """Only the seat that has just moved is there to do it."""
        if self.ahead:
            view = self.table.view(seat)
            for offer in ahead_offers(view, self.table.variant.deck)["answer"]:
                sensible = self.players[seat] == "bot"
                self.ahead[seat] = Ahead(
                    answer=fill(view, offer, self.dice) if sensible else at_random(offer, self.dice)
                )


def _move(table: AnyTable, seat: Seat, player: str, awaited: bool, dice: random.Random) -> Move | None:
    offers = table.offers(seat)
    if not offers:
        return None
    if player == "bot":
        return decide(table.view(seat), dice)
    choice = dice.randrange(len(offers) + (not awaited))
    return offers[choice].sample(dice) if choice < len(offers) else None
