"""Members who come and go side by side."""

from contextlib import suppress
from functools import partial

import pytest

from games.community.competitions import tasks
from games.community.groups import founding, joining, membership
from games.community.privacy import deletion
from games.models import Group
from games.problems import Problem
from tests.community.competitions.seasons.support import DAY, League
from tests.community.groups.scene import member_names
from tests.community.notices.support import change
from tests.scaled.test_locks import overlap
from tests.support.groups import found

pytestmark = pytest.mark.django_db(transaction=True)


def test_two_organisers_who_go_at_once_leave_one_behind(people):
    ada, ben, cem = (each.user for each in people[:3])
    group = found(ada, ben, cem)
    group.members.filter(user=ben).update(organiser=True)
    overlap(partial(membership.leave, ada, group.pk), partial(deletion.delete, ben))
    assert member_names(group, organiser=True) == ["cem"]


def test_the_last_place_is_taken_once(people, monkeypatch):
    monkeypatch.setattr(joining, "MOST_MEMBERS", 2)
    group = found(people[0].user)

    def join(player):
        with suppress(Problem):
            joining.by_link(player.user, group.invite_code)

    overlap(partial(join, people[1]), partial(join, people[2]))
    assert member_names(group) == ["ada", "ben"]


def test_a_founding_sent_twice_at_once_counts_once(people):
    overlap(*[partial(founding.found, people[0].user, name="Kitchen", key="k")] * 2)
    assert Group.objects.count() == 1


def test_a_group_is_deleted_while_its_season_deals(people, time, caplog):
    league = League(people, time)
    time.skip(7 * DAY)
    overlap(tasks.advance, partial(founding.delete, people[0].user, league.group.pk))
    assert (Group.objects.count(), caplog.records) == (0, [])


def test_an_account_that_is_switched_off_outside_a_transaction_has_a_successor(people):
    group = found(people[0].user, people[1].user)
    change(people[0], is_active=False)
    assert member_names(group, organiser=True, user__is_active=True) == ["ben"]
