"""The data folder. It is made when first needed, so that commands without a database leave nothing behind."""

import secrets
from collections.abc import Callable
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from filelock import FileLock

from madsite import environment

SHORTEST_SECRET_KEY = 50


def ensure_folder(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Can't make the data folder {folder}: {error.strerror}. Set MADSITE_DATA_DIR to another."
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    given = environment.text("MADSITE_SECRET_KEY")
    if 0 < len(given) < SHORTEST_SECRET_KEY:
        raise ImproperlyConfigured(
            f"MADSITE_SECRET_KEY must be at least {SHORTEST_SECRET_KEY} random characters. "
            "`show_keys` prints one when it is unset."
        )
    return given or kept_secret(folder, "secret-key", lambda: secrets.token_urlsafe(50))


def kept_secret(folder: Path, name: str, make: Callable[[], str]) -> str:
    """The secret of that name in `folder`, made on first use."""
    path = ensure_folder(folder) / name
    with FileLock(folder / f"{name}.lock"):
        path.touch(mode=0o600)
        if not path.read_text().strip():
            path.write_text(make() + "\n")
        return path.read_text().strip()


def migrate() -> None:
    call_command("migrate", interactive=False, verbosity=0)
