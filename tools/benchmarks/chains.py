"""The time and memory of the worst chains: `python -m tools.benchmarks.chains`.

Each chain is laid on a table of ten seats with the full deck in play, closed, and its questions are
answered by time-out. The time is the median of five runs. Memory is tracemalloc's peak in one more.
"""

import statistics
import time
import tracemalloc

from games.engine import PRESETS, SEATS
from games.formats.cases.format import as_case, read_line
from games.formats.cases.position import set_up

ACTIONS = [
    "wollig target=B colour=red",
    "red-gib-zwei target=B",
    "red-du-nicht",
    "red-welche-seite direction=counter",
    "tauschen target=B colour=red",
    "zu-toll colour=red",
    "du-arsch target=B colour=red",
    "och target=B colour=red",
    "x-trem colour=red",
    "geht-eine colour=red",
    "mischt-mal target=B,C colour=red",
    "geht-gar-nicht colour=red",
    "dummer-fehler target=B colour=red",
    "mach-mal target=B colour=red",
    "schpock colour=red",
]
POWER = ["F blitz x-mal colour=red", "G blitz x-mal colour=red", "H blitz 666"]
THREE = ["D blitz x-mal colour=red", "E blitz green-3"]
FACTORS = {"times 3": THREE, "3 to the 18th": THREE + POWER, "four more powers": THREE + POWER * 5}


def table_for(action):
    deck = PRESETS["mad"].cards()
    extra = {"A": action.split()[0], "D": "x-mal", "E": "green-3", "F": "x-mal " * 5, "G": "x-mal " * 5}
    hands = {seat: " ".join(deck[at::23]) for at, seat in enumerate(SEATS)}
    stock = [card for at, card in enumerate(deck) if at % 23 >= len(SEATS)]
    position = {"variant": "mad", "seats": " ".join(SEATS), "pile": "red-3", "stock": " ".join(stock)}
    return set_up(as_case(position | {"hands": hands, "add": extra | {"H": "666 " * 5}}))


def run(table, action, answers):
    for text in (f"A play {action}", *answers):
        line = read_line(text, table.state.seats)
        table.apply(line.seat, line.move)
    while (waiting := table.waiting()) and waiting.kind != "turn":
        table.close_window() if waiting.kind == "window" else table.time_out(waiting.seats[0])


def measure(action, answers):
    seconds = []
    for _ in range(5):
        table = table_for(action)
        began = time.perf_counter()
        run(table, action, answers)
        seconds.append(time.perf_counter() - began)
    table = table_for(action)
    tracemalloc.start()
    run(table, action, answers)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{statistics.median(seconds) * 1000:6.1f} ms {peak / 1000:4.0f} kB"


if __name__ == "__main__":
    print(f"{'':18}", *(f"{name:>18}" for name in FACTORS))
    for action in ACTIONS:
        print(f"{action.split()[0]:18}", *(f"{measure(action, answers):>18}" for answers in FACTORS.values()))
