"""Every way in which a game ends reaches the sockets of its players' lists."""

import pytest

from games.api.sockets.checksums import SocketState, checksums
from games.api.sockets.game_over import GameOverFeed
from games.services import announce
from games.services.lobby import interventions
from tests.support.local import ok, play, start_shithead

ONE_CARD_LEFT = {"hands": {"A": "9"}, "up": {"A": "", "B": "1"}, "down": {"A": "", "B": "1"}, "stock": ""}


def last_card(ada, game, time):
    ok(ada.move(game, play("9")))
    time.stay_up(5)


def stopped(ada, game, time):
    interventions.stop(game)


def deserted(ada, game, time):
    for _ in range(12):
        time.run(41)


@pytest.mark.parametrize(("end", "position"), [(last_card, ONE_CARD_LEFT), (stopped, {}), (deserted, {})])
def test_it_is_announced_and_found_even_if_that_is_lost(people, time, monkeypatch, end, position):
    ada, ben, _, _ = people
    game = start_shithead([ada, ben], **position)
    feed, announced, idle = GameOverFeed(), [], [SocketState(ben.user.pk, None, None, frozenset())]
    monkeypatch.setattr(announce, "player_feeds_changed", announced.extend)
    assert feed.news(ben.user) == []
    before = checksums(idle)
    end(ada, game, time)
    assert announced == [ada.user.pk, ben.user.pk]
    assert checksums(idle) not in (before, [None])
    feed.stale = True
    assert [message.game.id for message in feed.news(ben.user)] == [game]
