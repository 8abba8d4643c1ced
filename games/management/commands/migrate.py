import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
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


def _turn(database: Any) -> AbstractContextManager[object]:
    if database.vendor == "postgresql":
        return _turn_on_postgres()
    if database.is_in_memory_db():
        return nullcontext()
    return data.locked(Path(database.settings_dict["NAME"]).parent, "migrate")


@contextmanager
def _turn_on_postgres() -> Iterator[None]:
    while True:
        with locks.attempt("migrate") as mine:
            if mine:
                yield
                return
        time.sleep(0.2)
