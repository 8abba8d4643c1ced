"""Completing four of a kind out of turn, with the site's clocks, orders and computer players."""

from tests.support.local import ok, play, refusal, start_game, types
from tests.support.usual_positions import SHITHEAD, for_seats

FOURTH = play("5", "5", verb="blitz")


def start(players, *, bots=0, pace="live", third="5 5 9"):
    """Once A has laid its 5, B is next and C can complete the row."""
    position = for_seats(SHITHEAD, 3, hands={"C": third}, options={"complete_four": True})
    return start_game(players, position, bots=bots, pace=pace)


def test_the_guard_holds_the_next_seat_back_and_its_clock_starts_afterwards(people, time):
    ada, ben, _, _ = people
    game = start(people[:3])
    view = ok(ada.move(game, play("5")))
    assert (view["table"]["phase"], view["waiting_for"]) == ("window", [])
    assert refusal(ben.move(game, play("6")))[1] == "window_open"
    time.run(1.5)
    assert time.left(ben.view(game)) == {"B": 40}
    ok(ben.move(game, play("6") | {"at": view["at"]}))


def test_a_late_blitz_takes_the_turn_from_a_seat_that_hesitates(people, time):
    ada, ben, cem, _ = people
    game = start(people[:3])
    at = ok(ada.move(game, play("5")))["at"]
    time.run(20)
    assert time.left(ok(cem.move(game, FOURTH | {"at": at}))) == {"C": 40}
    assert refusal(ben.move(game, play("6") | {"at": at})) == (409, "too_late")


def test_the_seat_on_turn_still_times_out(people, time):
    ada = people[0]
    game = start(people[:3])
    seq = ok(ada.move(game, play("5")))["seq"]
    time.run(1.5)
    time.run(40)
    assert types(ada.events(game, seq)) == ["window_closed", "timed_out", "played", "drew"]


def test_a_computer_player_completes_four_within_the_guard(people, time):
    ada = people[0]
    game = start(people[:2], bots=1)
    seq = ok(ada.move(game, play("5")))["seq"]
    time.run(0.8)
    assert ada.events(game, seq) == []
    time.run(0.65)
    laid = ada.events(game, seq)[0]
    assert (laid["seat"], laid["cards"], laid["blitz"]) == ("C", ["5", "5"], True)


def test_nothing_tells_whether_a_computer_player_can(people):
    games = [start(people[:2], bots=1, third=third) for third in ("5 5 9", "6 6 9")]
    able, unable = (
        ok(people[0].move(game, play("5"))) | dict.fromkeys(("id", "url", "late_invite", "secret_hash"))
        for game in games
    )
    assert able == unable


def test_a_standing_order_blitzes_before_a_turn_that_was_handed_in(people, time):
    ada, ben, cem, _ = people
    game = start(people[:3], pace="correspondence")
    ok(cem.put(f"games/{game}/orders/", {"blitz_identical": True}))
    ok(ben.put(f"games/{game}/ahead/", {"play": play("6")}))
    seq = ok(ada.move(game, play("5")))["seq"]
    time.run(9.9)
    assert types(ada.events(game, seq)) == ["played", "burned", "drew"]
    assert ben.view(game)["ahead"]["play"] == play("6")


def test_without_an_order_the_turn_that_was_handed_in_follows_the_window(people, time):
    ada, ben, _, _ = people
    game = start(people[:3], pace="correspondence")
    ok(ben.put(f"games/{game}/ahead/", {"play": play("6")}))
    ok(ada.move(game, play("5")))
    time.run(10)
    time.run(14)
    assert ada.view(game)["table"]["pile"] == ["5", "5", "6"]
