"""Measures madsite beside its peers. docs/performance.md has the methods."""

import argparse

from tests.benchmarks import moves
from tests.benchmarks.figures import as_table

PARTS = {"latency": moves.latency, "throughput": moves.throughput}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(PARTS))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--moves", type=int, default=300)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--setups", type=lambda text: text.split(","), default=["sqlite"])
    parser.add_argument("--variants", type=lambda text: text.split(","), default=["mad"])
    parser.add_argument("--profile", metavar="COMMAND", help="py-spy record -o {label}.svg -p {pid}")
    options = parser.parse_args()
    print(as_table([figure for name in options.names or PARTS for figure in PARTS[name](options)]))


if __name__ == "__main__":
    main()
