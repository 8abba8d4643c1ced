"""The site's keys as files in the data folder. A new site makes them, and one in use never does by itself."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from madsite.runtime import data, environment

SHORTEST_SECRET_KEY = 50


class Lost(ImproperlyConfigured):
    """A key's file is missing, empty or damaged."""


@dataclass(frozen=True)
class Key:
    file: str
    setting: str
    """The environment variable that overrides the file."""
    make: Callable[[], str]
    is_sound: Callable[[str], bool]
    from_setting: Callable[[str], str]
    """Checks the variable's value, and returns it as the file would hold it."""
    cost: str
    """What a new one does to a site in use."""

    def read(self, folder: Path) -> str:
        """Return the key from its variable, or else from its file in `folder`.

        Raise `Lost` if that is bad.
        """
        if given := environment.text(self.setting):
            return self.from_setting(given)
        if not self._stored(folder):
            if _has_been_used(folder):
                # Another process may have made it, and started the site, since the first look.
                if not self._stored(folder):
                    raise self._lost(folder, "is missing or empty, though the site has accounts")
            else:
                with data.locked(folder, self.file):
                    if not self._stored(folder):
                        data.write_whole(folder / self.file, f"{self.make()}\n")
        if not self.is_sound(key := self._stored(folder)):
            raise self._lost(folder, "isn't a key")
        data.make_private(folder / self.file)
        return key

    def renew_if_lost(self, folder: Path) -> bool:
        """Make a new key unless the file is sound, and return whether it did. A damaged file is kept."""
        with data.locked(folder, self.file):
            if self.is_sound(stored := self._stored(folder)):
                return False
            if stored:
                data.make_private((folder / self.file).replace(folder / f"{self.file}.damaged"))
            data.write_whole(folder / self.file, f"{self.make()}\n")
        return True

    def _stored(self, folder: Path) -> str:
        path = folder / self.file
        try:
            return path.read_text(errors="replace").strip()
        except (FileNotFoundError, NotADirectoryError):
            return ""
        except OSError as error:
            raise ImproperlyConfigured(
                f"Can't read {path}: {error.strerror}. It must be a file of the site's user."
            ) from error

    def _lost(self, folder: Path, cause: str) -> Lost:
        return Lost(
            f"{folder / self.file} {cause}. Copy it back from a backup, whose ZIP file holds it, or set "
            f"{self.setting} as `show_keys` prints it on another of the site's machines. If it is gone for "
            f"good, `replace_lost_keys` makes a new one. {self.cost}"
        )


def _long_enough(given: str) -> str:
    if len(given) < SHORTEST_SECRET_KEY:
        raise ImproperlyConfigured(
            f"MADSITE_SECRET_KEY must be at least {SHORTEST_SECRET_KEY} random characters. "
            "`show_keys` prints one when it is unset."
        )
    return given


SECRET = Key(
    "secret-key",
    "MADSITE_SECRET_KEY",
    make=lambda: secrets.token_urlsafe(SHORTEST_SECRET_KEY),
    is_sound=lambda key: len(key) >= SHORTEST_SECRET_KEY and not {"\0", "\ufffd"} & set(key),
    from_setting=_long_enough,
    cost="Then all logins and mailed links end, and whoever has two-factor login needs `reset_two_factor`.",
)
KEYS = [SECRET]
"""All of the site's keys, which a backup holds. Apps add theirs."""


def _has_been_used(folder: Path) -> bool:
    """Whether the site has accounts and has run. `add_player` can come before the first start."""
    if connection.vendor == "sqlite" and not (folder / data.DATABASE).exists():
        return False
    tables = ("accounts_user", "games_pulse")  # The second holds the uptime row.
    with connection.cursor() as cursor:
        return set(tables) <= set(connection.introspection.table_names(cursor)) and all(
            cursor.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchone() for table in tables
        )
