"""A group is deleted while its members talk and play."""

from functools import partial

import pytest

from accounts.models import User
from games.community.chat import writing
from games.community.chat.models import Message
from games.community.club import rematch
from games.community.groups import founding, membership
from games.community.moderation import groups as moderated
from games.community.privacy import deletion
from games.community.results.models import Result
from games.models import Game, Group, Status
from games.services.lobby import group_tables
from games.services.play import moves
from tests.community.results.support import Kitchen
from tests.scaled.test_locks import overlap, refusal_of_second
from tests.support.local import begin

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def kitchen(people):
    return Kitchen(people[0])


@pytest.fixture(params=["organiser", "moderator", "leaving", "account"])
def delete(request, kitchen):
    user, group_id = kitchen.boss.user, kitchen.group.pk
    return {
        "organiser": partial(founding.delete, user, group_id),
        "moderator": partial(
            moderated.delete, User.objects.create(username="mod", is_superuser=True), group_id
        ),
        "leaving": partial(membership.leave, user, group_id),
        "account": partial(deletion.delete, User.objects.get(pk=user.pk)),
    }[request.param]


def say(kitchen):
    return partial(writing.say_in_group, kitchen.boss.user, kitchen.group.pk, "Hello")


def open_table(kitchen):
    return partial(group_tables.open_table, kitchen.boss.user, kitchen.group.pk)


@pytest.mark.parametrize("act", [say, open_table])
def test_what_comes_just_before_is_cleared_away(kitchen, delete, act):
    overlap(act(kitchen), delete)
    assert (Group.objects.count(), Message.objects.count()) == (0, 0)


@pytest.mark.parametrize("act", [say, open_table])
def test_what_comes_just_after_is_refused(kitchen, delete, act):
    assert refusal_of_second(delete, act(kitchen)) == "not_found"


@pytest.mark.parametrize("order", [1, -1])
def test_a_game_ends(people, kitchen, delete, order):
    game_id = begin(kitchen.start(*people[1:3]))
    overlap(*[partial(moves.resign, people[1].user, game_id), delete][::order])
    assert list(Game.objects.values_list("status", "group")) == [(Status.FINISHED, None)]
    assert (Group.objects.count(), Result.objects.count()) == (0, 0)


@pytest.mark.parametrize("order", [1, -1])
def test_a_rematch_is_opened(people, order):
    kitchen = Kitchen(*people[:2])
    ask = partial(rematch.ask, people[1].user, kitchen.play(*people[:2]))
    overlap(*[ask, partial(founding.delete, people[0].user, kitchen.group.pk)][::order])
    assert list(Game.objects.values_list("group", flat=True)) == [None, None]
    assert not Group.objects.exists()
