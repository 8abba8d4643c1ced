"""Browsers keep static files for as long as none of them changes."""

import re

import pytest

from games.pages import assets

pytestmark = pytest.mark.django_db


def style_sheet(client):
    return re.search(r'href="([^"]+/base\.css)"', client.get("/").text)[1]


def test_a_page_names_files_that_may_be_kept_with_all_that_they_import(client):
    address = style_sheet(client)
    for path in (address, address.replace("css/base.css", "dom.js")):
        answer = client.get(path)
        assert (answer.status_code, answer["Cache-Control"]) == (200, assets.KEPT)
    missing = client.get(address.replace("base", "no-such"))
    assert (missing.status_code, missing.get("Cache-Control")) == (404, None)


@pytest.mark.parametrize("path", ["/static/games/dom.js", "/static/v-0123456789ab/games/dom.js"])
def test_a_plain_address_and_another_releases_work_but_are_not_kept(client, path):
    answer = client.get(path)
    assert (answer.status_code, answer["Cache-Control"]) == (200, "max-age=0, public")


def test_with_debug_the_addresses_are_plain(client, settings):
    settings.DEBUG = True
    assert style_sheet(client) == "/static/games/css/base.css"


def test_the_fingerprint_follows_the_content(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    prints = []
    for content in ("one", "two", "one"):
        (tmp_path / "own.js").write_text(content)
        prints.append(assets.fingerprint.__wrapped__())
    assert prints[0] == prints[2] != prints[1]
