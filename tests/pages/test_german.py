"""Every page speaks German too, and says "du"."""

import re
from pathlib import Path

import allauth
import pytest
from allauth.account.adapter import get_adapter
from allauth.mfa.adapter import get_adapter as get_mfa_adapter
from django.template.loader import render_to_string
from django.utils import translation

FORMAL = re.compile(r"\b(Ihr\w*|Ihnen|\w+en Sie)\b")

PUBLIC = ["/", "/accounts/signup/", "/accounts/login/", "/accounts/password/reset/", "/no-such-page/"]
OWN = [
    "/games/",
    "/games/open/",
    "/games/new/",
    "/preferences/",
    "/accounts/email/",
    "/accounts/password/change/",
]


def sentences(html):
    """The stretches of text with at least three words."""
    return {
        text.strip()
        for text in re.split(r"(?s)<option.*?</option>|<style.*?</style>|<[^>]*>", html)
        if len(re.findall(r"[^\W\d]{2,}", text)) >= 3
    }


def assert_translated(client, path):
    english, german = (client.get(path, headers={"Accept-Language": code}).text for code in ("en", "de"))
    assert '<html lang="de">' in german
    assert sentences(english)
    assert not sentences(english) & sentences(german)
    assert not FORMAL.findall(german)


@pytest.mark.parametrize("path", PUBLIC)
def test_a_public_page(db, client, path):
    assert_translated(client, path)


@pytest.mark.parametrize("path", OWN)
def test_a_players_page(people, browser_of, path):
    assert_translated(browser_of(people[0]), path)


def test_the_table_and_its_invitation(people, browser_of, client):
    view = people[0].open()
    assert_translated(browser_of(people[0]), f"/games/{view['id']}/")
    assert_translated(client, view["invite"])


def test_the_tables_script_gets_its_words(db, client):
    assert "Du bist dran" in client.get("/words.js", headers={"Accept-Language": "de"}).text


@pytest.mark.parametrize("name", ["400", "403", "403_csrf", "429", "500"])
def test_an_error_page_needs_no_request(name):
    english = render_to_string(f"{name}.html")
    with translation.override("de"):
        german = render_to_string(f"{name}.html")
    assert 'href="/"' in english
    assert not sentences(english) & sentences(german)


def test_the_refusals_and_messages_of_the_account_pages(people):
    """They are django-allauth's, whose German says "du" in some places and "Sie" in others."""
    folder = Path(allauth.__file__).with_name("templates")
    names = [
        str(file.relative_to(folder))
        for pattern in ("account/messages/*", "account/email/*_subject.txt", "mfa/messages/[rt]*")
        for file in folder.glob(pattern)
    ]

    def texts(language):
        with translation.override(language):
            refusals = [*get_adapter().error_messages.values(), *get_mfa_adapter().error_messages.values()]
            return {
                *map(str, refusals),
                *(render_to_string(name, {"user": people[0].user}) for name in names),
            }

    assert names
    assert not texts("en") & texts("de")
    assert not [text for text in texts("de") if FORMAL.search(text)]
