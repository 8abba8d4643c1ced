"""The data folder of a real `serve`: who can read it, what reaches the disk, and when nothing can."""

import os
import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager

import httpx
import pytest
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from madsite.runtime import data
from madsite.runtime.database import disk
from madsite.settings import backends
from tests.support.programs import needed
from tests.support.site import Site, eventually
from tools.rig.cluster import MANAGE, OneProcess, clean_environment
from tools.rig.cluster import Process as Command

TABLE = {"variant": "shithead", "seats": 2, "bots": 1, "clock": {"turn": 600}}


def bound_by_modes():
    """`manage.py`, for which a file's mode counts even if the tests run as root."""
    return [needed("setpriv"), "--bounding-set=-dac_override", *MANAGE] if os.geteuid() == 0 else MANAGE


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """In a folder that anybody can list, on a database that anybody could read."""
    cluster = OneProcess(tmp_path_factory.mktemp("disk"))
    cluster.data = cluster.folder / "data"
    cluster.data.mkdir()
    cluster.data.chmod(0o755)
    shutil.copyfile(Site.migrated(), cluster.data / data.DATABASE)
    (cluster.data / data.DATABASE).chmod(0o644)
    cluster.processes["serve"].program = bound_by_modes()
    with cluster:
        headers = {"Authorization": f"Bearer {cluster.add_players(1)[0]}"}
        with httpx.Client(base_url=cluster.urls[0], headers=headers, trust_env=False) as cluster.http:
            yield cluster


@contextmanager
def read_only(*paths):
    modes = [path.stat().st_mode for path in paths]
    for path, mode in zip(paths, modes, strict=True):
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in zip(paths, modes, strict=True):
            path.chmod(mode)


@contextmanager
def over_quota(pid):
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
    try:
        yield
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


def on(path):
    """A connection with the site's own settings."""
    return closing(
        ConnectionHandler(
            {"default": backends._SQLITE | {"ENGINE": "madsite.runtime.database.sqlite", "NAME": path}}
        )["default"]
    )


def test_every_file_is_private(served):
    modes = {path.name: path.stat().st_mode & 0o777 for path in served.data.iterdir()}
    assert {"secret-key", "push-key", "madsite.sqlite3-wal", "madsite.sqlite3-shm"} < modes.keys()
    assert set(modes.values()) == {0o600}, modes


def test_the_log_outlasts_requests_with_no_socket_open(served):
    with (served.data / "madsite.sqlite3-wal").open() as log:
        for _ in range(3):
            served.http.post("/api/v1/games/", json=TABLE).raise_for_status()
        assert os.fstat(log.fileno()).st_nlink == 1


@pytest.mark.parametrize("how", ["folder", "files", "quota"])
def test_a_disk_that_takes_nothing_is_named_and_the_site_recovers(served, how):
    fault, code = {
        "folder": (read_only(served.data), "disk_read_only"),
        "files": (read_only(*served.data.iterdir()), "disk_read_only"),
        "quota": (over_quota(served.processes["serve"].pid), "disk_failed"),
    }[how]
    words = "schreibgeschützt" if code == "disk_read_only" else "voll oder defekt"
    http, form = served.http, {"username": how, "password1": "kitchen-42", "email": "new@example.org"}
    browser = {"Accept-Language": "de", "Cookie": f"csrftoken={'x' * 32}", "X-CSRFToken": "x" * 32}
    with fault:
        eventually(lambda: http.get("/readyz").status_code == 503)
        assert http.get("/readyz").json()["cause"] == code
        refused = http.post("/api/v1/games/", json=TABLE)
        assert (refused.status_code, refused.json()["code"]) == (503, code)
        page = http.post("/accounts/signup/", data=form, headers=browser)
        assert (page.status_code, words in page.text) == (503, True)
    eventually(lambda: http.get("/readyz").status_code == 200)
    http.post("/api/v1/games/", json=TABLE).raise_for_status()


@pytest.mark.parametrize("command", ["serve", "add_player ada"])
def test_a_read_only_folder_stops_the_start_with_the_cause(tmp_path, command):
    folder = data.ensure_folder(tmp_path / "data")
    shutil.copy(Site.migrated(), folder)
    process = Command(tmp_path / "log", clean_environment(folder), *command.split(), program=bound_by_modes())
    with read_only(folder):
        assert process.launch().popen.wait(120) == 1
    assert f"Can't write to {folder}" in process.output()
    assert "Traceback" not in process.output()


def test_a_new_database_is_private_and_each_commit_waits_for_the_disk(tmp_path, django_db_blocker):
    with django_db_blocker.unblock(), on(tmp_path / "new.sqlite3") as database:
        cursor = database.cursor()
        cursor.execute("CREATE TABLE cards (name TEXT)")
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)
        assert [path.stat().st_mode & 0o777 for path in tmp_path.iterdir()] == [0o600] * 3


def test_a_full_database_is_noted_whoever_catches_the_error(tmp_path, django_db_blocker, monkeypatch):
    monkeypatch.setattr(disk, "_fault", None)
    with django_db_blocker.unblock(), on(tmp_path / "full.sqlite3") as database:
        database.cursor().execute("PRAGMA max_page_count=10")
        with pytest.raises(OperationalError):
            database.try_writing(disk.TRIAL_BYTES)
    assert disk.fault() == "disk_full"


def test_a_held_lock_is_no_fault_of_the_disk():
    error = sqlite3.OperationalError("database is locked")
    error.sqlite_errorcode = sqlite3.SQLITE_BUSY
    assert disk.fault_behind(error) is None


def test_a_key_and_then_its_name_reach_the_disk(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_ino))
    data.write_whole(tmp_path / "key", "secret")
    assert synced == [(tmp_path / "key").stat().st_ino, tmp_path.stat().st_ino]
