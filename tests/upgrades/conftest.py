from random import Random
from types import SimpleNamespace

import pytest

from games.services.play import play
from tests.upgrades.releases import Release


@pytest.fixture
def release(time, monkeypatch, django_db_blocker, caplog):
    """Makes a `Release` by its name. Deals and computer players are the same in every run."""
    dice = Random(0)
    monkeypatch.setattr(play, "_dice", dice)
    monkeypatch.setattr(play, "secrets", SimpleNamespace(token_hex=lambda size: dice.randbytes(size).hex()))
    with django_db_blocker.unblock():
        yield lambda name: Release(name, time)
    # A computer player or an order that fails is only logged.
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]
