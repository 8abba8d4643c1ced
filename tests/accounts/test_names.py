import pytest
from django.contrib.auth import get_user
from django.core.management import CommandError, call_command
from django.db import connection

from accounts.models import User
from madsite import data
from tests.accounts.test_accounts import PASSWORD, logs_in, sign_up

pytestmark = pytest.mark.django_db

FAKE_ROBOT = "Robo\u3164Rita"


@pytest.fixture(autouse=True)
def _taken():
    for name in ("ada", "Ida", "Ömer", "tom"):
        User.objects.create(username=name)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        *((name, "looks too much like") for name in ("\u0430da", "\u0410DA", "lda", "t0m", "torn")),
        # PostgreSQL knows the capital of an ö, so there allauth's own check comes first.
        ("ömer", "already exists" if connection.vendor == "postgresql" else "looks too much like"),
        *((name, "invisible") for name in (FAKE_ROBOT, "\u115f", "\uff41nna", "\U0001d41anna")),
        *((name, "one letter or digit") for name in (".", "..", "_")),
        *((name, "valid username") for name in ("<b>x</b>", "x\u202ey", "x\u200by", "🎉", "Robo Rita")),
    ],
)
def test_a_name_that_could_deceive_is_refused(client, name, why):
    assert why in sign_up(client, username=name).text
    assert not get_user(client).is_authenticated


@pytest.mark.parametrize("name", ["Omer", "Ada2", "Jürgen.Groß", "Даша", "שרה", "محمد", "小明", "민수"])
def test_any_script_will_do(client, name):
    sign_up(client, username=name)
    assert get_user(client).username == name


def test_the_admin_and_the_command_check_new_names_and_leave_stored_ones(admin_client, monkeypatch):
    old = User.objects.create(username="\u0430da")
    old.set_password(PASSWORD)
    old.save()
    assert logs_in(old.username)

    def save_as(name):
        form = {"username": name, "time_zone": "UTC", "is_active": "on"}
        return admin_client.post(f"/admin/accounts/user/{old.pk}/change/", form).status_code == 302

    assert [save_as(name) for name in (old.username, "t0m", "anna", "Anna")] == [True, False, True, True]
    form = {"username": "t0m", "password1": PASSWORD, "password2": PASSWORD, "usable_password": "true"}
    assert "looks too much like" in admin_client.post("/admin/accounts/user/add/", form).text
    monkeypatch.setattr(data, "migrate", lambda: None)
    with pytest.raises(CommandError, match="looks too much like"):
        call_command("add_player", "t0m")
