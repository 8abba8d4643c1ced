"""An account that has played as a bot stays one, and has no edge in a race against people."""

import json

import pytest

from accounts.models import User
from games.community.club.models import Rating
from tests.community.club.support import lose
from tests.community.notices.support import change, signed_in
from tests.services.play.test_calls import CATCH, POSITION
from tests.support.local import ok, play, refusal, start_game, start_mad, types
from tests.support.usual_positions import MAD, for_seats

GUARD = 4
BLITZ = play("red-5", verb="blitz")


def mark(player, is_bot=True):
    return player.patch("me/", {"bot_account": is_bot})


def test_the_mark_can_be_taken_back_until_the_account_has_played_with_it(people, time):
    ada, ben, *_ = people
    running = start_mad([ada, ben])
    time.skip(1)
    assert ok(mark(ada))["bot_account"]
    assert not ok(mark(ada, False))["bot_account"]
    ok(mark(ada))
    ok(ada.move(running, {"type": "draw"}))
    assert refusal(mark(ada, False)) == (409, "stays_bot")
    ok(mark(ben))
    start_game([ben], bots=1)
    assert refusal(mark(ben, False)) == (409, "stays_bot")


def test_the_preferences_warn_before_and_keep_the_mark_afterwards(people):
    ada = people[0]
    browser = signed_in(ada)
    assert "only an admin can switch this off" in browser.get("/preferences/").text
    browser.post("/preferences/", {"time_zone": "UTC", "is_bot": "on"})
    start_game([ada], bots=1)
    assert "so it stays one" in browser.post("/preferences/", {"time_zone": "Asia/Tokyo"}, follow=True).text
    assert User.objects.values_list("is_bot", "time_zone").get(username="ada") == (True, "Asia/Tokyo")


def test_nobody_becomes_a_bot_at_a_rated_table_but_by_an_admin(people):
    ada, ben, cem, _ = people
    game = start_game([ada, ben], rated=True)
    cem.open(rated=True)
    assert {refusal(mark(ben)), refusal(mark(cem))} == {(409, "people_only")}
    assert (
        "You sit at a rated table"
        in signed_in(ben).post("/preferences/", {"time_zone": "UTC", "is_bot": "on"}).text
    )
    change(ben, is_bot=True)
    assert (ada.view(lose(game, ada))["void"]["code"], Rating.objects.count()) == ("bot", 0)
    change(ben, is_bot=False)
    assert User.objects.get(username="ben").bot_since is None


def race(people, *bots, **terms):
    """A has just laid a card that B and C can blitz."""
    for bot in bots:
        ok(mark(bot))
    game = start_mad(people[:3], clock={"guard": GUARD}, **terms)
    ok(people[0].move(game, play("red-5")))
    return game


def test_a_bot_blitzes_when_a_computer_player_would(people, time):
    cem = people[2]
    game = race(people, cem)
    early = cem.move(game, BLITZ, "once")
    wait = time.until(early.json()["retry_at"])
    assert refusal(early) == (429, "too_early")
    assert 0.55 * GUARD <= wait <= min(0.95 * GUARD, int(early["Retry-After"]))
    time.run(wait - 0.01)
    assert refusal(cem.move(game, BLITZ, "once")) == (429, "too_early")
    time.run(0.01)
    ok(cem.move(game, BLITZ, "once"))


@pytest.mark.parametrize("bots", [(1,), (0, 1, 2)])
def test_people_and_tables_of_bots_wait_for_nothing(people, bots):
    ok(people[2].move(race(people, *(people[each] for each in bots)), BLITZ))


def test_a_bots_order_is_no_quicker(people, time):
    cem = people[2]
    ok(cem.put("me/orders/", {"blitz_identical": True}))
    game = race(people, cem, pace="correspondence")
    seq = cem.view(game)["seq"]
    time.run(time.until(cem.move(game, BLITZ).json()["retry_at"]) - 0.01)
    assert types(cem.events(game, seq)) == []
    time.run(GUARD)
    assert cem.events(game, seq)[0]["prepared"] == "order"


def test_a_bot_leaves_a_person_as_long_to_call_as_a_computer_player_does(people, time):
    ada, _, cem, _ = people
    ok(mark(cem))
    game = start_game(people[:3], POSITION, variant="mad", clock={"guard": GUARD})
    time.run(3)
    ok(ada.move(game, play("red-1")))
    for _ in range(3):
        time.run(GUARD / 2)
        early = cem.move(game, CATCH)
        assert refusal(early) == (429, "too_early")
    time.run(time.until(early.json()["retry_at"]))
    ok(cem.move(game, CATCH))


def test_a_socket_outlasts_an_early_blitz(site):
    ada, bot = site.player(), site.player(is_bot=True)
    game = site.start_game(ada, bot, variant="mad", clock={"guard": 600, "answer": 600})["id"]
    site.arrange(game, for_seats(MAD, 2))
    at = ada.move(ada.view(game), play("red-5")).json()["at"]
    socket = bot.socket(f"games/{game}/")
    for _ in range(2):
        socket.send(type="move", move=BLITZ | {"at": at})
        assert '"too_early"' in json.dumps(socket.until("problem", "accepted", "end"))
