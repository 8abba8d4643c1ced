"""As test_locks.py, for names, the chat, moderation and the deletion of an account."""

from functools import partial

import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from games.community.chat import muting, writing
from games.community.chat.models import Message
from games.community.moderation import reports
from games.community.moderation.models import Report
from games.models import Game
from games.services.lobby import seating
from tests.scaled.test_locks import overlap, refusal_of_second

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def ada(people):
    return people[0].user


@pytest.fixture
def ben(people):
    return people[1].user


def test_two_new_names_that_look_alike(monkeypatch):
    monkeypatch.setattr("madsite.runtime.data.migrate", lambda: None)
    with pytest.raises(CommandError, match="looks too much like"):
        overlap(*[partial(call_command, "add_player", name) for name in ("tom", "t0m")])


def test_the_limit_of_messages_holds_across_tables(ada, monkeypatch):
    monkeypatch.setattr(writing, "BURST", 1)
    both = [partial(writing.say, ada, seating.create_game(ada).pk, "Hello") for _ in range(2)]
    assert refusal_of_second(*both) == "rate_limited"


def test_the_limit_of_mutes(ada, monkeypatch):
    monkeypatch.setattr(muting, "MOST_MUTED", 1)
    both = [partial(muting.mute, ada, name) for name in ("ben", "cem")]
    assert refusal_of_second(*both) == "bad_request"


def test_a_report_that_is_sent_twice_is_filed_once(ada):
    overlap(*[partial(reports.report_player, ada, "ben", "name")] * 2)
    assert Report.objects.count() == 1


@pytest.mark.parametrize(
    "ask",
    [
        lambda user, game, message: muting.mute_game(user, game, muted=True),
        lambda user, game, message: reports.report_message(user, message, "spam"),
        lambda user, game, message: reports.report_player(user, "ben", "name", game_id=game),
    ],
)
def test_a_table_that_is_just_being_cleared_away_is_not_found(ada, ben, ask):
    game = seating.join(ben, seating.create_game(ada).pk).pk
    message = writing.say(ben, game, "Hello").pk
    seating.leave(ben, game)
    both = partial(seating.leave, ada, game), partial(ask, ada, game, message)
    assert refusal_of_second(*both) == "not_found"


def delete(user):
    return partial(User.objects.filter(pk=user.pk).delete)


def test_a_last_message_is_erased_with_its_account(ada, ben):
    game = seating.join(ben, seating.create_game(ada).pk).pk
    overlap(partial(writing.say, ben, game, "Goodbye"), delete(ben))
    assert Message.objects.get().removed


def test_a_last_seat_is_given_up_with_its_account(ada, ben):
    game = seating.create_game(ada).pk
    overlap(partial(seating.join, ben, game), delete(ben))
    assert [seat.user for seat in Game.objects.get(pk=game).seats.all()] == [ada]
