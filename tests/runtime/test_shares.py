import asyncio
import selectors
import threading
from types import SimpleNamespace

import pytest
from django.db import connection, transaction

from games.services.timing import arrivals
from madsite.runtime import priority, shares


class _SkippingLoop(asyncio.SelectorEventLoop):
    """A loop whose clock jumps to the next timer, in place of waiting for it."""

    def __init__(self):
        self.now, selector = 1000.0, selectors.DefaultSelector()
        selector.select = self._skip
        super().__init__(selector)

    def _skip(self, seconds):
        self.now += seconds + 1e-9
        return []

    def time(self):
        return self.now


@pytest.fixture
def loop(monkeypatch):
    loop = _SkippingLoop()
    monkeypatch.setattr(shares, "time", SimpleNamespace(monotonic=loop.time))
    monkeypatch.setattr(shares, "_shares", {})
    monkeypatch.setattr(shares, "_tidied", 0)
    yield loop
    loop.close()


async def work(share, cost, lasts=None, weight=1):
    """Returns when it began, or None if it was refused."""
    try:
        async with share.turn(weight) as turn:
            began, turn.cpu.seconds = asyncio.get_running_loop().time(), cost
            await asyncio.sleep(lasts or cost)
    except shares.Busy:
        return None
    return began


def together(loop, jobs):
    async def run():
        return await asyncio.gather(*jobs)

    start = loop.now
    return [began and round(began - start, 2) for began in loop.run_until_complete(run())]


def test_quick_jobs_run_one_by_one_and_slow_ones_a_few_at_once(loop):
    share = shares.of(1, "requests")
    assert together(loop, [work(share, 0, lasts=0.1) for _ in range(3)]) == [0, 0.1, 0.2]
    assert together(loop, [work(share, 0, lasts=1) for _ in range(5)]) == [0, 0.25, 0.5, 1, 1.25]


def test_who_waits_too_long_or_among_too_many_is_refused_and_nobody_else(loop, settings):
    settings.MAX_IN_FLIGHT, share = 5, shares.of(1, "requests")
    jobs = [work(share, 0, lasts=60) for _ in range(4)] + [work(share, 0, weight=2)]
    others = [work(shares.of(2, "requests"), 0), work(shares.of(1, "moves"), 0)]
    assert together(loop, jobs + others) == [0, 0.25, 0.5, None, None, 0, 0]
    assert together(loop, [work(share, 0, lasts=1) for _ in range(6)]) == [0, 0.25, 0.5, 1, 1.25, None]


def test_a_greedy_client_gets_its_burst_and_then_its_share(loop, settings):
    share, end, done = shares.of(1, "requests"), loop.now + 100, []

    async def poll():
        while loop.now < end:
            done.append(await work(share, 0.08))

    together(loop, [poll() for _ in range(10)])
    used = 0.08 * sum(bool(began and began < end) for began in done)
    assert used == pytest.approx(settings.CPU_BURST_SECONDS + 100 * settings.CPU_SHARE, abs=0.5)


def test_a_heavy_account_gains_nothing_by_waiting_as_a_stranger(loop):
    address, account = shares.of("192.0.2.1", "requests"), shares.of(1, "requests")

    async def disguised():
        async with address.turn() as turn:
            turn.payer, turn.cpu.seconds = account, 1

    together(loop, [disguised()])
    assert (account.is_heavy, address.is_heavy) == (True, False)
    together(loop, [disguised()])
    assert address.is_heavy


def test_a_club_can_log_in_from_one_address(loop):
    address = shares.of("192.0.2.1", "requests")

    async def log_in(after):
        await asyncio.sleep(after)
        return await work(address, 0.3)

    assert None not in together(loop, [log_in(number / 3) for number in range(30)])


def test_a_move_in_line_holds_its_clock_back_but_only_briefly(loop):
    async def held():
        with arrivals.in_line(1):
            at_first = arrivals.oldest()
            await asyncio.sleep(2 * arrivals.LONGEST_IN_LINE)
            return bool(at_first), arrivals.oldest()

    assert loop.run_until_complete(held()) == (True, None)


def test_one_large_job_locks_nobody_out(loop):
    share = shares.of(1, "requests")
    together(loop, [work(share, 60)])
    assert together(loop, [work(share, 0)]) == [shares.LONGEST_REST]


def test_only_clients_that_owe_nothing_are_forgotten(loop):
    shares.of(1, "moves").charge(0.1)
    loop.now += shares.TIDY_SECONDS + 1
    shares.of(1, "moves")
    shares._shares[2, "moves"] = greedy = shares.Share(burst=3)
    greedy.charge(60)
    shares.of(3, "moves")
    assert list(shares._shares) == [(2, "moves"), (3, "moves")]


def test_other_work_pauses_for_urgent_work_but_not_with_locks_or_for_ever(transactional_db, monkeypatch):
    clock, pauses = SimpleNamespace(now=0.0), []

    def wait(calm, seconds):
        pauses.append(round(seconds, 3))
        clock.now += min(seconds, 0.03)

    monkeypatch.setattr(priority, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(priority, "_calm", type("Calm", (threading.Event,), {"wait": wait})())
    priority._calm.set()
    with priority.giving_way(since=-0.05), connection.cursor() as cursor:
        cursor.execute("SELECT 1")
        with transaction.atomic(), priority.urgent():
            cursor.execute("SELECT 1")
        assert not pauses
        with priority.urgent():
            for _ in range(3):
                cursor.execute("SELECT 1")
    assert pauses == [0.05, 0.02]
