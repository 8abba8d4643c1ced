"""How many live tables one process holds, beside the earlier release.

Tables are added to the busy site step by step, until a move or the closing of a window takes too long.
"""

from itertools import count, takewhile

from tools.benchmarks import crowd, live, release, setups
from tools.benchmarks.figures import Figure, medians, say

FIRST_STEPS = (25, 32, 40)
"""Every third step doubles the tables, so that twice any step is a step too."""
ARRIVAL = 0.1
"""Seconds for each new table."""
FULL_CLIENT = 80
"""The percentage of a core from which the clients' process can't be trusted to read its sockets in time."""


def steps(least, most):
    ladder = (first * 2**doubled for doubled in count() for first in FIRST_STEPS)
    return [tables for tables in takewhile(lambda each: each <= most, ladder) if tables >= least] or [most]


def holds(step, less=0):
    times = {key: step[key] - less for key in (live.MOVE, live.WINDOW)}
    return all(figure.met for figure in live.figures("", [times]))


def limit(step):
    """What made a step fail, or None if it held."""
    if holds(step):
        return None
    by_the_client = holds(step, less=step["client late, p99 ms"]) or step["client CPU %"] >= FULL_CLIENT
    return "the client" if by_the_client else "the server"


async def ramp(kind, options):
    """Returns the most tables that were held, what ended the ramp, and the figures of each step."""
    held, end, measured = 0, None, {}
    ladder = steps(options.least_tables, options.most_tables)
    with live.with_stored_games(kind, ladder[-1], options) as setup:
        async with crowd.gathered(setup, 0, options) as people:
            for tables in ladder:
                await people.add_tables(tables - held, ARRIVAL * (tables - held))
                rounds = await live.watch(setup, people, options.rounds, options.step_seconds)
                measured[tables] = medians(rounds)
                say(f"{setup.name}, {tables} tables", measured[tables])
                if end := limit(measured[tables]):
                    break
                held = tables
    end = end or "--most-tables"
    print(f"{setup.name} held {held} tables. The limit was {end}.", flush=True)
    return held, end, measured


def compared(ours, theirs):
    held, end, measured = ours
    name, details = "Live tables that one process holds", {"steps": measured, "limit": end}
    if end != "the server":
        name += f" (limited by {end})"
    if not theirs:
        return Figure(name, held, "tables", details=details)
    their_held, their_end, their_steps = theirs
    details |= {"the release's steps": their_steps, "the release's limit": their_end}
    name += f", against {release.COMMIT}"
    if their_end != "the server":
        # The release may hold more, so a verdict would flatter today's code.
        return Figure(f"{name} (limited by {their_end})", held, "tables", their_held or None, None, details)
    if not their_held:
        name += " (which failed even at so many)"
    return Figure(name, held, "tables", their_held or min(their_steps), ("at least", 2), details)


async def capacity(options):
    theirs = await ramp(setups.RELEASE, options) if options.release else None
    return [compared(await ramp("sqlite", options), theirs)]
