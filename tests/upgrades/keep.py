"""Keeps a database of this release for the upgrade test of all later ones.

    python -m tests.upgrades.keep 04-some-name

It writes kept/NAME.sql, and kept/NAME.json with what its players saw. Neither is ever made again.
"""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import django

KEPT = Path(__file__).with_name("kept")


def keep(sql, notes):
    from django.core.management import call_command
    from django.db import connection
    from django.test.utils import setup_test_environment

    from tests.support.local import Time
    from tests.upgrades.busy_site import BusySite

    setup_test_environment()
    time = Time()
    with patch("django.utils.timezone.now", lambda: time.now):
        call_command("migrate", verbosity=0)
        site = BusySite(time)
        known = site.notes()
        dump = list(connection.connection.iterdump())
        site.note_what_follows()
    sql.write_text("\n".join(["-- Made by tests/upgrades/keep.py. Never make it again.", *dump, ""]))
    notes.write_text(one_a_line(known))


def one_a_line(notes):
    def lines(value):
        if not isinstance(value, list):
            return json.dumps(value)
        return "[\n" + ",\n".join(json.dumps(item, separators=(",", ":")) for item in value) + "\n]"

    return "{\n" + ",\n".join(f'"{key}": {lines(value)}' for key, value in notes.items()) + "\n}\n"


def main():
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    sql, notes = (KEPT / f"{sys.argv[1]}.{ending}" for ending in ("sql", "json"))
    if sql.exists() or notes.exists():
        sys.exit(f"{sql} is kept already. It stands for sites that exist, so choose a new name.")
    with TemporaryDirectory() as folder:
        for name in [name for name in os.environ if name.startswith("MADSITE_") or name.endswith("_URL")]:
            del os.environ[name]
        os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", MADSITE_DATA_DIR=folder)
        django.setup()
        keep(sql, notes)
    print(f"Kept {sql} and {notes.name}.")


if __name__ == "__main__":
    main()
