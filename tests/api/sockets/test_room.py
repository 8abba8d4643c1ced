"""Who is told what in a room, with sockets that only note it."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from games.api.sockets import room
from games.api.sockets.room import MOST_IN_A_BATCH, MOST_OF_AN_ACCOUNT, Outgoing, Room


class Member:
    game_id = live_game = 1
    has_begun, leased_seat, seq, resting = True, None, 0, 0

    def __init__(self, batches):
        self.batches, self.told = batches, []
        self.player = SimpleNamespace(id=id(self))
        self.share = SimpleNamespace(rest=lambda: self.resting, is_heavy=False)

    def catch_up(self, batch):
        if not any(batch is each for each in self.batches):
            self.batches.append(batch)
        self.told.append((len(self.batches), batch.feeds_changed))
        self.seq = 1
        return Outgoing()

    async def deliver(self, outgoing):
        pass


@pytest.fixture
def crowded(monkeypatch):
    async def at_once(work, **how):
        return work()

    monkeypatch.setattr(room, "in_thread", at_once)
    monkeypatch.setattr(room, "RETRY_SECONDS", 0)
    crowded, batches = Room("game.1"), []
    crowded.members = [Member(batches) for _ in range(2 * MOST_IN_A_BATCH + 1)]
    return crowded


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


def test_a_crowd_is_told_in_batches_and_its_players_first(crowded):
    async def run():
        crowded.members[-1].leased_seat = 5
        crowded.fall_behind(1)
        crowded.fall_behind(1)
        await settle()

    asyncio.run(run())
    numbers = [number for member in crowded.members for number, _ in member.told]
    assert numbers == [1] * (MOST_IN_A_BATCH - 1) + [2] * MOST_IN_A_BATCH + [3, 1]


def test_the_sockets_of_one_account_are_told_a_few_at_a_time_and_hold_up_no_other(crowded):
    *greedy, other = crowded.members
    for member in greedy:
        member.player = greedy[0].player

    async def run():
        crowded.fall_behind(1)
        await settle()

    asyncio.run(run())
    numbers = [number for member in greedy for number, _ in member.told]
    assert numbers == [1 + place // MOST_OF_AN_ACCOUNT for place in range(len(greedy))]
    assert other.told == [(1, False)]


def test_a_players_lists_wait_once_for_a_change_however_many_there_are(crowded, monkeypatch):
    waits, clock = [], SimpleNamespace(late=0)

    async def sleep(seconds):
        waits.append(seconds)
        clock.late += seconds

    monkeypatch.setattr(room.asyncio, "sleep", sleep)
    monkeypatch.setattr(room, "LISTS_WAIT_SECONDS", 60)
    monkeypatch.setattr(room, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + clock.late * 2))
    for member in crowded.members:
        member.game_id, member.player = None, crowded.members[0].player

    async def run():
        crowded.fall_behind(1, game=1)
        await crowded._catching_up

    asyncio.run(run())
    assert len(waits) == 1
    assert all(member.told for member in crowded.members)


def test_a_socket_that_has_to_wait_misses_nothing_and_holds_up_no_other(crowded):
    greedy, newcomer, gone, *others = crowded.members

    async def run():
        greedy.resting, newcomer.has_begun = 1, False
        crowded.fall_behind(None, feeds=True)
        crowded.remove(gone)
        await settle()
        assert all(len(member.told) == 1 for member in others)
        assert not greedy.told + newcomer.told
        greedy.resting, newcomer.has_begun = 0, True
        await settle()

    asyncio.run(run())
    assert greedy.told == newcomer.told == [(3, True)]
    assert not gone.told
