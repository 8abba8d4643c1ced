"""The move from SQLite to PostgreSQL, and backups there."""

import sqlite3
import subprocess
from contextlib import closing

import psycopg
import pytest
from django.apps import apps
from django.core.management import CommandError
from django.db import connection
from django.db.models.signals import post_save

from accounts.models import User
from games.models import Game, Status
from games.services import packs
from madsite.operations.backups import postgres
from tests.operations.backups.conftest import PASSWORD, run
from tests.operations.backups.test_files import with_member
from tests.upgrades.releases import NAMES

AWKWARD = """
    UPDATE accounts_user SET date_joined = '2020-02-29 23:59:59.000001', standing_orders = 'null',
        first_name = 'tab' || char(9) || '\\N \\. 🃏' || char(10, 13), last_name = 'a' || char(0) || 'b'
        WHERE username = 'erika';
    UPDATE sqlite_sequence SET seq = 4000 WHERE name = 'accounts_user';
    UPDATE auth_group SET id = id + 70;
    UPDATE auth_group_permissions SET group_id = group_id + 70;
    UPDATE accounts_user_groups SET group_id = group_id + 70;
"""


def edit(folder, script):
    with closing(sqlite3.connect(folder / "madsite.sqlite3")) as database:
        database.executescript(script)


def rows():
    """As text, in which the order of a JSON object's keys counts too."""
    return {
        model._meta.label: [
            repr(row) for row in sorted(model._base_manager.values_list(), key=lambda r: r[0])
        ]
        for model in apps.get_models(include_auto_created=True)
    }


def test_a_site_is_moved_backed_up_there_and_restored_and_goes_on(
    at, old, new_database, release, tmp_path, monkeypatch, request
):
    saved, commands, really_run = [], [], subprocess.run
    kept = release(NAMES[-1])
    edit(old, AWKWARD)
    with at(old):
        packs.pack(Game.objects.filter(status=Status.FINISHED).earliest("pk"))
        run("backup", tmp_path / "sqlite.zip")
        had = rows()
    had["accounts.User"] = [row.replace(r"a\x00b", "a\ufffdb") for row in had["accounts.User"]]

    def note(sender, **signal):
        saved.append(sender._meta.model_name)

    post_save.connect(note)
    request.addfinalizer(lambda: post_save.disconnect(note))
    monkeypatch.setattr(
        subprocess, "run", lambda line, **more: commands.append(line) or really_run(line, **more)
    )
    with at(tmp_path / "moved", **new_database()):
        assert "U+FFFD in 1 of the rows of accounts_user" in run("restore", tmp_path / "sqlite.zip")
        assert rows() == had
        assert not {"user", "game", "notice", "apitoken"} & set(saved)
        nulls = "SELECT standing_orders FROM accounts_user WHERE username = '{}'"
        assert [postgres.ask(nulls.format(name)) for name in ("erika", "dot")] == ["null", None]
        run("backup", tmp_path / "postgres.zip")

    with at(tmp_path / "restored", **new_database()):
        run("restore", tmp_path / "postgres.zip")
        assert rows() == had
        assert User.objects.create(username="newcomer").pk == 4001
        kept.goes_on(to_the_end="MAD live")
    assert [line[0] for line in commands] == ["pg_dump", "pg_restore", "psql"]
    assert PASSWORD[:6] not in str(commands)
    assert (tmp_path / "restored" / "push-key").read_text() == (old / "push-key").read_text()


def test_a_failure_changes_nothing_and_what_is_replaced_is_kept(at, old, backup, new_database, tmp_path):
    edit(old, "UPDATE games_seat SET letter = 'AB' WHERE id = 1")
    with at(old):
        run("backup", tmp_path / "too-long.zip")
    with at(tmp_path / "new", **new_database()) as new:
        run("restore", backup)
        run("backup", tmp_path / "sound.zip")
        run("backup", tmp_path / "cut.zip")
        with_member("madsite.pgdump", lambda content: content[:-3000])(tmp_path / "cut.zip")
        User.objects.create(username="latecomer")
        connection.cursor().execute("CREATE TABLE of_a_newer_release (game bigint REFERENCES games_game)")
        before = rows()
        for arguments, cause in (
            (["sound.zip"], "Add --replace"),
            (["too-long.zip", "--replace"], "refuses a row of games_seat: value too long"),
            (["cut.zip", "--replace"], "pg_restore failed"),
        ):
            with pytest.raises(CommandError, match=cause):
                run("restore", tmp_path / arguments[0], *arguments[1:])
            assert rows() == before

        earlier = set(new.glob("replaced-*/*"))
        run("restore", tmp_path / "sound.zip", "--replace")
        assert Game.objects.exists()
        assert not User.objects.filter(username="latecomer").exists()
        assert "of_a_newer_release" not in postgres.tables()
        run("restore", *set(new.glob("replaced-*/*")) - earlier, "--replace")
        assert rows() == before

        (new / "secret-key").unlink()
        with pytest.raises(CommandError, match="There is no secret-key"):
            run("backup", tmp_path / "keyless.zip")


def test_a_database_in_use_or_of_another_program_is_refused(at, backup, new_database, tmp_path):
    with at(tmp_path / "new", **new_database()):
        with pytest.raises(CommandError, match="There is no site"):
            run("backup", tmp_path / "empty.zip")
        with psycopg.connect(**connection.get_connection_params()) as other:
            other.execute("CREATE TABLE invoices (total integer)")
            with pytest.raises(CommandError, match="Another process is connected"):
                run("restore", backup, "--replace")
        with pytest.raises(CommandError, match="another program's tables"):
            run("restore", backup, "--replace")
        assert postgres.tables() == ["invoices"]


def test_a_site_that_has_lost_its_keys_gets_them_back_by_a_restore(at, old, backup, new_database, tmp_path):
    database = new_database()
    with at(tmp_path / "first", **database):
        run("restore", backup)
    with at(tmp_path / "bare", **database) as bare:
        run("restore", backup, "--replace")
    assert (bare / "secret-key").read_text() == (old / "secret-key").read_text()
