"""Lets browsers keep static files, with no build step.

A page names them below `/static/v-FINGERPRINT/`, and a script's imports are relative and so stay below it.
Any change to any file changes the fingerprint. Plain addresses work too, and are revalidated by ETag.
"""

import hashlib
import re
from functools import cache

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseBase

from madsite.runtime.web.middleware import Handler

KEPT = "max-age=31536000, public, immutable"


@cache
def fingerprint() -> str:
    """By content, so that all processes of a release agree on it."""
    digest = hashlib.sha256()
    files = {name: storage for finder in finders.get_finders() for name, storage in finder.list(["*.map"])}
    for name in sorted(files):
        with files[name].open(name) as file:
            digest.update(name.encode() + hashlib.sha256(file.read()).digest())
    return digest.hexdigest()[:12]


class Storage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        """With DEBUG, files change under the server. The installed app's icons must keep their addresses."""
        plain = settings.DEBUG or not name or name.endswith(".png")
        return super().url(name if plain else f"v-{fingerprint()}/{name}")


def middleware(static_files: Handler) -> Handler:
    """Goes before those that serve static files."""
    address = re.compile(rf"{re.escape(settings.STATIC_URL)}v-(\w+)/(.+)")
    own = fingerprint()

    def serve(request: HttpRequest) -> HttpResponseBase:
        if not (named := address.fullmatch(request.path_info)):
            return static_files(request)
        request.path = request.path_info = settings.STATIC_URL + named[2]
        response = static_files(request)
        # During an upgrade, another release's page can ask. It gets this release's file, but not to keep.
        if named[1] == own and response.status_code in (200, 304):
            response["Cache-Control"] = KEPT
        return response

    return serve
