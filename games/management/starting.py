"""What `serve`, `web`, `worker` and `beat` do before they run, and the set-ups that they refuse."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.urls import reverse

from games.community.notices.sending import keys
from games.services.timing import downtime, uptime
from madsite.operations import monitoring
from madsite.runtime import data, environment, memory
from madsite.runtime.keys import SECRET

TIMEOUTS = "-c lock_timeout=20s -c idle_in_transaction_session_timeout=15s"
"""PostgreSQL ends a frozen process's transaction before those that wait for its locks give up."""

_CLASHES = {
    "sharing": (
        "Another process runs on this database, and one of the two has no REDIS_URL. They couldn't tell each "
        "other of moves. Stop that one, or give both the same REDIS_URL."
    ),
    "secret key": (
        "The processes that run on this database have another secret key, so each would refuse the other's "
        "logins. Give all the same MADSITE_SECRET_KEY, or the same data folder."
    ),
    "push key": (
        "The processes that run on this database have another key for push, so their browsers wouldn't take "
        "this one's notices. Give all the same MADSITE_PUSH_KEY, or the same data folder."
    ),
}


@contextmanager
def whole_site() -> Iterator[None]:
    """Lock the data folder, migrate, and keep the uptime while `serve` runs."""
    running = CommandError(
        f"Another `serve` is running on the data folder {settings.DATA_DIR}. Stop it first, or set "
        "MADSITE_DATA_DIR for a second site."
    )
    with data.locked(settings.DATA_DIR, "serve", if_held=running):
        settings.WORKER_IN_PROCESS = True
        _check_keys_and_servers()
        data.migrate()
        import_module("madsite.runtime.web.server")
        import_module("madsite.asgi")
        _begin(takes_moves=True)
        with uptime.kept():
            yield


def part_of_site(command: str) -> None:
    """Prepare one of several processes. Refuse it without both servers, or before `migrate`."""
    environment.require_servers(f"`{command}`")
    _check_keys_and_servers()
    migrations = MigrationExecutor(connection)
    if missing := migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
        raise CommandError(f"The database lacks {len(missing)} of the migrations. Run `migrate` first.")
    _begin(takes_moves=command == "web")


def _check_keys_and_servers() -> None:
    """Refuse a lost key, a Redis that refuses us, and a set-up that differs from a running process's."""
    facts = {
        "sharing": "Redis" if settings.REDIS_URL else f"nothing, as process {secrets.token_hex(8)}",
        "secret key": SECRET.read(settings.DATA_DIR),
        "push key": keys.public_key(),
    }
    if settings.REDIS_URL:
        from madsite.runtime.redis import link

        link.to(settings.REDIS_URL).check_at_start()
    if connection.vendor == "postgresql":
        from madsite.runtime.database.postgres import processes

        database: Any = connections[DEFAULT_DB_ALIAS]
        if clash := processes.join(database, facts):
            raise CommandError(_CLASHES[clash])


def _begin(*, takes_moves: bool) -> None:
    """Let the clocks run if this process takes moves, and tune it for a long life."""
    if takes_moves:
        # Loading the site takes a second, for which the clocks must still stand.
        reverse("home")
        downtime.resume(alone=not settings.REDIS_URL)
    database: Any = connection
    database.close()
    if database.vendor == "postgresql":
        # Only now, since a migration may wait and take as long as it needs.
        database.close_pool()
        options = database.settings_dict["OPTIONS"]
        options["options"] = f"{TIMEOUTS} {options.get('options', '')}"
    memory.tune()
    monitoring.start()
