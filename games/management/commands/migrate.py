import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from django.core.management.commands import migrate
from django.db import connections

from madsite.runtime import data
from madsite.runtime.database import locks


class Command(migrate.Command):
    help = "Bring the database up to date. Commands that start side by side take turns."

    def handle(self, *args: Any, **options: Any) -> None:
        with _turn(connections[options["database"]]):
            super().handle(*args, **options)


@contextmanager
def _turn(database: Any) -> Iterator[None]:
    while database.vendor == "postgresql":
        with locks.attempt("migrate") as mine:
            if mine:
                yield
                return
        time.sleep(0.2)
    folder = Path(database.settings_dict["NAME"]).parent
    with nullcontext() if database.is_in_memory_db() else data.locked(folder, "migrate"):
        yield
