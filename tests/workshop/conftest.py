import pytest

from tests.workshop.rule_editor import RuleEditor


@pytest.fixture
def erika(db):
    """A rule editor with no other rights."""
    return RuleEditor("erika")
