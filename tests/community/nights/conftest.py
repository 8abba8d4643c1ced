from random import Random

import pytest

from games.community.nights import dealing


@pytest.fixture(autouse=True)
def _same_lots_and_no_limits(monkeypatch, settings):
    monkeypatch.setattr(dealing, "_dice", Random(0))
    settings.REQUESTS_PER_SECOND = 10_000
