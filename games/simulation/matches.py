"""Computer players against each other."""

import random
import time
from dataclasses import dataclass, field

from games.bots import decide
from games.engine import SEATS, WEEKDAYS, AnyTable, Move, Seat, Variant, start
from games.engine.chance import secret_from_seed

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


def simulate(variant: Variant, players: list[str], games: int, seed: int) -> Tally:
    tally = Tally(games, wins=[0] * len(players), losses=[0] * len(players))
    began = time.perf_counter()
    for game in range(games):
        dice = random.Random(f"{seed} {game}")
        table, _ = start(
            variant, len(players), secret_from_seed(f"{seed} {game}"), weekday=dice.choice(WEEKDAYS)
        )
        _play(table, dict(zip(SEATS, players, strict=False)), dice, tally)
        tally.turns += table.state.turns
        if result := table.result:
            tally.finished += result.ending != "max_turns"
            tally.wins[SEATS.index(result.winner)] += 1
            if result.loser:
                tally.losses[SEATS.index(result.loser)] += 1
    tally.seconds = round(time.perf_counter() - began, 3)
    return tally


def _play(table: AnyTable, players: dict[Seat, str], dice: random.Random, tally: Tally) -> None:
    mover, counted = "", -1
    while waiting := table.waiting():
        if (
            waiting.kind != "turn"
            and table.moment != counted
            and any(seat != mover for seat in waiting.seats)
        ):
            tally.waits += 1
            counted = table.moment
        seats = list(players if waiting.kind == "window" else waiting.seats)
        dice.shuffle(seats)
        for seat in seats:
            if move := _move(table, seat, players[seat], seat in waiting.seats, dice):
                table.apply(seat, move)
                tally.steps += 1
                mover = seat
                break
        else:
            table.close_window()


def _move(table: AnyTable, seat: Seat, player: str, awaited: bool, dice: random.Random) -> Move | None:
    offers = table.offers(seat)
    if not offers:
        return None
    if player == "bot":
        return decide(table.view(seat), dice)
    choice = dice.randrange(len(offers) + (not awaited))
    return offers[choice].sample(dice) if choice < len(offers) else None
