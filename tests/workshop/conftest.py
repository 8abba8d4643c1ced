import pytest

from tests.workshop.rule_editor import RuleEditor


@pytest.fixture
def erika(db):
    """A rule editor with no other rights."""
    return RuleEditor("erika")


@pytest.fixture
def boss(db):
    return RuleEditor("boss", is_staff=True, is_superuser=True)
