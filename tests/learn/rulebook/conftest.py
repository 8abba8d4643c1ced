import msgspec
import pytest

from games.engine import PRESETS
from games.models import Variant
from tests.pages.conftest import browser_of  # noqa: F401


@pytest.fixture
def publish(db):
    """Publishes a preset with changes, under the name `house`."""

    def store(preset="mad", **changes):
        rules = msgspec.structs.replace(PRESETS[preset], name="house", **changes)
        return Variant.objects.create(name="house", definition=msgspec.to_builtins(rules))

    return store
