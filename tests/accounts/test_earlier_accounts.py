"""The migration that brings stored accounts under today's rules."""

from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection
from django.utils import timezone

from accounts.models import User
from tests.accounts.support import ask_for_reset, logs_in, player


def test_each_keeps_its_way_in(db, smtp):
    player("Ömer", address="without-server@example.org", confirmed=False)
    player("corrected", address="typo@example.org")
    User.objects.filter(username="corrected").update(email="Right@example.org")
    User.objects.update(last_login=timezone.now())
    player("waiting", address="waiting@example.org", confirmed=False)
    player("command")
    User.objects.update(caseless_name="")

    migration = import_module("accounts.migrations.0008_earlier_accounts")
    migration.fill_in(apps, SimpleNamespace(connection=connection))

    assert [logs_in(name) for name in ("ömer", "corrected", "COMMAND", "waiting")] == [
        True,
        True,
        True,
        False,
    ]
    for address in ("typo@example.org", "right@example.org"):
        ask_for_reset(address)
        assert ("/reset/key/" in smtp.to(address)[0]) == address.startswith("right")
