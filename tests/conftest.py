import gc
import os
import shutil
from random import Random
from types import SimpleNamespace

import pytest
from django.core.cache import cache
from django.utils import timezone, translation

from games.services import play
from tests.support.local import LocalPlayer, Time
from tests.support.site import Site


def pytest_collection_finish():
    """Thousands of collected tests would make each run of the garbage collector slow."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _fresh_process_state():
    """Rate limits and the active language would otherwise carry over to the next test."""
    yield
    cache.clear()
    translation.deactivate()


def _program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} isn't on the PATH.")
    return path


@pytest.fixture(scope="session")
def chromium_path():
    return _program("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="session")
def gettext_tools():
    return _program("xgettext")


@pytest.fixture(scope="session")
def _shared_site(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("site")).start()
    yield site
    site.stop()


@pytest.fixture
def site(_shared_site):
    """A real server that the tests share. A test during which it logs an error fails."""
    before = len(_shared_site.output())
    yield _shared_site
    _shared_site.close_sockets()
    logged = _shared_site.output()[before:]
    assert " ERROR " not in logged, logged


@pytest.fixture
def own_site(tmp_path):
    """A real server for one test, which may kill and restart it."""
    site = Site(tmp_path).start()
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
