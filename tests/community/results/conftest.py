import pytest

from tests.community.results.support import Kitchen


@pytest.fixture
def kitchen(people):
    """ada organises it, ben and cem are members, and dot isn't."""
    return Kitchen(*people[:3])
