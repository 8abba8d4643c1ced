"""What `backup` and `restore` refuse on SQLite, and that nothing is lost then."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing

import pytest
from django.core.management import CommandError

from accounts.models import User
from games.community.notices.sending import keys
from games.models import Game
from madsite.operations.backups import archive
from tests.operations.backups.conftest import make_keys, run
from tests.upgrades.releases import NAMES, lay_out


def contents(folder):
    return {
        path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"
    }


def rewritten(backup, change):
    """A sound archive, with members that `change` has altered."""
    with zipfile.ZipFile(backup) as source:
        members = {name: source.read(name) for name in source.namelist()}
    members |= change(members)
    with zipfile.ZipFile(backup, "w") as target:
        for name, content in members.items():
            if content is not None:
                target.writestr(name, content)


def with_manifest(**changes):
    def change(members):
        return {"manifest.json": json.dumps(json.loads(members["manifest.json"]) | changes)}

    return lambda backup: rewritten(backup, change)


def scribbled(content):
    # The middle of a database can be free pages. Its second holds a table.
    start = 4096 if content.startswith(b"SQLite") else len(content) // 2
    return content[:start] + b"\x55" * 8192 + content[start + 8192 :]


def with_member(name, change):
    return lambda backup: rewritten(backup, lambda members: {name: change(members[name])})


def with_bytes(change):
    return lambda backup: backup.write_bytes(change(backup.read_bytes()))


def test_a_backup_is_private_and_overwrites_only_a_backup_and_only_if_told(at, old, backup):
    assert backup.stat().st_mode & 0o777 == 0o600
    first = backup.read_bytes()
    with at(old):
        with pytest.raises(CommandError, match="add --overwrite"):
            run("backup", backup)
        with pytest.raises(CommandError, match="no backup of madsite"):
            run("backup", old / "madsite.sqlite3", "--overwrite")
        with pytest.raises(CommandError, match="No such file or directory"):
            run("backup", old / "missing" / "site.zip")
        assert backup.read_bytes() == first
        run("backup", backup, "--overwrite")
    assert backup.read_bytes() != first


def test_a_backup_that_fails_leaves_the_earlier_one_and_no_piece(at, old, backup, tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    before = contents(tmp_path)
    monkeypatch.setattr(archive.os, "fsync", disk_full)
    with at(old):
        for arguments in ([backup, "--overwrite"], [tmp_path / "second.zip"]):
            with pytest.raises(CommandError, match="No space left"):
                run("backup", *arguments)
    assert contents(tmp_path) == before


def test_no_site_or_a_damaged_one_gives_no_backup(at, old, tmp_path):
    with at(tmp_path / "typo"), pytest.raises(CommandError, match="There is no site in"):
        run("backup", tmp_path / "site.zip")
    with_bytes(scribbled)(old / "madsite.sqlite3")
    with at(old), pytest.raises(CommandError, match=r"damaged|malformed"):
        run("backup", tmp_path / "site.zip")
    assert list(tmp_path.iterdir()) == [old]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda backup: backup.unlink(), "can't be read: No such file"),
        (with_bytes(lambda content: b""), "is no backup"),
        (with_bytes(lambda content: b"name,points\n"), "is no backup"),
        (with_bytes(lambda content: b"SQLite format 3\0"), "bare SQLite database"),
        (with_bytes(lambda content: content[:-500]), "is damaged: its end is missing"),
        (with_bytes(scribbled), "is damaged"),
        (with_member("manifest.json", lambda content: None), "is no backup"),
        (with_member("secret-key", lambda content: None), "is damaged.*secret-key"),
        (with_member("manifest.json", lambda content: content[:-1]), "is damaged: manifest.json"),
        (with_member("secret-key", lambda content: b"\n"), "its secret-key is empty"),
        (with_member("push-key", lambda content: content[:100]), "its push-key is no key"),
        (with_member("madsite.sqlite3", scribbled), "database is damaged"),
        (with_member("madsite.sqlite3", lambda content: b""), "database is damaged"),
        (with_manifest(kind="another program's"), "is no backup"),
        (with_manifest(format=2), "newer release.*format is 2"),
        (with_manifest(migrations=[["games", "9999_teams"]]), "newer release.*games.9999_teams"),
        (with_manifest(database="postgresql"), "Set DATABASE_URL"),
    ],
)
def test_a_bad_file_is_refused_and_the_site_stays(at, old, backup, spoil, cause):
    spoil(backup)
    before = contents(old)
    with at(old), pytest.raises(CommandError, match=cause):
        run("restore", backup, "--replace")
    assert contents(old) == before


def test_a_backup_that_was_unpacked_is_taken_once_it_is_zipped_again(at, backup, tmp_path):
    shutil.unpack_archive(backup, tmp_path / "site (copy)")
    with at(tmp_path / "new"):
        with pytest.raises(CommandError, match="zip an unpacked backup again"):
            run("restore", tmp_path / "site (copy)")
        run("restore", shutil.make_archive(tmp_path / "again", "zip", tmp_path, "site (copy)"))
        assert Game.objects.exists()


def test_a_site_whose_database_is_open_is_refused(at, old, backup):
    with at(old), closing(sqlite3.connect(old / "madsite.sqlite3")) as other:
        other.executescript("PRAGMA journal_mode=WAL; SELECT * FROM games_pulse")
        with pytest.raises(CommandError, match=r"Another process has .* open"):
            run("restore", backup, "--replace")


def test_a_site_with_data_is_replaced_only_if_told_and_is_kept(at, old, backup):
    key = (old / "secret-key").read_text()
    (old / "secret-key").write_text("a later key")
    with at(old):
        User.objects.create(username="latecomer")
    with at(old):
        with pytest.raises(CommandError, match="Add --replace"):
            run("restore", backup)
        said = run("restore", backup, "--replace")
        assert not User.objects.filter(username="latecomer").exists()
    (aside,) = old.glob("replaced-*")
    assert str(aside) in said
    assert [(folder / "secret-key").read_text() for folder in (old, aside)] == [key, "a later key"]
    with at(aside):
        assert User.objects.filter(username="latecomer").exists()


def test_a_damaged_site_can_be_replaced(at, old, backup):
    (old / "madsite.sqlite3").write_text("what a disk made of it" * 100)
    with at(old):
        with pytest.raises(CommandError, match="Add --replace"):
            run("restore", backup)
        run("restore", backup, "--replace")
        assert Game.objects.exists()


def test_keys_from_the_environment_are_saved_and_other_ones_are_pointed_out(at, old, tmp_path, monkeypatch):
    with at(tmp_path / "elsewhere"):
        push_key = keys.private_key()
    monkeypatch.setenv("MADSITE_PUSH_KEY", push_key)
    monkeypatch.setenv("MADSITE_SECRET_KEY", "a" * 50)
    with at(old):
        run("backup", tmp_path / "site.zip")
    monkeypatch.delenv("MADSITE_PUSH_KEY")
    monkeypatch.setenv("MADSITE_SECRET_KEY", "b" * 50)
    with at(tmp_path / "new") as new:
        assert "Warning: MADSITE_SECRET_KEY differs" in run("restore", tmp_path / "site.zip")
        assert (keys.private_key(), (new / "secret-key").read_text().strip()) == (push_key, "a" * 50)


def test_a_backup_of_an_older_release_is_migrated(at, tmp_path, release):
    first = release(NAMES[0])
    with at(lay_out(NAMES[0], make_keys(tmp_path / "old")).parent):
        run("backup", tmp_path / "site.zip")
    shutil.rmtree(tmp_path / "old")
    with at(tmp_path / "new"):
        run("restore", tmp_path / "site.zip")
        first.everybody_sees_what_they_saw()
        first.clocks_stand_through_a_week_of_downtime()


def test_a_backup_and_a_restore_end_with_their_folder_on_the_disk(at, old, tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(archive.os, "fsync", lambda file: synced.append(archive.os.fstat(file).st_ino))
    with at(old):
        run("backup", tmp_path / "site.zip")
    assert synced[-2:] == [(tmp_path / "site.zip").stat().st_ino, tmp_path.stat().st_ino]
    with at(tmp_path / "new") as new:
        run("restore", tmp_path / "site.zip")
    assert synced[-1] == new.stat().st_ino
    assert {path.stat().st_mode & 0o777 for path in new.iterdir()} == {0o600}
