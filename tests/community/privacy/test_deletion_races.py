"""An account is deleted while requests are under way."""

from functools import partial
from itertools import count

import pytest
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts import preferences
from accounts.models import User
from games.community.privacy import deletion
from games.services import access, limits
from tests.accounts.support import PASSWORD
from tests.community.club.support import duel
from tests.support.local import LocalPlayer, refusal
from tests.support.site import at_once

# Foreign keys are checked only at a real commit.
committing = pytest.mark.django_db(transaction=True)


def delete_after(monkeypatch, module, function, name):
    """The account goes as soon as a request has called that function."""
    real = getattr(module, function)

    def overtaken(*arguments):
        result = real(*arguments)
        if user := User.named(name):
            deletion.delete(user)
        return result

    monkeypatch.setattr(module, function, overtaken)


@committing
def test_a_request_of_the_api_gets_401(monkeypatch):
    LocalPlayer("ben")
    delete_after(monkeypatch, limits, "spend", "ada")
    for method, path, body in (
        ("post", "games/", {"variant": "mad"}),
        ("patch", "me/", {"language": "de"}),
        ("put", "me/orders/", {}),
        ("put", "me/blocks/ben/", ""),
        ("post", "me/vacation/", {"days": 1}),
        ("patch", "me/notices/", {"push": False}),
        ("post", "games/1/resign/", ""),
    ):
        assert refusal(getattr(LocalPlayer("ada"), method)(path, body)) == (401, "bad_token"), path


@committing
def test_a_page_leads_to_the_sign_in(monkeypatch):
    delete_after(monkeypatch, preferences, "language_of", "ada")
    for path, form in (
        ("/preferences/", {"language": "de", "time_zone": "UTC"}),
        ("/preferences/tokens/", {"name": "bot"}),
        (
            "/accounts/password/change/",
            dict.fromkeys(["oldpassword", "password1", "password2"], PASSWORD),
        ),
    ):
        browser = Client()
        browser.force_login(User.objects.create_user("ada", password=PASSWORD))
        assert browser.post(path, form).url == "/accounts/login/", path
        assert not User.objects.exists()


@committing
def test_one_who_names_the_account_just_then_finds_nothing(monkeypatch):
    ada, _ben = LocalPlayer("ada"), LocalPlayer("ben")
    delete_after(monkeypatch, access, "player_named", "ben")
    assert refusal(ada.put("me/blocks/ben/", "")) == (404, "not_found")


@pytest.mark.django_db
def test_a_profile_is_shown_or_not_found_at_whichever_statement_its_player_goes():
    ada, ben = LocalPlayer("ada"), LocalPlayer("ben")
    duel(ada, ben)
    browser = Client()
    browser.force_login(ada.user)
    with CaptureQueriesContext(connection) as undisturbed:
        browser.get("/@ben/")

    def status_if_deleted_before(statement):
        numbers = count()

        def overtake(execute, *arguments):
            if next(numbers) == statement:
                deletion.delete(User.named("ben"))
            return execute(*arguments)

        with transaction.atomic():
            with connection.execute_wrapper(overtake):
                status = browser.get("/@ben/").status_code
            transaction.set_rollback(True)
        return status

    assert set(map(status_if_deleted_before, range(len(undisturbed)))) == {200, 404}


def test_on_a_real_site_nothing_fails(site):
    leaver, other = site.player(), site.player()

    def keep_asking(method, path, body):
        statuses = []
        while 401 not in statuses and len(statuses) < 500:
            statuses.append(leaver.request(method, path, json=body).status_code)
        return statuses

    requests = [
        ("POST", "games/", {"variant": "mad", "seats": 3}),
        ("PUT", "me/quiet-hours/", {"from": "22:00", "until": "07:00"}),
        ("PATCH", "me/", {"language": "de"}),
        ("PUT", f"me/blocks/{other.name}/", None),
    ]
    leave = partial(leaver.submit, "/account/delete/", password=leaver.password)
    left, *answers = at_once([leave, *(partial(keep_asking, *request) for request in requests)])
    site.http.cookies.clear()
    assert left.headers["Location"] == "/"
    assert all(statuses[-1] == 401 and max(statuses) < 500 for statuses in answers), answers
