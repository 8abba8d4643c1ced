"""The command line."""

import argparse
from pathlib import Path

from tools.benchmarks import greedy_account, release, setups

SIZES = {
    # The full size, that of --quick, and what it is.
    "rounds": (3, 1, "rounds of each side, step or kind of greed"),
    "moves": (300, 60, "cpu, latency: moves in a round; growth: moves at each table"),
    "tables": (50, 8, "throughput: tables"),
    "seconds": (4, 1, "throughput: the length of a round; engine: the CPU time of each game"),
    "peer-warm-up": (1000, 100, "latency, throughput: the peer's moves before the first round"),
    "live-tables": (100, 8, "live: tables"),
    "thinking": (2000, 1000, "busy sites: the mean milliseconds that a player takes for a move"),
    "live-seconds": (30, 6, "live: the length of a round"),
    "least-tables": (25, 25, "capacity: the tables from which the steps begin"),
    "most-tables": (640, 32, "capacity: the tables at which they end"),
    "step-seconds": (5, 3, "capacity: the length of a round at one step"),
    "greed-seconds": (3, 1, "greed: the length of a quiet or loud spell"),
    "sockets": (2000, 40, "busy sites: idle sockets"),
    "arrival": (20, 2, "busy sites: the seconds over which sockets and tables are opened"),
    "games": (100_000, 1000, "busy sites, growth: stored games; greed has a tenth"),
    "accounts": (20_000, 200, "the accounts that share them"),
    "long-game": (2000, 200, "growth, greed: the moves of the long game"),
    "soak": (900, 9, "memory: the seconds of the soak, or 0 for none"),
}
MAY_BE_ZERO = ("peer-warm-up", "arrival", "soak")
VARIANTS = ("mad", "shithead")


def _count(least):
    def count(text):
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"it takes at least {least}")
        return int(text)

    return count


def _some_of(choices):
    def names(text):
        if unknown := set(text.split(",")) - set(choices):
            raise argparse.ArgumentTypeError(
                f"there is no {min(unknown)!r}. Choose from {', '.join(choices)}"
            )
        return text.split(",")

    return {"type": names, "default": list(choices), "help": f"default: {','.join(choices)}"}


def read(arguments, description, parts, scripts):
    epilog = "The busy sites are those of live, capacity and memory."
    parser = argparse.ArgumentParser(
        prog="python -m tools.benchmarks", description=description, epilog=epilog
    )
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help=f"default: {' '.join(parts)}. Others: {' '.join(scripts)}")
    add("--quick", action="store_true", help="small sizes, which only show that it all runs")
    add("--setups", **_some_of(setups.KINDS))
    add("--variants", **_some_of(VARIANTS))
    add("--greeds", **_some_of(greedy_account.KINDS))
    add("--no-peer", dest="peer", action="store_false", help="latency, throughput: leave out boardgame.io")
    add("--no-release", dest="release", action="store_false", help=f"leave out release {release.COMMIT}")
    add("--restarted", action="store_true", help="busy sites: every stored game is owed an outage's time")
    add("--json", type=Path, default=Path("test-results/bench.json"), help="default: %(default)s")
    add(
        "--profile",
        metavar="COMMAND",
        help="cpu, latency, throughput, live: run beside each round, "
        "as 'py-spy record -p {pid} -o {label}.svg'",
    )
    for name, (full, _quick, meaning) in SIZES.items():
        least = 0 if name in MAY_BE_ZERO else 8 if name == "accounts" else 1
        add(f"--{name}", type=_count(least), metavar="N", help=f"{meaning} ({full:,})")
    options = parser.parse_intermixed_args(arguments)
    if unknown := set(options.names) - {*parts, *scripts}:
        parser.error(f"there is no {min(unknown)!r}. Choose from {', '.join([*parts, *scripts])}")
    options.names = options.names or list(parts)
    for name, (full, quick, _meaning) in SIZES.items():
        if vars(options)[key := name.replace("-", "_")] is None:
            setattr(options, key, quick if options.quick else full)
    return options
