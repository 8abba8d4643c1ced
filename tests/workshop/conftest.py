import pytest

from tests.workshop.rule_editor import Author, RuleEditor


@pytest.fixture
def erika(db):
    """A rule editor with no other rights."""
    return RuleEditor("erika")


@pytest.fixture
def ada(people):
    return Author(people[0])


@pytest.fixture
def ben(people):
    return Author(people[1])


@pytest.fixture
def boss(db):
    return RuleEditor("boss", is_staff=True, is_superuser=True)
