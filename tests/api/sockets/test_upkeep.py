"""An idle socket is spared its review, unless something has changed of which it may not have heard."""

import asyncio
from contextlib import suppress

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from games.api.sockets import upkeep
from games.api.sockets.marks import Interest, marks_of
from games.services import access, presence
from games.services.views import lists
from tests.support.local import ok, start_mad

GAME, LIST = 0, 1
CHANGES = {
    "nothing": (lambda ada, ben, game, time: time.skip(1), []),
    "chat": (lambda ada, ben, game, time: ok(ben.act(game, "chat", {"text": "Hmpf"})), [GAME]),
    "a lease that runs out": (lambda ada, ben, game, time: time.skip(80), [GAME]),
    "an invitation": (
        lambda ada, ben, game, time: ben.act(ben.open()["id"], "invitations", {"name": "ada"}),
        [LIST],
    ),
    "a revoked token": (lambda ada, ben, game, time: ada.user.api_tokens.all().delete(), [GAME, LIST]),
    "a logout": (lambda ada, ben, game, time: Session.objects.all().delete(), [GAME, LIST]),
    "a new password": (
        lambda ada, ben, game, time: (ada.user.set_password("x"), ada.user.save()),
        [GAME, LIST],
    ),
}


def interests_of(player, game, key=None):
    """Of two sockets that are up to date."""
    waiting = frozenset((each["id"], each["deadline"]) for each in lists.waiting_for(player.user))
    newest = frozenset([(game, access.load(game).seq)])
    return [Interest(player.user.pk, key, game, newest), Interest(player.user.pk, key, None, waiting)]


def test_only_a_move_that_was_missed_takes_the_mark_away(people):
    game = start_mad(people[:3])
    interests = interests_of(people[0], game)
    before = marks_of(interests)
    ok(people[0].act(game, "resign"))
    assert marks_of(interests) == [None, None]
    assert marks_of(interests_of(people[0], game)) == before


@pytest.mark.parametrize("name", CHANGES)
def test_which_marks_change(people, time, name):
    (ada, ben), browser = people[:2], Client()
    game, (change, expected) = start_mad(people[:3]), CHANGES[name]
    presence.stay(access.load(game), ben.user)
    browser.force_login(ada.user)
    key = browser.cookies["sessionid"].value
    interests = [*interests_of(ada, game, key), Interest(people[3].user.pk, None, None, frozenset())]
    before = marks_of(interests)
    assert None not in before
    change(ada, ben, game, time)
    assert [place for place, mark in enumerate(marks_of(interests)) if mark != before[place]] == expected


class Member:
    is_open, leased_seat = True, None

    def __init__(self, marks):
        self.marks, self.looks, self.reviewed_at, self.beats = marks, 0, [], 0

    def interest(self):
        self.looks += 1
        self.is_open = self.looks < len(self.marks)
        return self.marks[self.looks - 1]

    async def deliver(self, post):
        self.beats += 1

    async def review(self):
        self.reviewed_at.append(self.looks)
        if self.looks == 1:
            raise OSError("The patrol goes on.")


def test_a_socket_is_reviewed_when_its_mark_changes_and_else_seldom(monkeypatch):
    for name in ("HEARTBEAT_SECONDS", "TICK_SECONDS", "LOOK_SECONDS"):
        monkeypatch.setattr(upkeep, name, 0.001)
    monkeypatch.setattr(upkeep, "MOST_AT_A_LOOK", 1)
    monkeypatch.setattr(upkeep, "marks_of", list)
    member = Member(["old"] + ["new"] * 22 + [None] * 2)

    async def run():
        watch = upkeep.Patrol()
        watch.add(member)
        work = asyncio.gather(watch.beat(), watch.look(), watch.review())
        async with asyncio.timeout(60):
            while len(member.reviewed_at) < 6:
                await asyncio.sleep(0.01)
        work.cancel()
        with suppress(asyncio.CancelledError):
            await work

    asyncio.run(run())
    assert member.reviewed_at == [1, 2, 12, 22, 24, 25]
    assert member.beats >= 3 * 21
