import pytest

from tests.workshop.desk import Desk


@pytest.fixture
def desk(db):
    """A rule editor with no other rights."""
    return Desk("erika")
