"""Tasks and players that get at one season side by side."""

from functools import partial

import pytest

from games.community.competitions import tasks
from games.community.competitions.seasons import organising, taking_part
from games.models import Game
from tests.community.competitions.seasons.support import DAY, League
from tests.scaled.test_locks import overlap

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def league(people, time):
    """Its second round is due."""
    league = League(people, time)
    time.skip(7 * DAY)
    return league


def test_two_tasks_deal_a_round_once(league, caplog):
    overlap(tasks.advance, tasks.advance)
    assert (league.view()["dealt_rounds"], Game.objects.count(), caplog.records) == (2, 2, [])


def test_a_player_who_is_withdrawing_is_not_dealt_in(league, people):
    overlap(
        partial(taking_part.set_state, people[3].user, league.group.pk, league.id, "withdrawn"), tasks.advance
    )
    assert league.tables() == [["ada", "ben", "cem"]]


def test_a_season_that_is_being_cancelled_deals_no_round(league, people):
    overlap(partial(organising.cancel, people[0].user, league.group.pk, league.id), tasks.advance)
    assert Game.objects.count() == 1
