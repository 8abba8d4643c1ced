"""Browsers keep static files for as long as none of them changes."""

import errno
import os
import re
import shutil
from types import SimpleNamespace
from urllib.parse import urljoin

import pytest
from django.contrib.staticfiles.storage import staticfiles_storage
from django.templatetags.static import static as address_of
from django.test import Client

from madsite.runtime.web import static
from tests.support.site import ROOT

KEPT, REVALIDATED = "max-age=31536000, public, immutable", "max-age=0, public"
SOURCES = ROOT / "games" / "static"


def fingerprint_of(site):
    return re.search(r'href="/static/[^"]+\.(\w{12})\.css"', site.http.get(site.url).text)[1]


def test_all_that_scripts_and_styles_name_is_kept(site):
    fingerprint, wanted = fingerprint_of(site), set()
    for path in [*SOURCES.rglob("*.js"), *SOURCES.rglob("*.css")]:
        url = f"{site.url}/static/{path.relative_to(SOURCES).with_suffix('')}.{fingerprint}{path.suffix}"
        answer = site.http.get(url)
        assert answer.headers["Cache-Control"] == KEPT, url
        code = re.sub(r"(?s)/\*\*.*?\*/", "", answer.text).replace("${emblem}", "anchor")
        names = re.findall(r"""["`]((?:\.\.?/[\w./-]+|[\w.-]+)\.(?:js|css|svg))["`]""", code)
        wanted |= {urljoin(url, name) for name in names}
    assert any("emblems/anchor" in url for url in wanted)
    assert [url for url in wanted if site.http.get(url).headers.get("Cache-Control") != KEPT] == []


@pytest.mark.parametrize(
    "name", ["games/logo.svg", "v-0123456789ab/games/logo.svg", "games/logo.0123456789ab.svg"]
)
def test_a_plain_address_and_another_releases_work_but_are_not_kept(site, name):
    url = f"{site.url}/static/{name}"
    answer = site.http.get(url)
    assert answer.content == (SOURCES / "games/logo.svg").read_bytes()
    assert (answer.headers["Cache-Control"], answer.headers["Content-Encoding"]) == (REVALIDATED, "gzip")
    assert site.http.get(url, headers={"If-None-Match": answer.headers["ETag"]}).status_code == 304
    assert "Content-Encoding" not in site.http.get(url, headers={"Accept-Encoding": "identity"}).headers


def test_a_missing_file_is_not_kept(site):
    missing = site.http.get(f"{site.url}/static/no-such.{fingerprint_of(site)}.css")
    assert (missing.status_code, missing.headers.get("Cache-Control")) == (404, None)


def test_the_apps_icons_keep_their_addresses(site):
    assert 'href="/static/notices/icon-192.png"' in site.http.get(site.url).text
    assert site.http.get(f"{site.url}/static/notices/icon-192.png").status_code == 200


@pytest.fixture
def own(settings, tmp_path):
    """The only static file, which imports itself."""
    (tmp_path / "sources").mkdir()
    script = tmp_path / "sources" / "own.js"
    script.write_text('import "./own.js";')
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS, settings.STATIC_DIR = [script.parent], tmp_path / "data"
    del settings.WHITENOISE_AUTOREFRESH
    yield script
    staticfiles_storage.hashed_files = {}


def start():
    """Loads the middleware. Returns the script's address, and for how long it may be kept."""
    client = Client()
    client.get("/healthz")
    return address_of("own.js"), client.get(address_of("own.js"))["Cache-Control"]


def test_the_fingerprint_follows_the_content(own):
    first = start()
    source = own.read_text()
    own.write_text("two")
    second = start()
    own.write_text(source)
    assert first == start() != second
    assert first[1] == second[1] == KEPT


def test_a_start_removes_only_the_collected_files_that_no_process_serves(own, settings):
    served = static.collect(settings.STATIC_DIR)
    for name in ("static-0123456789ab", "static-0123456789ac.partial", "static-of-the-admin"):
        (settings.STATIC_DIR / name).mkdir()
    own.write_text("two")
    new = static.collect(settings.STATIC_DIR)
    left = {path.name for path in settings.STATIC_DIR.glob("static-*")}
    assert left == {served.name, new.name, "static-of-the-admin"}


@pytest.mark.parametrize("cause", ["nearly full", "fills up", "no folder"])
def test_a_site_that_cannot_collect_serves_the_files_as_they_lie(own, settings, monkeypatch, caplog, cause):
    def fail(*arguments):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    if cause == "nearly full":
        monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=2**20))
    elif cause == "fills up":
        monkeypatch.setattr(static.Storage, "save_manifest", fail)
    else:
        settings.STATIC_DIR.write_text("a file")
    assert start() == ("/static/own.js", REVALIDATED)
    assert "Static files aren't compressed" in caplog.text
    assert not list(settings.STATIC_DIR.glob("static-*"))


def test_with_debug_an_edit_shows_at_once(own, settings):
    settings.DEBUG, client = True, Client()
    for text in ("one", "and two"):
        own.write_text(text)
        assert client.get(address_of("own.js")).getvalue() == text.encode()
    assert not settings.STATIC_DIR.exists()
