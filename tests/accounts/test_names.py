import pytest
from django.contrib.auth import get_user
from django.core.management import CommandError, call_command

from accounts.models import ApiToken, User
from madsite.runtime import data
from tests.accounts.support import PASSWORD, logs_in, player, sign_up
from tests.support.local import LocalPlayer, ok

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
        ("ömer", "is taken"),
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


SPELLINGS = [("Ömer", "ömer"), ("Ömer", "O\u0308MER"), ("Дима", "дима"), ("İpek", "ipek"), ("Groß", "GROSS")]


@pytest.mark.parametrize(("name", "typed"), SPELLINGS)
def test_a_name_is_found_whatever_its_capitals(name, typed, admin_client, command):
    User.objects.filter(username=name).delete()
    user, host = player(name), LocalPlayer("host")
    assert logs_in(typed)
    assert ok(host.get(f"players/{typed}/"))["name"] == name
    assert admin_client.get(f"/@{typed}/").status_code == 200
    assert host.act(host.open()["id"], "invitations", {"name": typed}).status_code == 204
    assert host.post("reports/", {"reason": "spam", "player": typed}).status_code == 201
    assert host.post("me/mutes/", {"name": typed}).status_code < 300
    assert host.put(f"me/blocks/{typed}/", "").status_code < 300
    assert ApiToken.find(command("add_player", typed, "--token")[-1]).user == user
    assert name in command("reset_link", typed)[0]
    for path in ("accounts/user", "moderation/report"):
        assert admin_client.get(f"/admin/{path}/", {"q": typed}).context["cl"].result_count == 1
    assert admin_client.post("/admin/moderation/do/suspend/", {"name": typed}).url.endswith(f"/{user.pk}/")
    User.objects.filter(pk=user.pk).update(is_active=False)
    assert host.delete(f"me/blocks/{typed}/").status_code < 300
    assert not host.user.blocks.exists()


def test_stored_names_that_differ_only_in_capitals_stay_apart():
    upper, lower = player("Дима", "upper-table-42"), player("дима", "lower-table-42")
    assert [User.named(name) for name in ("Дима", "дима", "ДИМА", "a\0")] == [upper, lower, None, None]
    assert logs_in("Дима", "upper-table-42")
    assert logs_in("дима", "lower-table-42")
    assert not logs_in("дима", "upper-table-42")
    User.objects.filter(pk=lower.pk).update(is_active=False)
    assert LocalPlayer("host").get("players/дима/").status_code == 404


def test_a_new_name_takes_the_place_of_the_old():
    user = User.named("ömer")
    user.username = "Ülkü"
    user.save(update_fields=["username"])
    assert (User.named("ömer"), User.named("ülkü")) == (None, user)
