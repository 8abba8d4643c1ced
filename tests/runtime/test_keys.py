"""A site in use never makes a key by itself."""

import shutil

import pytest
from django.core.exceptions import ImproperlyConfigured

from accounts.models import User
from games.community.notices.models import Subscription
from games.community.notices.sending import keys as push_keys
from games.management import starting
from games.services.timing import downtime
from madsite.runtime import data
from madsite.runtime.keys import KEYS
from tests.operations.backups.conftest import at, run  # noqa: F401
from tests.support.site import Site, refused

DAMAGE = {
    "missing": lambda path: path.unlink(),
    "empty": lambda path: path.write_text("\n"),
    "cut off": lambda path: path.write_text(path.read_text()[:40]),
    "zeroed": lambda path: path.write_bytes(bytes(68)),
    "no text": lambda path: path.write_bytes(b"\xff\xfe" * 40),
}


@pytest.fixture
def new(at, tmp_path):  # noqa: F811
    """The data folder of a site that has an account, and has never been started."""
    folder = data.ensure_folder(tmp_path / "data")
    shutil.copy(Site.migrated(), folder)
    with at(folder):
        User.objects.create(username="ada")
        yield folder


@pytest.fixture
def used(new):
    run("show_keys")
    downtime.resume()
    return new


def test_a_site_that_has_never_run_makes_its_keys(new):
    assert run("show_keys") == run("show_keys")
    assert {(new / key.file).stat().st_mode & 0o777 for key in KEYS} == {0o600}


@pytest.mark.parametrize("key", KEYS, ids=lambda key: key.file)
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_lost_key_is_refused_with_what_to_do(used, key, damage):
    path = used / key.file
    DAMAGE[damage](path)
    left = path.exists() and path.read_bytes()
    for start in (
        starting._check_keys_and_servers,
        lambda: run("show_keys"),
        lambda: run("backup", used / "site.zip"),
    ):
        with pytest.raises(ImproperlyConfigured, match=f"{key.file} .* backup.* {key.setting}.*replace_lost"):
            start()
    assert (path.exists() and path.read_bytes()) == left


def test_serve_says_so_without_a_traceback(used):
    (used / "secret-key").unlink()
    assert "secret-key is missing or empty" in refused(used, "serve", "--port", "0")


def test_only_the_lost_key_is_replaced_and_its_browsers_go(used):
    Subscription.objects.create(user=User.objects.get(), endpoint="https://push.example.org/1")
    secret, push = (key.read(used) for key in KEYS)
    assert run("replace_lost_keys").count("is sound") == 2
    assert Subscription.objects.exists()
    (used / "push-key").write_text("spoiled")
    assert "must turn push on again" in run("replace_lost_keys")
    assert KEYS[0].read(used) == secret
    assert KEYS[1].read(used) != push
    assert (used / "push-key.damaged").read_text() == "spoiled"
    assert not Subscription.objects.exists()


def test_a_key_from_the_environment_needs_no_file(used, monkeypatch):
    shown = run("show_keys")
    monkeypatch.setenv("MADSITE_PUSH_KEY", push_keys.private_key())
    (used / "push-key").unlink()
    assert run("show_keys") == shown
