"""An idle socket is spared its review, unless something has changed of which it may not have heard."""

import asyncio
from contextlib import suppress

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from games.api.sockets import upkeep
from games.api.sockets.checksums import SocketState, checksums
from games.services import access, presence
from games.services.views import lists
from tests.support.local import ok, play, start_mad

GAME, LIST = 0, 1
CHANGES = {
    "name": (lambda ada, ben, game, time: (setattr(ben.user, "username", "bea"), ben.user.save()), [GAME]),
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


def states_of(player, game, key=None):
    """Of two sockets that are up to date."""
    waiting = frozenset((each.id, (each.deadline, each.reason)) for each in lists.waiting_for(player.user))
    newest = frozenset([(game, access.load(game).revision)])
    return [SocketState(player.user.pk, key, game, newest), SocketState(player.user.pk, key, None, waiting)]


def test_only_a_change_that_was_missed_takes_the_checksum_away(people):
    game = start_mad(people[:3])
    states = states_of(people[0], game)
    before = checksums(states)
    ok(people[0].move(game, play("red-zieh-eine")))
    assert checksums(states) == [None, None]
    assert checksums(states_of(people[0], game)) == before


@pytest.mark.parametrize("name", CHANGES)
def test_which_checksums_change(people, time, name):
    (ada, ben), browser = people[:2], Client()
    game, (change, expected) = start_mad(people[:3]), CHANGES[name]
    presence.stay(access.load(game), ben.user)
    browser.force_login(ada.user)
    key = browser.cookies["sessionid"].value
    states = [*states_of(ada, game, key), SocketState(people[3].user.pk, None, None, frozenset())]
    before = checksums(states)
    assert None not in before
    change(ada, ben, game, time)
    assert [
        place for place, checksum in enumerate(checksums(states)) if checksum != before[place]
    ] == expected


class Member:
    is_open, leased_seat = True, None

    def __init__(self, sums):
        self.sums, self.looks, self.reviewed_at, self.beats = sums, 0, [], 0

    def state(self):
        self.looks += 1
        self.is_open = self.looks < len(self.sums)
        return self.sums[self.looks - 1]

    async def send_text(self, text):
        self.beats += 1

    async def review(self):
        self.reviewed_at.append(self.looks)
        if self.looks == 1:
            raise OSError("The upkeep goes on.")


def test_a_socket_is_reviewed_when_its_checksum_changes_and_else_seldom(monkeypatch):
    for name in ("HEARTBEAT_SECONDS", "TICK_SECONDS", "CHECK_SECONDS"):
        monkeypatch.setattr(upkeep, name, 0.001)
    monkeypatch.setattr(upkeep, "MOST_AT_A_CHECK", 1)
    monkeypatch.setattr(upkeep, "checksums", list)
    member = Member(["old"] + ["new"] * 22 + [None] * 2)

    async def run():
        watch = upkeep.Upkeep()
        watch.add(member)
        work = asyncio.create_task(watch.run())
        async with asyncio.timeout(60):
            while len(member.reviewed_at) < 6:
                await asyncio.sleep(0.01)
        work.cancel()
        with suppress(asyncio.CancelledError):
            await work

    asyncio.run(run())
    assert member.reviewed_at == [1, 2, 12, 22, 24, 25]
    assert member.beats >= 3 * 21
