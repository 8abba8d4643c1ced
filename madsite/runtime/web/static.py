"""Static files, which WhiteNoise fingerprints, compresses and serves. There is no build step.

The first web process of a release collects them into a folder of that release's own, and minifies ours. Where
that can't be done, and with DEBUG, they are served as they lie in the apps, and browsers revalidate them.
"""

import fcntl
import hashlib
import logging
import os
import re
import shutil
from collections.abc import Iterable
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
from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.storage import CompressedManifestStaticFilesStorage

from madsite.runtime import data
from madsite.runtime.web.middleware import Handler
from madsite.runtime.web.minify import minified

logger = logging.getLogger(__name__)

NOT_COLLECTED = ["*.png", "*.map", "redoc", "swagger-ui-standalone-*"]
"""The installed app's icons must keep their addresses, and no page loads the rest."""
NOT_MINIFIED = ("account/", "admin/", "drf_spectacular_sidecar/", "mfa/", "rest_framework/")
"""Other projects' files. Only of our own does a test show that they keep their meaning."""
LEAST_FREE_BYTES = 64 * 2**20
"""On a fuller disk, the room is left to the database."""

_URL_IN_A_SCRIPT = (
    r'(?P<matched>new URL\((?P<quote>["`])(?P<url>[^"`]+)["`], import\.meta\.url)',
    "new URL(%(quote)s%(url)s%(quote)s, import.meta.url",
)
_FINGERPRINT = re.compile(r"(?<=^/static/)v-\w+/|\.[0-9a-f]{12}(?=\.\w+$)")
"""In a file's name, or as the folder in which release 0.1 had it."""
_SPARE_HEADERS = (
    "Access-Control-Allow-Origin",
    "Cross-Origin-Opener-Policy",
    "Last-Modified",
    "Referrer-Policy",
)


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

    def compress_files(self, paths: Iterable[str]) -> Any:
        """Minify first, now that the imports are rewritten. A file's plain address keeps the source."""
        for name, hashed_name in self.hashed_files.items():
            path = Path(self.path(hashed_name))
            path.write_bytes(_as_served(name, path.read_bytes()))
        return super().compress_files(paths)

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


def trim_headers(get_response: Handler) -> Handler:
    """Spare a kept script or style the headers that do nothing for it. The table loads some seventy.

    It goes before Django's SecurityMiddleware, which adds those that are meant for documents.
    """

    def trim(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if request.path.endswith((".js", ".css")) and "immutable" in response.get("Cache-Control", ""):
            for header in _SPARE_HEADERS:
                del response[header]
        return response

    return trim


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
    """Hash the files' names, sources and minified forms, so that all machines with one release agree."""
    found = [each for finder in finders.get_finders() for each in finder.list(NOT_COLLECTED)]
    digest = hashlib.sha256()
    for name, storage in sorted(found, key=lambda each: each[0]):
        source = Path(storage.path(name)).read_bytes()
        digest.update(name.encode() + hashlib.sha256(source + _as_served(name, source)).digest())
    return digest.hexdigest()[:12]


def _as_served(name: str, content: bytes) -> bytes:
    return content if name.startswith(NOT_MINIFIED) else minified(name, content)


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
