"""What must hold on every page: no grave fault by axe-core, German, a phone's sizes, and no inline script."""

import re
from html.parser import HTMLParser
from urllib.parse import urlsplit

import pytest
from django.template.loader import render_to_string
from django.urls import URLResolver, get_resolver, resolve
from django.utils import translation

from games.engine.mad.cards import CARDS
from games.services.lobby.seating import BOT_NAMES
from games.text.cards import card_name
from tests.browser.axe import assert_accessible, faults, keep_at_hand
from tests.browser.every_page import NOT_VISITED, STOPS, Tour
from tests.browser.navigation import assert_no_sideways_scroll
from tests.browser.targets import assert_big_enough, small_targets
from tests.pages.test_german import FORMAL

# All that is read or heard, but not what a page quotes as code or marks as being in one language.
TEXTS = """() => {
  const told = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest("body [lang], [translate=no], code, pre, kbd, noscript, option, svg")) continue;
    told.push(...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name)));
    told.push(...[...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data));
  }
  return told.filter(Boolean).map((text) => text.trim());
}"""

CARD_NAMES = {card_name(row.kind) for row in CARDS.values() if row.special}
GIVEN_BY_PLAYERS = ("Kitchen table", "Winter cup")
NAMES = sorted(
    {*CARD_NAMES, *BOT_NAMES, *GIVEN_BY_PLAYERS, "madsite", "MAD", "Shithead"}, key=len, reverse=True
)
NO_WORDS = re.compile("|".join([r"^\{.*\}$", *(re.escape(name) for name in NAMES if len(name) > 2)]), re.I)
WORD = re.compile(r"\W*[^\W\d_]{2,}\W*")


def phrases(page):
    """The texts with at least two words. A single one, such as "Name", is often the same in German."""

    def words(text):
        return list(filter(WORD.fullmatch, NO_WORDS.sub("", text).split()))

    return {text for text in page.evaluate(TEXTS) if len(words(text)) >= 2}


def inline_scripts(html):
    found = []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attrs):
            attributes = {name: value or "" for name, value in attrs}
            if tag == "script" and "src" not in attributes and attributes.get("type") != "application/json":
                found.append(tag)
            found.extend(
                name
                for name, value in attributes.items()
                if name.startswith("on") or value.startswith("javascript:")
            )

    Reader().feed(html)
    return found


def url_names(patterns, prefix=""):
    """Of all routes but the API's. The admin's many pages are made from a few templates, and count as one."""
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver) and route != "admin/":
            yield from url_names(pattern.url_patterns, route)
        elif not route.startswith(("api/", "admin/")):
            yield pattern.name or route


def assert_fits_a_finger(page):
    """Django's own admin is exempt. So is Swagger's. The workshop is ours."""
    if "/admin/" in page.url:
        assert_big_enough(page, within=".workshop #content")
    else:
        assert_big_enough(page, exempt=".swagger-ui")


@pytest.fixture(scope="module")
def tour(_shared_site, browsers):
    with browsers.visits() as open_page:

        def open_for_tour(player, locale):
            page = open_page(player, locale=locale)
            return keep_at_hand(page) if locale == "en-GB" else page

        yield Tour(_shared_site, open_for_tour)


@pytest.mark.usefixtures("site")
@pytest.mark.parametrize("name", STOPS)
def test_a_page(tour, name):
    page, response = tour.go_to(STOPS[name], "en-GB")
    assert response.headers["content-security-policy"] == STOPS[name].policy
    assert inline_scripts(response.text()) + inline_scripts(page.content()) == []
    assert_accessible(page)

    german, _ = tour.go_to(STOPS[name], "de-DE")
    assert german.locator("html").get_attribute("lang") == "de"
    english = phrases(page)
    assert english
    assert english & phrases(german) == set()
    assert_no_sideways_scroll(german)
    if german.url.startswith(f"{tour.site.url}/accounts/"):
        assert not FORMAL.findall(german.locator("main").inner_text())
    for each in (page, german):
        assert_fits_a_finger(each)


@pytest.mark.parametrize("name", ["400", "403", "403_csrf", "429", "500", "site/refused"])
def test_an_error_page(site, visit, name):
    """No address leads to these. tests/pages/test_german.py reads their German."""
    with translation.override("en"):
        html = render_to_string(f"{name}.html", {"problem": {"text": "The host has removed you."}})
    assert inline_scripts(html) == []
    page = visit()
    page.route("**/error/", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(f"{site.url}/error/")
    assert_accessible(page)


def test_every_route_is_visited_or_has_a_reason(tour):
    paths = [urlsplit(stop.path.format(**tour.places)).path for stop in STOPS.values() if stop.status == 200]
    visited = {resolve(path).url_name for path in paths}
    excused = {name for names in NOT_VISITED.values() for name in names}
    assert set(url_names(get_resolver().url_patterns)) - visited == excused, "See every_page.py."


def test_the_checks_find_what_they_look_for(visit):
    html = """<html lang="en"><title>x</title>
        <style>@media (prefers-color-scheme: dark) { p { color: #ccc; background: #fff } }</style>
        <p onclick="">Left in English</p><script></script><input>"""
    page = visit()
    page.set_content(html)
    assert [fault.partition(" at ")[0] for fault in faults(page)] == ["dark: color-contrast", "light: label"]
    assert inline_scripts(html) == ["onclick", "script"]
    assert phrases(page) == {"Left in English"}


def test_the_check_of_targets_finds_what_it_looks_for(visit):
    page = visit()
    page.set_content("""<main id="all"><p>A <a href="#">link in a sentence</a></p><p><a href="#">Alone</a></p>
        <label style="display: block; height: 44px"><input type="checkbox" name="labelled"></label>
        <input type="checkbox" name="bare"><button hidden>Hidden</button>""")
    assert [line.partition(": ")[2] for line in small_targets(page)] == ["Alone", "bare"]
