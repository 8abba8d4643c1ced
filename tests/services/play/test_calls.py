"""Calling "MAD!" and catching, with the site's clocks, orders and computer players."""

from tests.support.local import ok, play, refusal, start_game, types

CALL, CATCH = {"type": "call"}, {"type": "catch", "target": "A"}
POSITION = {
    "options": {"call_last_card": True},
    "hands": {"A": "red-1 blue-1", "B": "red-2 blue-2 green-2", "C": "red-4 blue-4 green-4"},
    "pile": "red-3",
    "stock": "yellow-5 " * 20,
}


def test_a_call_spoils_nobody_s_move_and_starts_no_clock(people, time):
    ada, ben, cem, _ = people
    game = start_game(people[:3], POSITION, variant="mad")
    at = ok(ada.move(game, play("red-1")))["at"]
    time.run(1.5)
    time.run(10)
    assert time.left(ok(ada.move(game, CALL))) == {"B": 30}
    assert refusal(cem.move(game, CATCH | {"at": at}))[1] == "nobody_to_catch"
    ok(ben.move(game, play("red-2") | {"at": at}))


def test_another_player_s_card_spoils_neither_call_nor_catch(people, time):
    ada, ben, cem, _ = people
    for player, move in ((ada, CALL), (cem, CATCH)):
        game = start_game(people[:3], POSITION, variant="mad")
        at = ok(ada.move(game, play("red-1")))["at"]
        time.run(1.5)
        ok(ben.move(game, play("red-2")))
        ok(player.move(game, move | {"at": at}))


def test_a_catch_that_comes_first_beats_the_call_and_the_next_card(people, time):
    ada, ben, cem, _ = people
    game = start_game(people[:3], POSITION, variant="mad")
    at = ok(ada.move(game, play("red-1")))["at"]
    time.run(1.5)
    ok(cem.move(game, CATCH))
    assert refusal(ada.move(game, CALL | {"at": at}))[1] == "nothing_to_call"
    assert refusal(ben.move(game, play("red-2") | {"at": at}))[1] == "too_late"
    assert [entry["text"] for entry in ada.view(game)["table"]["forecast"]] == ["You draw 2"]
    time.run(10)
    assert time.left(ben.view(game)) == {"B": 40}


def test_a_computer_player_leaves_a_person_two_seconds_to_call(people, time, monkeypatch):
    monkeypatch.setattr("games.bots.calling.NOTICES", 1)
    ada = people[0]
    game = start_game([ada], POSITION, variant="mad", bots=2)
    time.run(3)  # They let the deal be watched.
    seq = ok(ada.move(game, play("red-1")))["seq"]
    time.run(1.5)
    time.run(0.7)
    assert "caught" not in types(ada.events(game, seq))
    time.run(1)
    assert "caught" in types(ada.events(game, seq))


def test_a_standing_order_catches_and_keeps_the_move_that_was_handed_in(people, time):
    ada, ben, _, _ = people
    game = start_game(people[:3], POSITION, variant="mad", pace="correspondence")
    ok(ben.put(f"games/{game}/orders/", {"catch": True}))
    ok(ben.put(f"games/{game}/ahead/", {"play": play("red-2")}))
    seq = ok(ada.move(game, play("red-1")))["seq"]
    time.run(10)
    time.run(10)
    ok(ada.move(game, {"type": "pass"}))
    time.run(10)
    time.run(15)
    assert [each for each in types(ada.events(game, seq)) if each in ("caught", "laid")] == ["caught", "laid"]
