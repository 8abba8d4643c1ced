"""Putting a backup in place of what a stopped site has.

The clocks need no help: the backup holds the uptime row, so the next start takes all the time since
for an outage, and gives it back.
"""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.utils import timezone

from madsite.operations.backups import archive, moving, postgres, saving, sqlite
from madsite.runtime import data, environment
from madsite.runtime.database.sqlite.base import files
from madsite.runtime.keys import KEYS, Lost


class Restore:
    def __init__(self, path: Path, say: Callable[[str], None], *, replace: bool) -> None:
        self.path, self.say, self.replace = path, say, replace
        self.manifest = archive.read_manifest(path)
        self._aside: Path | None = None
        if (self.manifest.database, connection.vendor) == ("postgresql", "sqlite"):
            raise CommandError(f"{path} is a backup of PostgreSQL. Set DATABASE_URL to restore it.")

    def run(self) -> None:
        """Restore the backup. Until the database is replaced, in one step, a failure changes nothing."""
        home = data.ensure_folder(settings.DATA_DIR)
        running = _in_use(f"`serve` or another `restore` is running on {home}")
        try:
            # With the lock that `serve` holds, none can start meanwhile.
            with (
                data.locked(home, "serve", if_held=running),
                TemporaryDirectory(prefix=".restore.", suffix=".partial", dir=home) as folder,
            ):
                self._refuse_unless_free()
                archive.unpack(self.path, self.manifest, Path(folder))
                unpacked = Path(folder) / archive.DATABASE_FILES[self.manifest.database]
                if self.manifest.database == "sqlite":
                    sqlite.bring_up_to_date(unpacked, self.manifest)
                # Unpacking takes long enough for a process to have started.
                self._refuse_unless_free()
                (self._into_sqlite if connection.vendor == "sqlite" else self._into_postgres)(unpacked)
                self._put_keys(Path(folder))
                data.sync_folder(home)
                data.migrate()
                if connection.vendor == "postgresql":
                    # Without statistics the first queries would read whole tables.
                    connection.cursor().execute("ANALYZE")
        except OSError as error:
            raise CommandError(f"{error.filename or home} can't be written: {error.strerror}.") from error
        finally:
            if self._aside:
                self.say(f"What the site had before is kept in {self._aside}.")

    def _refuse_unless_free(self) -> None:
        if connection.vendor == "sqlite":
            where, file = str(settings.DATA_DIR), Path(connection.settings_dict["NAME"])
            if file.exists() and sqlite.is_open_elsewhere(file):
                raise _in_use(f"Another process has {file} open")
            holds_data = file.exists() and sqlite.holds_data(file)
        else:
            where = "the database of DATABASE_URL"
            if postgres.is_open_elsewhere():
                raise _in_use(f"Another process is connected to {where}")
            if postgres.is_foreign():
                raise CommandError(f"There are another program's tables in {where}. Name an empty one.")
            holds_data = postgres.holds_data()
        if holds_data and not self.replace:
            raise CommandError(
                f"There is a site with data in {where}. Add --replace to put the backup in its place. "
                "What it has is then kept in the data folder."
            )

    def _into_sqlite(self, unpacked: Path) -> None:
        file = Path(connection.settings_dict["NAME"])
        for each in files(file):
            self._put_aside(each)
        unpacked.replace(file)

    def _into_postgres(self, unpacked: Path) -> None:
        if postgres.holds_data():
            with TemporaryDirectory(dir=unpacked.parent) as folder:
                self._put_aside(saving.write_in(Path(folder), _keys_at_hand(unpacked.parent)))
        if self.manifest.database == "sqlite":
            moving.move(unpacked, self.say)
        else:
            postgres.load(unpacked)

    def _put_keys(self, folder: Path) -> None:
        wanted = {kind.file: (folder / kind.file).read_text().strip() for kind in KEYS}
        for name, key in wanted.items():
            present = settings.DATA_DIR / name
            if present.exists() and present.read_bytes().strip() != key.encode():
                self._put_aside(present)
            (folder / name).replace(present)
        for kind in KEYS:
            if environment.text(kind.setting) and kind.read(settings.DATA_DIR) != wanted[kind.file]:
                self.say(
                    f"Warning: {kind.setting} differs from the backup's key, and overrides it. "
                    "`show_keys` prints the backup's while that is unset."
                )

    def _put_aside(self, path: Path) -> None:
        if not self._aside:
            name = f"replaced-{timezone.now():%Y-%m-%d-%H%M%S}-"
            self._aside = Path(mkdtemp(prefix=name, dir=settings.DATA_DIR))
        data.make_private(path.rename(self._aside / path.name))
        data.sync_folder(self._aside)


def _keys_at_hand(unpacked: Path) -> dict[str, str]:
    """Return the site's keys by file name. For one that is lost, the backup's stands in."""
    found = {}
    for key in KEYS:
        try:
            found[key.file] = key.read(settings.DATA_DIR)
        except Lost:
            found[key.file] = (unpacked / key.file).read_text().strip()
    return found


def _in_use(cause: str) -> CommandError:
    return CommandError(f"{cause}. Stop the site, then restore it.")
