import random

import pytest

from games.bots import random_move
from games.services.views import history
from tests.support.local import ok, play, refusal, start_game, start_shithead, stored, types


@pytest.fixture
def game(people):
    return start_shithead(people[:3])


def test_a_move_answers_the_new_view_and_takes_one_seq(people, game):
    ada, ben, _, _ = people
    before = ada.view(game)
    after = ok(ada.move(game, play("9")))
    assert (after["seq"], after["hand"], after["table"]["pile"]) == (
        before["seq"] + 1,
        ["3", "5", "8"],
        ["5", "9"],
    )
    assert after["at"] != before["at"]
    own, others = ada.events(game, before["seq"]), ben.events(game, before["seq"])
    assert types(own) == types(others) == ["played", "drew"]
    assert {event["seq"] for event in own + others} == {after["seq"]}
    assert own[1]["cards"] == ["8"]
    assert "cards" not in others[1]
    assert "ada" in others[0]["text"]


@pytest.mark.parametrize(
    ("who", "move", "expected"),
    [
        (0, play("3"), (422, "does_not_fit")),
        (0, play("10"), (422, "card_not_held")),
        (0, play("9", colour="red"), (422, "unexpected_key")),
        (1, play("6"), (422, "not_your_turn")),
        (3, play("9"), (403, "not_seated")),
        (1, play("9", seat="A"), (400, "unknown_key")),
        (0, {"type": "cheat"}, (400, "unknown_type")),
        (0, {"type": "play", "cards": "9"}, (400, "bad_type")),
        (0, play("9\0"), (400, "bad_type")),
        (0, play("9", at="0"), (409, "too_late")),
        (0, play("9", at=None), (400, "missing_at")),
        (0, play("9", at=1), (400, "missing_at")),
    ],
)
def test_a_refused_move_changes_nothing(people, game, who, move, expected):
    before = stored(game)
    assert refusal(people[who].move(game, move, key="k")) == expected
    assert stored(game) == before


@pytest.mark.parametrize("body", ["[]", "null", "7", '"draw"', '["at"]'])
def test_what_is_no_object_is_no_move(people, game, body):
    assert refusal(people[0].act(game, "moves", body)) == (400, "not_a_move")


def test_no_move_before_the_start(people):
    game = people[0].open()["id"]
    assert refusal(people[0].move(game, play("9", at="0"))) == (409, "not_started")


def test_a_key_makes_a_repeat_a_success_even_after_others_have_moved(people, game):
    ada, ben, _, _ = people
    move = play("5", at=ada.view(game)["at"])
    ok(ada.move(game, move, key="first"))
    ok(ben.move(game, play("6"), key="first"))
    before = stored(game)
    assert ok(ada.move(game, move, key="first"))["table"]["pile"] == ["5", "5", "6"]
    assert refusal(ada.move(game, move | {"cards": ["9"]}, key="first")) == (422, "key_reused")
    assert refusal(ada.move(game, move)) == (409, "too_late")
    assert stored(game) == before


def test_a_refused_move_does_not_use_up_its_key(people, game):
    assert people[0].move(game, play("3"), key="k").status_code == 422
    assert people[0].move(game, play("9"), key="k").status_code == 200


@pytest.mark.parametrize("key", ["k" * 201, "schlüssel"])
def test_a_bad_key_is_refused(people, game, key):
    assert refusal(people[0].move(game, play("9"), key=key)) == (400, "bad_request")


def test_events_come_in_pages(people, game, monkeypatch):
    ada = people[0]
    ada.move(game, play("9"))
    monkeypatch.setattr(history, "MOST_MOVES", 2)
    pages = [ok(ada.get(f"games/{game}/events/?after={after}")) for after in (0, 2, 3, 99)]
    assert [(page["seq"], page["more"]) for page in pages] == [(2, True), (3, False), (3, False), (3, False)]
    assert [{event["seq"] for event in page["events"]} for page in pages] == [{1, 2}, {3}, set(), set()]


@pytest.mark.parametrize("after", ["-1", "x", "1.5", "9" * 5000], ids=lambda after: after[:4])
def test_a_bad_after_is_refused(people, game, after):
    assert refusal(people[0].get(f"games/{game}/events/?after={after}")) == (400, "bad_request")


@pytest.mark.parametrize("variant", ["shithead", "mad-starter", "mad"])
def test_a_client_with_no_rules_plays_to_the_end(people, time, variant):
    ada = people[0]
    game = start_game([ada], bots=2, variant=variant, clock={"guard": 0})
    while (view := ada.view(game))["status"] == "running":
        if "A" in view["table"]["asked"]:
            ok(ada.move(game, random_move(view, random) | {"at": view["at"]}))
        time.run(0.001)
    assert sorted(view["result"]["places"]) == ["A", "B", "C"]
    events = [
        event for after in range(0, view["seq"], history.MOST_MOVES) for event in ada.events(game, after)
    ]
    assert list(dict.fromkeys(event["seq"] for event in events)) == list(range(1, view["seq"] + 1))
    assert "timed_out" not in types(events)
    assert events[-1]["type"] == "ended"
