"""The data folder. It is made when first needed, so that commands without a database leave nothing behind."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from filelock import FileLock, Timeout

DATABASE = "madsite.sqlite3"
PRIVATE = 0o600


def ensure_folder(folder: Path) -> Path:
    new = [each for each in (folder, *folder.parents) if not os.path.exists(each)]
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Can't make the data folder {folder}: {error.strerror}. Set MADSITE_DATA_DIR to another."
        ) from error
    for each in new:
        sync_folder(each.parent)
    return folder


def unwritable(path: object, cause: object) -> str:
    """Return the message for a path that can't be written."""
    return (
        f"Can't write to {path}: {cause}. The site's user needs the data folder and its files writable, on a "
        "disk with room. Mend that, or set MADSITE_DATA_DIR to another."
    )


@contextmanager
def locked(folder: Path, name: str, *, if_held: Exception | None = None) -> Iterator[None]:
    """Hold the lock of that name. If another process has it, raise `if_held`, or else wait."""
    try:
        lock = FileLock(ensure_folder(folder) / f"{name}.lock", mode=PRIVATE).acquire(blocking=not if_held)
    except Timeout as error:
        raise if_held or error from None
    except OSError as error:
        raise ImproperlyConfigured(unwritable(error.filename or folder, error.strerror)) from error
    with lock:
        yield


def make_private(path: Path) -> None:
    """Leave only the owner's rights. A file that is missing, read-only or another user's stays as it is."""
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


def private(path: str, flags: int) -> int:
    """Open a file that only its owner can read. For the `opener` of `open`."""
    return os.open(path, flags, PRIVATE)


def write_whole(path: Path, text: str) -> None:
    """Replace a file so that even a power cut leaves the old text or the new. Writers must take turns."""
    draft = path.with_name(f".{path.name}.partial")
    try:
        with open(draft, "w", opener=private) as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise ImproperlyConfigured(unwritable(path, error.strerror)) from error
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make new names in a folder outlast a power cut. A folder that can't be listed can't be synced."""
    with suppress(PermissionError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def migrate() -> None:
    call_command("migrate", interactive=False, verbosity=0)
