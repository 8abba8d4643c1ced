"""Django's PostgreSQL backend, whose pool also gets over a restart of the server at once."""

import selectors
from typing import Any

from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """The pool's own check costs a round trip each time, and waits ever longer after each dead one."""
        while True:
            connection = super().get_new_connection(conn_params)
            if not self.pool or not _hung_up(connection):
                return connection
            connection.close()
            self.pool.putconn(connection)


def _hung_up(connection: Any) -> bool:
    """On an idle connection the server speaks only to say goodbye."""
    with selectors.PollSelector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        return bool(selector.select(0))
