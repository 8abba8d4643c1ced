"""Brings about faults in a site under load, and checks that nothing is lost."""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
import traceback
from contextlib import ExitStack
from pathlib import Path

from tools.drills import corruption, deserted, full_disk, kills, outages, stalling, standstills, twice
from tools.drills.ledger import Failed
from tools.drills.load import SEATINGS
from tools.drills.run import SeveralProcesses, add_variants_and_players, run_drill
from tools.rig.cluster import OneProcess
from tools.rig.servers import MissingProgram

DRILLS = {
    "serve": (OneProcess, kills.serve),
    "stall": (OneProcess, stalling.stall),
    "corrupt": (OneProcess, corruption.corrupt),
    "lock": (OneProcess, standstills.lock),
    "freeze": (OneProcess, standstills.freeze),
    "deserted": (OneProcess, deserted.deserted),
    "full-disk": (full_disk.OnASmallDisk, full_disk.full_disk),
    "web": (SeveralProcesses, kills.web),
    "web-frozen": (SeveralProcesses, kills.web_frozen),
    "worker": (SeveralProcesses, kills.worker),
    "beat": (SeveralProcesses, kills.beat),
    "redis": (SeveralProcesses, outages.redis),
    "redis-frozen": (SeveralProcesses, outages.redis_frozen),
    "postgres": (SeveralProcesses, outages.postgres),
    "postgres-crash": (SeveralProcesses, outages.postgres_crash),
    "twice": (SeveralProcesses, twice.twice),
    "corrupt-postgres": (SeveralProcesses, corruption.corrupt),
    "lock-postgres": (SeveralProcesses, standstills.lock),
    "freeze-postgres": (SeveralProcesses, standstills.freeze),
    "deserted-postgres": (SeveralProcesses, deserted.deserted),
}
TABLES = range(3, 25)


def read_arguments(arguments):
    parser = argparse.ArgumentParser(
        prog="python -m tools.drills",
        description=__doc__,
        epilog="drills:\n" + "\n".join(f"  {name:19}{drill.__doc__}" for name, (_, drill) in DRILLS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="the drills to run (default: all)")
    parser.add_argument("--tables", type=int, default=len(SEATINGS), help="how many (default: %(default)s)")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.names if name not in DRILLS]:
        parser.error(f"there is no drill {unknown[0]}. Choose from: {', '.join(DRILLS)}")
    if options.tables not in TABLES:
        parser.error(f"--tables takes {TABLES[0]} to {TABLES[-1]}")
    return options


def run_all(names, tables, folder):
    """Run these drills, and return the names of those that failed. They share a site until one fails."""
    failed, cluster = [], None
    with ExitStack() as running:
        for number, name in enumerate(names, 1):
            set_up, drill = DRILLS[name]
            if set_up is full_disk.OnASmallDisk and not full_disk.has_own_mounts():
                running.close()
                cluster = None
                failed += [] if full_disk.run_with_own_mounts(name, f"--tables={tables}") else [name]
                continue
            if type(cluster) is not set_up:
                running.close()
                cluster = running.enter_context(set_up(folder / f"{number}-{name}"))
                tokens = add_variants_and_players(cluster)
            start = time.monotonic()
            try:
                measured, _ledger = asyncio.run(run_drill(drill, cluster, tokens, tables))
                print(f"{name}: ok in {time.monotonic() - start:.0f} s: {measured}", flush=True)
            except Exception as error:
                cause = error if isinstance(error, Failed) else traceback.format_exc()
                print(f"{name}: FAILED. {cause}\nThe logs are in {keep_logs(cluster)}", flush=True)
                failed.append(name)
                cluster = None
            if drill is deserted.deserted:
                # Its tables would play on beside the next drill.
                cluster = None
    return failed


def keep_logs(cluster):
    for name in ("postgres", "redis"):
        if server := getattr(cluster, name, None):
            (cluster.folder / f"{name}.log").write_text(server.output())
    return cluster.folder


def main(arguments=None):
    options = read_arguments(arguments)
    folder = Path(tempfile.mkdtemp(prefix="madsite-drills-"))
    try:
        failed = run_all(options.names or list(DRILLS), options.tables, folder)
    except MissingProgram as error:
        on_sqlite = [name for name, (set_up, _drill) in DRILLS.items() if set_up is OneProcess]
        return f"{error} These drills run without it: {', '.join(on_sqlite)}."
    if failed:
        return f"Failed: {', '.join(failed)}."
    shutil.rmtree(folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
