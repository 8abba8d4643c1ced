"""Static files, which WhiteNoise fingerprints, compresses and serves. There is no build step.

The first web process of a release collects them into a folder of that release's own. Where that can't be
done, and with DEBUG, they are served as they lie in the apps, and browsers revalidate them.
"""

import fcntl
import hashlib
import logging
import os
import re
import shutil
from contextlib import ExitStack, suppress
from errno import ENOSPC
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.management.commands import collectstatic
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.exceptions import ImproperlyConfigured
from django.core.files.base import ContentFile
from django.core.management import call_command
from django.http import HttpRequest
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.storage import CompressedManifestStaticFilesStorage

from madsite.runtime import data
from madsite.runtime.web.middleware import Handler

logger = logging.getLogger(__name__)

NOT_COLLECTED = ["*.png", "*.map", "redoc", "swagger-ui-standalone-*"]
"""The installed app's icons must keep their addresses, and no page loads the rest."""
LEAST_FREE_BYTES = 64 * 2**20
"""On a fuller disk, the room is left to the database."""

_URL_IN_A_SCRIPT = (
    r'(?P<matched>new URL\((?P<quote>["`])(?P<url>[^"`]+)["`], import\.meta\.url)',
    "new URL(%(quote)s%(url)s%(quote)s, import.meta.url",
)
_FINGERPRINT = re.compile(r"(?<=^/static/)v-\w+/|\.[0-9a-f]{12}(?=\.\w+$)")
"""In a file's name, or as the folder in which release 0.1 had it."""


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Gives all files of a release one fingerprint.

    With one for each file, modules couldn't import each other in a circle, nor a script put a name together.
    """

    support_js_module_import_aggregation = True
    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("*.js", (_URL_IN_A_SCRIPT,)))
    fingerprint = ""

    def file_hash(self, name: str | None, content: object = None) -> str:
        return self.fingerprint

    def hashed_name(self, name: str, content: object = None, filename: str | None = None) -> Any:
        # With no content, Django would insist on a file of that name.
        return super().hashed_name(name, ContentFile(b""), filename)

    def stored_name(self, name: str) -> Any:
        return self.hashed_files.get(name, name)

    def read_manifest(self) -> Any:
        return super().read_manifest() if self.location else None


class Middleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    """Collects the files at the start, and serves them."""

    FOREVER = 365 * 24 * 3600

    def __init__(self, get_response: Handler) -> None:
        super().__init__(get_response)
        if settings.STATIC_DIR and not settings.DEBUG:
            try:
                folder = collect(settings.STATIC_DIR)
            except (OSError, ImproperlyConfigured) as error:
                logger.warning("Static files aren't compressed or cached until the next start. %s", error)
            else:
                staticfiles_storage.hashed_files = Storage(folder).hashed_files  # type: ignore[attr-defined]
                self.add_files(folder, prefix=self.static_prefix)

    def __call__(self, request: HttpRequest) -> Any:
        # During an upgrade, another release's page can ask. It gets this release's file, but not to keep.
        if request.path_info.startswith(self.static_prefix) and request.path_info not in self.files:
            request.path_info = _FINGERPRINT.sub("", request.path_info)
        return super().__call__(request)


def collect(parent: Path) -> Path:
    """Return this release's folder in `parent`, made if need be. Remove those that no process serves."""
    fingerprint = _hash_sources()
    folder = parent / f"static-{fingerprint}"
    with data.locked(parent, "static"):
        for other in set(parent.glob("static-" + "[0-9a-f]" * 12 + "*")) - {folder}:
            _remove_unless_served(other)
        if not folder.exists():
            _make(folder, fingerprint)
        # This lock lasts as long as the process.
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_SH)
    return folder


def _hash_sources() -> str:
    """Hash the files' names and contents, so that all machines with one release agree."""
    found = [each for finder in finders.get_finders() for each in finder.list(NOT_COLLECTED)]
    digest = hashlib.sha256()
    for name, storage in sorted(found, key=lambda each: each[0]):
        digest.update(name.encode() + hashlib.sha256(Path(storage.path(name)).read_bytes()).digest())
    return digest.hexdigest()[:12]


def _make(folder: Path, fingerprint: str) -> None:
    """Collect into `folder`, which even after a power cut is whole or missing."""
    if shutil.disk_usage(folder.parent).free < LEAST_FREE_BYTES:
        raise OSError(ENOSPC, "The disk is nearly full", str(folder.parent))
    draft = data.ensure_folder(folder.with_suffix(".partial"))
    command: Any = collectstatic.Command()
    command.storage = Storage(draft)
    command.storage.fingerprint = fingerprint
    try:
        call_command(command, interactive=False, ignore_patterns=NOT_COLLECTED, verbosity=0)
        os.sync()
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _remove_unless_served(folder: Path) -> None:
    with suppress(OSError), ExitStack() as stack:
        stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        # Half a folder must never be taken for a whole one.
        shutil.rmtree(folder.rename(folder.with_suffix(".partial")))
