"""Players and tasks that get at one game night side by side."""

from functools import partial

import pytest

from games.community.nights import attending, finding, reminders
from games.community.notices.models import Notice, Topic
from games.models import Game
from tests.community.nights.support import HOUR, TO_THURSDAY, Night
from tests.scaled.test_locks import overlap

pytestmark = pytest.mark.django_db(transaction=True)


def act(action, night, player):
    return lambda: action(finding.to_take_part(player.user, night.group.pk, night.id))


def test_two_who_deal_at_once_deal_one_game_without_one_who_is_leaving(people, time):
    ada, ben, cem, dot = people
    night = Night(people)
    time.skip(TO_THURSDAY)
    night.ready(ada, ben, cem)
    overlap(act(attending.leave, night, cem), partial(ada.post, f"{night.path}deal/"))
    assert night.tables() == [["ada", "ben"]]
    night.ready(cem, dot)
    overlap(act(attending.deal, night, cem), partial(dot.post, f"{night.path}deal/"))
    assert Game.objects.count() == 2


def test_two_tasks_remind_once(people, time, caplog):
    Night(people)
    time.skip(TO_THURSDAY - HOUR)
    first = set()

    def remind():
        reminders.remind()
        first.update(Notice.objects.filter(topic=Topic.REMINDER))

    overlap(remind, reminders.remind)
    assert len(first) == 2 * len(people)
    assert (set(Notice.objects.filter(topic=Topic.REMINDER)), caplog.records) == (first, [])
