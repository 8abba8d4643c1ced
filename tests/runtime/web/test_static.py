"""Browsers keep static files for as long as none of them changes."""

import errno
import json
import os
import re
import shutil
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urljoin

import pytest
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import staticfiles_storage
from django.templatetags.static import static as address_of
from django.test import Client

from madsite.runtime.web import minify, static
from tests.support.programs import run_node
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


def differing(pairs):
    """The names of the files whose two texts have different syntax trees."""
    done = run_node(Path(__file__).with_name("differing.js"), given=json.dumps(pairs))
    done.check_returncode()
    return done.stdout.split()


def test_every_minified_script_and_style_keeps_its_meaning(site):
    fingerprint, pairs = fingerprint_of(site), {}
    for finder in finders.get_finders():
        for name, storage in finder.list(static.NOT_COLLECTED):
            if name.endswith((".js", ".css")) and not name.startswith(static.NOT_MINIFIED):
                stem, _, suffix = name.rpartition(".")
                served = site.http.get(f"{site.url}/static/{stem}.{fingerprint}.{suffix}").text
                pairs[name] = Path(storage.path(name)).read_text(), served.replace(f".{fingerprint}", "")
    assert not differing(pairs)
    for name in ("games/dom.js", "games/css/base.css"):
        source, served = pairs[name]
        assert ("/*" in source, "/*" in served) == (True, False)


def test_the_comparison_sees_a_blank_that_matters():
    pairs = {
        "template.js": ("f(`a  b`)", "f(`a b`)"),
        "return.js": ("() => { return\n1 }", "() => { return 1 }"),
        "selector.css": ("a :hover { top: 0 }", "a:hover{top:0}"),
        "sum.css": ("a { --top: calc(1px + 2px) }", "a{--top:calc(1px +2px)}"),
    }
    assert differing(pairs) == list(pairs)


@pytest.mark.parametrize("script", ["f(`a ${b ? `c  d` : e}`)", "f(`a ${g({ b }, `http://c`)}`)"])
def test_a_template_inside_a_template_is_not_garbled(script):
    assert minify.minified("own.js", script.encode()) == script.encode()


def test_only_kept_scripts_and_styles_go_without_the_headers_of_a_document(site):
    def headers_of(name):
        return set(site.http.get(f"{site.url}/static/games/{name}").headers)

    fingerprint = fingerprint_of(site)
    spare = {"cross-origin-opener-policy", "referrer-policy", "last-modified", "access-control-allow-origin"}
    assert headers_of("dom.js") - headers_of(f"dom.{fingerprint}.js") == spare
    assert spare < headers_of(f"logo.{fingerprint}.svg")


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
    answer = site.http.get(f"{site.url}/static/no-such.{fingerprint_of(site)}.css")
    assert (answer.status_code, answer.headers.get("Cache-Control")) == (404, None)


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


def test_the_fingerprint_follows_the_minifier(own, monkeypatch):
    first = start()
    monkeypatch.setattr(minify.rjsmin, "jsmin", lambda script: script)
    assert start() != first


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
