"""Writing a backup of a site that may be running."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.utils import timezone

from madsite.operations.backups import archive, postgres, sqlite
from madsite.runtime import data, environment
from madsite.runtime.keys import KEYS


def save(path: Path, *, overwrite: bool = False) -> None:
    """Write a backup to `path`. The file appears whole or not at all."""
    if path.is_dir():
        raise CommandError(f"{path} is a folder. Name a file, such as {path / 'madsite.zip'}.")
    if os.path.lexists(path) and not archive.is_backup(path):
        raise CommandError(f"{path} exists, and is no backup of madsite. Choose another name.")
    if os.path.lexists(path) and not overwrite:
        raise _exists(path)
    _require_site()
    try:
        with TemporaryDirectory(prefix=f".{path.name[:50]}.", suffix=".partial", dir=path.parent) as folder:
            packed = write_in(Path(folder), {key.file: key.read(settings.DATA_DIR) for key in KEYS})
            if not overwrite:
                # Another backup may have taken the name meanwhile.
                path.touch(mode=0o600, exist_ok=False)
            packed.replace(path)
        data.sync_folder(path.parent)
    except FileExistsError:
        raise _exists(path) from None
    except OSError as error:
        raise CommandError(f"{path} can't be written: {error.strerror}.") from error


def _require_site() -> None:
    """Refuse if there is no site here. A backup of nothing, or with new keys, would pass for a good one."""
    if connection.vendor == "sqlite":
        if not Path(connection.settings_dict["NAME"]).exists():
            raise _not_here("site", "DATABASE_URL")
        return
    if not postgres.migrations() or postgres.is_foreign():
        raise CommandError("There is no site in the database of DATABASE_URL.")
    for key in KEYS:
        if not environment.text(key.setting) and not (settings.DATA_DIR / key.file).exists():
            raise _not_here(key.file, key.setting)


def write_in(folder: Path, site_keys: dict[str, str]) -> Path:
    """Make a backup in an empty, private folder, and return its file."""
    made, copied = timezone.now(), folder / archive.DATABASE_FILES[connection.vendor]
    if connection.vendor == "sqlite":
        migrations = sqlite.copy(Path(connection.settings_dict["NAME"]), copied)
        manifest = archive.Manifest(archive.KIND, archive.FORMAT, made, "sqlite", migrations)
    else:
        postgres.dump(copied)
        manifest = archive.Manifest(archive.KIND, archive.FORMAT, made, "postgresql", postgres.migrations())
    for name, key in site_keys.items():
        (folder / name).write_text(f"{key}\n")
    return archive.pack(folder, manifest)


def _not_here(what: str, setting: str) -> CommandError:
    advice = f"Set MADSITE_DATA_DIR or {setting} as for the site."
    return CommandError(f"There is no {what} in {settings.DATA_DIR}. {advice}")


def _exists(path: Path) -> CommandError:
    return CommandError(f"{path} exists. Choose another name, or add --overwrite.")
