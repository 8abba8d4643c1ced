"""The backup file: a ZIP archive of a manifest, the two keys and the database."""

import os
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
from django.core.management.base import CommandError
from django.db.migrations.loader import MigrationLoader
from msgspec import Struct

from madsite.runtime.data import DATABASE, private
from madsite.runtime.keys import KEYS, SECRET

KIND = "madsite backup"
FORMAT = 1
MANIFEST = "manifest.json"
LARGEST_MANIFEST = 1_000_000
PIECE = 2**20
DATABASE_FILES = {"sqlite": DATABASE, "postgresql": "madsite.pgdump"}
"""The keys and the SQLite file are called as in a data folder, so that an unpacked backup is one."""

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError)


class _Label(Struct):
    """The part of a manifest that every format has."""

    kind: str
    format: int


class Manifest(_Label):
    made: datetime
    database: Literal["sqlite", "postgresql"]
    migrations: list[tuple[str, str]]

    @property
    def members(self) -> tuple[str, ...]:
        return *(key.file for key in KEYS), DATABASE_FILES[self.database]


def pack(folder: Path, manifest: Manifest) -> Path:
    """Make an archive in `folder` of the members that lie there. It is on the disk when this returns."""
    path = folder / "backup.zip"
    with open(path, "xb", opener=private) as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(MANIFEST, msgspec.json.encode(manifest))
            for name in manifest.members:
                (folder / name).chmod(0o600)
                archive.write(folder / name, name)
        file.flush()
        os.fsync(file.fileno())
    return path


def read_manifest(path: Path) -> Manifest:
    """Return a backup's manifest. Refuse a file that is no backup, or that this release can't restore."""
    text = _manifest_text(path)
    try:
        label = msgspec.json.decode(text, type=_Label)
    except ValueError as error:
        raise (_damaged(path, f"{MANIFEST}: {error}") if KIND.encode() in text else _foreign(path)) from error
    if label.kind != KIND:
        raise _foreign(path)
    if label.format > FORMAT:
        raise _too_new(path, f"its format is {label.format}")
    try:
        manifest = msgspec.json.decode(text, type=Manifest)
    except ValueError as error:
        raise _damaged(path, f"{MANIFEST}: {error}") from error
    loader = MigrationLoader(None)
    squashed = {old for migration in loader.disk_migrations.values() for old in migration.replaces}
    if unknown := sorted(set(manifest.migrations) - set(loader.disk_migrations) - squashed):
        raise _too_new(path, "its database has the migration {}.{}".format(*unknown[0]))
    return manifest


def unpack(path: Path, manifest: Manifest, folder: Path) -> None:
    """Unpack and check each member. An `OSError` is the folder's fault."""
    for name in manifest.members:
        with open(folder / name, "xb", opener=private) as target:
            target.writelines(_pieces(path, name))
            target.flush()
            os.fsync(target.fileno())
    for key in KEYS:
        text = (folder / key.file).read_text(errors="replace").strip()
        if key is SECRET and not text:
            raise _damaged(path, f"its {key.file} is empty")
        if key is not SECRET and not key.is_sound(text):
            raise _damaged(path, f"its {key.file} is no key")


def is_backup(path: Path) -> bool:
    try:
        return KIND.encode() in _manifest_text(path)
    except CommandError:
        return False


def _pieces(path: Path, name: str) -> Iterator[bytes]:
    try:
        with zipfile.ZipFile(path) as archive, archive.open(_inner_folder(path, archive) + name) as member:
            while piece := member.read(PIECE):
                yield piece
    except _DAMAGE as error:
        raise _damaged(path, error) from error


def _inner_folder(path: Path, archive: zipfile.ZipFile) -> str:
    """Return the members' folder in the archive. There is none, unless it was unpacked and zipped again."""
    found = [name for name in archive.namelist() if name.rpartition("/")[2] == MANIFEST]
    if len(found) != 1:
        raise _foreign(path)
    return found[0].removesuffix(MANIFEST)


def _manifest_text(path: Path) -> bytes:
    if path.is_dir():
        raise CommandError(f"{path} is a folder. Name the ZIP file, or zip an unpacked backup again.")
    try:
        with path.open("rb") as file:
            start = file.read(64)
    except OSError as error:
        raise CommandError(f"{path} can't be read: {error.strerror}.") from error
    if start.startswith(b"SQLite format 3"):
        raise CommandError(
            f"{path} is a bare SQLite database, not a backup. Put it into a folder as madsite.sqlite3, "
            "beside its keys, and run `backup` with MADSITE_DATA_DIR set to that folder."
        )
    try:
        with zipfile.ZipFile(path) as archive, archive.open(_inner_folder(path, archive) + MANIFEST) as file:
            return file.read(LARGEST_MANIFEST)
    except _DAMAGE as error:
        if not start.startswith(b"PK") or MANIFEST.encode() not in start:
            raise _foreign(path) from error
        raise _damaged(path, "its end is missing" if not zipfile.is_zipfile(path) else error) from error


def _foreign(path: Path) -> CommandError:
    return CommandError(f"{path} is no backup of madsite. Name a file as `backup` wrote it.")


def _damaged(path: Path, cause: object) -> CommandError:
    return CommandError(f"{path} is damaged: {cause}. Copy it again, or take another backup.")


def _too_new(path: Path, cause: str) -> CommandError:
    return CommandError(f"{path} is from a newer release of madsite: {cause}. Upgrade, then restore it.")
