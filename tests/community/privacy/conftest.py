import pytest

from tests.community.privacy.full_account import FullAccount


@pytest.fixture
def full(people):
    return FullAccount(*people)
