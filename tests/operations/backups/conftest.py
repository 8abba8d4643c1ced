import io
import itertools
import os
from contextlib import contextmanager

import psycopg
import pytest
from django.core.management import call_command

from madsite.runtime.keys import KEYS
from tests.upgrades.conftest import release  # noqa: F401
from tests.upgrades.releases import NAMES, lay_out, site_on
from tools.rig.servers import MissingProgram, Postgres, program

PASSWORD = "s3cret 'pass"
_numbers = itertools.count(1)


def run(*arguments):
    """What the command prints."""
    call_command(*map(str, arguments), stdout=(said := io.StringIO()))
    return said.getvalue()


def make_keys(folder):
    for key in KEYS:
        key.renew_if_lost(folder)
    return folder


@pytest.fixture
def at(settings, django_db_blocker):
    """`with at(folder):` commands run as with that data folder, on its SQLite file or on `database`."""

    @contextmanager
    def at(folder, **database):
        settings.DATA_DIR = folder
        with site_on(
            **database or {"ENGINE": "madsite.runtime.database.sqlite", "NAME": folder / "madsite.sqlite3"}
        ):
            yield folder

    with django_db_blocker.unblock():
        yield at


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory, django_db_blocker):
    """The newest kept database, up to date."""
    file = lay_out(NAMES[-1], tmp_path_factory.mktemp("kept"))
    with django_db_blocker.unblock(), site_on(ENGINE="madsite.runtime.database.sqlite", NAME=file):
        call_command("migrate", verbosity=0)
    return file


@pytest.fixture
def old(tmp_path, migrated_file):
    """The data folder of a site with games."""
    make_keys(tmp_path / "old")
    (tmp_path / "old" / migrated_file.name).write_bytes(migrated_file.read_bytes())
    return tmp_path / "old"


@pytest.fixture
def backup(at, old, tmp_path):
    with at(old):
        run("backup", tmp_path / "site.zip")
    return tmp_path / "site.zip"


@pytest.fixture(scope="package")
def postgres():
    """With a user who needs a password and is no superuser, as on a rented server."""
    try:
        programs, server = os.path.dirname(program("pg_dump")), Postgres(durable=False)
    except MissingProgram as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
    with server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", programs, prepend=os.pathsep)
        rules = server.folder / "data" / "pg_hba.conf"
        rules.write_text("host all tenant 127.0.0.1/32 scram-sha-256\n" + rules.read_text())
        with psycopg.connect(server.url, autocommit=True) as admin:
            admin.execute(psycopg.sql.SQL("CREATE USER tenant PASSWORD {}").format(PASSWORD))
            admin.execute("SELECT pg_reload_conf()")
        yield server


@pytest.fixture
def new_database(postgres):
    """Makes an empty one, and gives it as in DATABASES."""

    def new_database():
        name = f"site{next(_numbers)}"
        with psycopg.connect(postgres.url, autocommit=True) as admin:
            admin.execute(f"CREATE DATABASE {name} OWNER tenant")
        login = {"HOST": "127.0.0.1", "PORT": postgres.port, "USER": "tenant", "PASSWORD": PASSWORD}
        return {"ENGINE": "madsite.runtime.database.postgres", "NAME": name, **login}

    return new_database
