"""Measures madsite beside its peers and an earlier release. It exits with 1 if a run failed, and with 3
if a target was missed. docs/developers/performance.md has the methods."""

import asyncio
import json
import statistics
import subprocess
import sys
import time
import traceback
from dataclasses import asdict

from tools.benchmarks import capacity, engine, greed, growth, live, machine, moves
from tools.benchmarks import options as command_line
from tools.benchmarks.figures import Figure, as_table


async def engine_speed(options):
    speeds = engine.measure(options.seconds)
    return [
        Figure(f"Engine, random steps: {name}", speeds[name], "/s", speeds["rlcard"], ("at least", share))
        for name, share in engine.TARGETS.items()
    ]


PARTS = {
    "engine": engine_speed,
    "cpu": moves.cpu,
    "latency": moves.latency,
    "throughput": moves.throughput,
    "growth": growth.growth,
    "live": live.live,
    "capacity": capacity.capacity,
    "greed": greed.greed,
    "memory": live.memory,
}
SCRIPTS = (
    "backlog",
    "chains",
    "commits",
    "decisions",
    "group",
    "lists",
    "polling",
    "storage",
    "sweep",
    "trial",
)
"""Benchmarks that have no target, and print their own figures."""


def run(name, options):
    if name in PARTS:
        return asyncio.run(PARTS[name](options))
    subprocess.run([sys.executable, "-m", f"tools.benchmarks.{name}"], check=True)
    return []


def save(options, host, figures, failed):
    rows = [asdict(figure) | {"ratio": figure.ratio, "met": figure.met} for figure in figures]
    report = {"machine": host, "options": vars(options), "figures": rows, "spoiled": failed}
    options.json.parent.mkdir(parents=True, exist_ok=True)
    options.json.write_text(json.dumps(report, indent=1, default=str))


def main(arguments=None):
    options = command_line.read(arguments, __doc__, PARTS, SCRIPTS)
    host, figures, failed = machine.describe(), [], []
    commits = {}
    machine.allow_many_sockets()
    for name in options.names:
        print(f"\n== {name} ==", flush=True)
        commits[name] = 1000 * machine.commit_seconds()
        print(f"A commit takes the disk {commits[name]:.3g} ms.", flush=True)
        host["ms for a commit on the disk"] = round(statistics.median(commits.values()), 3)
        began = time.monotonic()
        try:
            figures += run(name, options)
        except Exception:
            traceback.print_exc()
            failed.append(name)
        print(f"That took {time.monotonic() - began:.0f} s.", flush=True)
        save(options, host, figures, failed)
    if figures:
        print("", as_table(figures), "", sep="\n")
        print(", ".join(f"{key}: {value}" for key, value in host.items()))
        print(f"Details are in {options.json}.", "The sizes were those of --quick." * options.quick)
    if failed:
        print(f"SPOILED, so without figures: {', '.join(failed)}. The cause is above.", file=sys.stderr)
        return 1
    return 3 if any(figure.met is False for figure in figures) else 0


if __name__ == "__main__":
    sys.exit(main())
