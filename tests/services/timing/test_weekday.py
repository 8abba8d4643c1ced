"""A table goes by today's weekday in its creator's time zone, however long ago its last move was."""

from datetime import UTC, datetime

import pytest

from games.api.sockets.checksums import SocketState, checksums
from games.models import Game
from tests.support.local import LocalPlayer, ok, play, refusal, start_game, start_mad

DAY = 86400
FRIDAYS_CARD = play("murks-3")


@pytest.fixture
def game(people, time):
    """Its last move was on Wednesday. A holds the card that waits for Friday."""
    hands = {"A": "murks-3 blue-1 blue-2"}
    return start_mad(people[:2], pace="correspondence", clock={"turn": 7 * DAY}, hands=hands, pile="red-3")


def offered(player, game):
    return "murks-3" in str(player.view(game)["offers"])


def test_the_day_is_that_of_the_creator(people, time):
    time.now = datetime(2025, 1, 2, 10, 59, 50, tzinfo=UTC)
    kiwi = LocalPlayer("kiwi", time_zone="Pacific/Auckland")
    game = start_game([kiwi, people[0]], variant="mad")
    assert kiwi.view(game)["table"]["weekday"] == "thursday"
    time.skip(10)
    assert people[0].view(game)["table"]["weekday"] == "friday"
    mover = [kiwi, people[0]]["AB".index(kiwi.view(game)["table"]["asked"][0])]
    assert ok(mover.move(game, {"type": "draw"}))["table"]["weekday"] == "friday"


def test_a_card_is_offered_previewed_and_taken_on_its_day(people, time, game):
    ada = people[0]
    assert not offered(ada, game)
    time.skip(2 * DAY)
    view = ada.view(game)
    assert view["table"]["weekday"] == "friday"
    assert offered(ada, game)
    assert ok(ada.get(f"games/{game}/hints/"))["hints"]["murks-3"]["playable"]
    ok(ada.act(game, "preview", FRIDAYS_CARD | {"at": view["at"]}))
    ok(ada.move(game, FRIDAYS_CARD | {"at": view["at"]}))


def test_a_card_is_not_offered_once_its_day_is_over(people, time, game):
    ada, ben = people[:2]
    time.skip(2 * DAY)
    ok(ben.put(f"games/{game}/orders/", {}))
    time.skip(DAY)
    assert not offered(ada, game)
    assert "Friday" in ok(ada.get(f"games/{game}/hints/"))["hints"]["murks-3"]["text"]
    assert refusal(ada.move(game, FRIDAYS_CARD))[0] == 422


def test_polls_and_sockets_learn_of_a_new_day(people, time, game):
    ada, onlooker = people[0], people[2]
    path = f"games/{game}/"
    tags = {player: player.get(path)["ETag"] for player in (ada, onlooker)}
    socket = [SocketState(onlooker.user.pk, None, game, frozenset([(game, Game.objects.get().revision)]))]
    checksum = checksums(socket)
    assert checksum != [None]

    def changed():
        answers = [player.get(path, if_none_match=tag).status_code for player, tag in tags.items()]
        return [*(status == 200 for status in answers), checksums(socket) != checksum]

    time.skip(DAY / 2 - 1)
    assert changed() == [False] * 3
    time.skip(1)
    assert changed() == [True] * 3
