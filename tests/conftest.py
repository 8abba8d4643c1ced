import gc
import os
from contextlib import ExitStack
from random import Random
from types import SimpleNamespace

import pytest
from django.conf import settings as django_settings
from django.core.cache import cache
from django.utils import timezone, translation
from filelock import FileLock

from games.services import kept
from games.services.play import play
from games.services.views import checkpoints, highlight
from tests.support.backends import Backends
from tests.support.local import LocalPlayer, Time
from tests.support.programs import needed
from tests.support.site import Site, manage

SCALED_OUT = bool(django_settings.REDIS_URL)
"""With `--ds tests.scaled_settings`, every test has PostgreSQL and Redis, and a site is four processes."""
collect_ignore = [] if SCALED_OUT else ["scaled"]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for a server or a clock."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """Hides the collected tests from the garbage collector, each of whose runs they would slow."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _fresh_process_state():
    """Resets the rate limits, what the process keeps of games, and the active language after each test."""
    yield
    cache.clear()
    kept._games.clear()
    checkpoints.cache.clear()
    highlight.cache.clear()
    translation.deactivate()


@pytest.fixture(scope="session")
def chromium_path():
    return needed("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="session")
def gettext_tools():
    return needed("xgettext")


@pytest.fixture(scope="session", autouse=SCALED_OUT)
def backends():
    """The PostgreSQL and Redis that tests/scaled_settings.py names."""
    needed("initdb")
    needed("redis-server")
    with ExitStack() as stack:
        yield Backends(stack)


@pytest.fixture(scope="session", autouse=True)
def _sites_start_from_a_migrated_database(tmp_path_factory):
    """Migrates one database for all workers, when the first site needs it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "migrated"

    def migrated():
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                manage(folder, "migrate").check_returncode()
        return folder / "madsite.sqlite3"

    Site.migrated = staticmethod(migrated)


def _new_site(request, folder):
    servers = request.getfixturevalue("backends").for_a_site() if SCALED_OUT else {}
    return Site(folder, MADSITE_PRIVATE_NETWORKS="127.0.0.1", **servers).start()


@pytest.fixture(scope="session")
def _shared_site(request, tmp_path_factory):
    site = _new_site(request, tmp_path_factory.mktemp("site"))
    yield site
    site.stop()


@pytest.fixture
def site(_shared_site):
    """A real server that the tests share. A test during which it logs an error fails."""
    before = {process: len(process.output()) for process in _shared_site.processes}
    yield _shared_site
    _shared_site.close_sockets()
    logged = "".join(process.output()[length:] for process, length in before.items())
    assert " ERROR " not in logged, logged


@pytest.fixture
def own_site(request, tmp_path):
    """A real server for one test, which may kill and restart it."""
    site = _new_site(request, tmp_path)
    yield site
    site.kill()


@pytest.fixture
def time(monkeypatch):
    """The site's clock, standing still until the test moves it."""
    clock = Time()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


@pytest.fixture
def people(db, time, monkeypatch):
    """Four players of the API inside this process. Deals and computer players are the same in every run."""
    dice = Random(0)
    monkeypatch.setattr(play, "_dice", dice)
    monkeypatch.setattr(play, "secrets", SimpleNamespace(token_hex=lambda size: dice.randbytes(size).hex()))
    return [LocalPlayer(name) for name in ("ada", "ben", "cem", "dot")]
