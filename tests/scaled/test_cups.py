"""Tasks, organisers and players that get at one cup side by side."""

from functools import partial

import pytest

from games.community.competitions import finding, tasks
from games.community.competitions.cups import organising
from games.community.competitions.models import Kind
from games.community.privacy import deletion
from games.models import Game
from tests.community.competitions.cups.support import LEAST_NOTICE, Cup
from tests.scaled.test_locks import overlap

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def cup(people, time):
    """Its first round is due."""
    cup = Cup(people)
    time.skip(LEAST_NOTICE)
    return cup


def test_an_organiser_and_the_task_deal_a_round_once(cup, caplog):
    def start():
        organising.start(finding.as_organiser(cup.organiser.user, cup.group.pk, Kind.CUP, cup.id))

    overlap(start, tasks.advance)
    assert (cup.seen()["dealt_rounds"], Game.objects.count(), caplog.records) == (1, 1, [])


def test_an_account_that_is_being_deleted_is_not_dealt_in(cup, people, caplog):
    overlap(partial(deletion.delete, people[3].user), tasks.advance)
    assert (cup.at(cup.tables()[0]), caplog.records) == (people[:3], [])


def test_an_account_that_is_deleted_during_the_deal_gets_a_stand_in(cup, people, caplog):
    overlap(tasks.advance, partial(deletion.delete, people[3].user))
    assert [seat.held_by_computer for seat in Game.objects.get().seats.filter(user=None)] == [True]
    assert not caplog.records
