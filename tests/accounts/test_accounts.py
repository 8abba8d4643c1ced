import re
from datetime import UTC, datetime
from functools import partial

import pytest
from django.contrib.auth import get_user
from django.core.management import CommandError

from accounts.models import ApiToken, User
from tests.accounts.support import logs_in, sign_up

pytestmark = pytest.mark.django_db


@pytest.fixture
def add_player(command):
    return partial(command, "add_player")


def test_an_unknown_time_zone_does_not_stop_a_sign_up(client):
    sign_up(client, time_zone="../../etc/passwd")
    assert get_user(client).time_zone == "UTC"


@pytest.mark.parametrize("name", ["ADA", "Robo Rita", "<b>x</b>", "x" * 41, "a\nb"])
def test_a_name_that_is_taken_or_is_no_name(client, name):
    User.objects.create(username="ada")
    assert "username" in sign_up(client, username=name).context["form"].errors


def test_pages_are_in_the_accounts_language(client):
    client.force_login(User.objects.create(username="eva", language="de"))
    assert client.get("/accounts/email/", headers={"Accept-Language": "en"})["Content-Language"] == "de"


def test_add_player_prints_a_password_and_last_a_token_that_is_not_stored(add_player, settings):
    settings.HAS_MAIL_SERVER = True
    first, token = add_player("ada", "--token")
    assert logs_in("ada", first.split()[-1])
    assert ApiToken.find(token).user.username == "ada"
    assert token not in str(list(ApiToken.objects.values()))
    assert ApiToken.find(add_player("Ada", "--token")[-1]).user == User.objects.get()


def test_add_player_gives_a_token_a_scope_and_a_lifetime(add_player, time):
    for wrong in (["--scope", "read"], ["--days", "7"], ["--token", "--days", "0"]):
        with pytest.raises(CommandError, match="--days"):
            add_player("ada", *wrong)
    token = ApiToken.find(add_player("ada", "--token", "--scope", "notices", "--days", "7")[-1])
    assert (token.scope, (token.expires - time.now).days) == ("notices", 7)


def test_add_player_makes_an_admin_but_not_of_somebody_elses_account(add_player):
    add_player("boss", "--admin")
    add_player("ada")
    with pytest.raises(CommandError, match="ada is taken"):
        add_player("ada", "--admin", "--token")
    assert [user.username for user in User.objects.filter(is_staff=True, is_superuser=True)] == ["boss"]


@pytest.mark.parametrize("name", ["", "two words", "x" * 41])
def test_add_player_refuses_what_is_no_name(add_player, name):
    with pytest.raises(CommandError, match="can't be a name"):
        add_player(name)


def test_the_admin_tells_the_day_but_not_the_time_at_which_a_player_was_there(admin_client):
    then = datetime(2024, 3, 5, 14, 37, tzinfo=UTC)
    user = User.objects.create(username="ada", last_login=then)
    ApiToken.issue(user)
    ApiToken.objects.update(last_used=then)
    for path in (f"user/{user.pk}/change/", "apitoken/"):
        assert re.search(r"March 5, 2024\s*<", admin_client.get(f"/admin/accounts/{path}").text)
    for path in ("user/?last_login__hour=14", "apitoken/?last_used__hour=14"):
        assert admin_client.get(f"/admin/accounts/{path}").status_code == 400
