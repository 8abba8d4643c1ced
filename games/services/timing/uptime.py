"""The thread by which a process that takes moves shows that it can. While none does, all clocks stand.

On SQLite its connection also keeps the write-ahead log, which the last one to close would fold in and delete.
"""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.db import DEFAULT_DB_ALIAS, Error, connections
from django.utils import timezone

from games.services.timing import arrivals, downtime
from madsite.runtime.database import disk

logger = logging.getLogger(__name__)

STOP_SECONDS = 2


class UptimeKeeper(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="UptimeKeeper", daemon=True)
        self.stopping = threading.Event()
        self._last_try: datetime | None = None
        self._last_well: datetime | None = None
        self._failing = False

    def run(self) -> None:
        database: Any = connections[DEFAULT_DB_ALIAS]
        downtime.takes_moves.set()
        while True:
            if not self._last_try or abs(timezone.now() - self._last_try) >= downtime.RENEW_EVERY:
                self._try_to_renew(database)
            if not self._failing:
                arrivals.tick()
            if self.stopping.wait((downtime.RENEW_EVERY if self._failing else arrivals.TICK).total_seconds()):
                break
        database.close()

    def _try_to_renew(self, database: Any) -> None:
        try:
            (self._renew_on_sqlite if database.vendor == "sqlite" else self._renew_on_postgres)(database)
            self._failing = False
        except Exception as error:
            if not self._failing and not disk.fault():
                level = logging.WARNING if isinstance(error, Error) else logging.ERROR
                logger.log(level, "The uptime can't be renewed: %s", type(error).__name__)
            self._failing = True
            if database.connection and not database.is_usable():
                database.close()
        self._last_try = timezone.now()

    def _renew_on_sqlite(self, database: Any) -> None:
        if not database.connection:
            # A renewal that a power cut undoes only gives a little more time back.
            database.cursor().execute("PRAGMA synchronous=NORMAL")
        disk.check()
        _renew_uptime()

    def _renew_on_postgres(self, database: Any) -> None:
        """Renew the uptime, and tell the other processes that this one is well, unless moves wait here."""
        from madsite.runtime.database.postgres import hangs

        database.close_if_hung_up()
        # Another process may have fallen silent for a full disk, on which the uptime's row can still change.
        now = timezone.now()
        disk.check(suspicious=downtime.reachable_until(now) < now)
        _renew_uptime()
        now = timezone.now()
        if (oldest := arrivals.oldest()) and now - oldest > downtime.RENEW_EVERY:
            self._last_well = min(self._last_well or oldest, oldest)
            return
        if self._last_well:
            downtime.end_hang(self._last_well)
        hangs.report_alive(database)
        self._last_well = now


def _renew_uptime() -> None:
    if not downtime.renew():
        # Under an ASGI server of one's own, no command has made it.
        downtime.resume()
    downtime.note_newest()


@contextmanager
def kept() -> Iterator[None]:
    keeper = UptimeKeeper()
    keeper.start()
    try:
        yield
    finally:
        keeper.stopping.set()
        keeper.join(STOP_SECONDS)
