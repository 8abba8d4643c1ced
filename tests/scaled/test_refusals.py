"""Processes that don't fit their database, or the others that run on it."""

import pytest

from tests.support.site import manage, refused


@pytest.mark.parametrize(
    ("setting", "value", "cause"),
    [
        ("MADSITE_SECRET_KEY", "x" * 50, "have another secret key"),
        ("MADSITE_PUSH_KEY", "B" * 42 + "A", "have another key for push"),
        ("REDIS_URL", "", "one of the two has no REDIS_URL"),
    ],
)
def test_a_process_that_differs_from_those_that_run(site, setting, value, cause):
    assert cause in refused(site.data_dir, "serve", "--port", "0", **site.settings | {setting: value})


def test_the_keys_let_a_process_with_another_data_folder_in(site, tmp_path):
    keys = dict(line.split("=") for line in manage(site.data_dir, "show_keys").stdout.split())
    site.player()
    assert "set MADSITE_SECRET_KEY" in refused(tmp_path, "web", "--port", str(site.port), **site.settings)
    # It gets as far as the port, which is taken.
    assert "Can't listen" in refused(tmp_path, "web", "--port", str(site.port), **site.settings, **keys)


def test_a_database_that_lacks_migrations(backends, tmp_path):
    assert "Run `migrate` first" in refused(tmp_path, "worker", **backends.for_a_site(migrated=False))


def test_a_database_of_another_name(backends, tmp_path):
    said = refused(tmp_path, "serve", DATABASE_URL=backends.postgres.url_of("misspelt"))
    assert 'database "misspelt" does not exist' in said


def test_a_redis_that_refuses_the_address(backends, tmp_path):
    urls = {"DATABASE_URL": backends.postgres.url, "REDIS_URL": backends.redis.url_of(9999)}
    assert "REDIS_URL refuses this site: DB index is out of range" in refused(tmp_path, "beat", **urls)
