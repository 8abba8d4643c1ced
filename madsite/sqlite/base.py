"""Django's SQLite backend, which also makes the folder that the database lies in."""

from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

from madsite.data import ensure_folder


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.is_in_memory_db():
            ensure_folder(Path(self.settings_dict["NAME"]).parent)
        return super().get_new_connection(conn_params)
