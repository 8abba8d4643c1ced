"""Set-ups that can't work. Those that it takes PostgreSQL to notice are in tests/scaled."""

import sys

import pytest

from tests.support.site import refused
from tools.rig.servers import free_port

NO_REDIS, NO_POSTGRES = "needs REDIS_URL. Without Redis", "needs DATABASE_URL. SQLite is for one process"


def test_a_second_serve_on_one_data_folder(site):
    said = refused(site.data_dir, "serve", "--port", "0")
    assert f"Another `serve` is running on the data folder {site.data_dir}" in said
    assert site.player().get("me/").status_code == 200


@pytest.mark.parametrize("command", ["web", "worker", "beat"])
def test_a_part_of_the_site_with_the_in_memory_layer(tmp_path, command):
    assert f"`{command}` {NO_REDIS}" in refused(tmp_path, command)


def test_a_part_of_the_site_on_sqlite(tmp_path):
    assert NO_POSTGRES in refused(tmp_path, "web", REDIS_URL=f"redis://127.0.0.1:{free_port()}")


@pytest.mark.parametrize(
    "command",
    ["daphne --port 0 madsite.asgi:application", "celery --app madsite worker", "celery --app madsite beat"],
)
def test_daphne_and_celery_started_by_hand(tmp_path, command):
    assert NO_REDIS in refused(tmp_path, *command.split(), program=[sys.executable, "-m"])


def test_a_database_that_is_not_there(tmp_path):
    said = refused(tmp_path, "serve", DATABASE_URL=f"postgresql://me:hunter2@127.0.0.1:{free_port()}/cards")
    assert said.startswith("The database of DATABASE_URL can't be used")
    assert "Connection refused" in said
    assert "hunter2" not in said
