"""Each check must be able to fail. A sound ledger is made with the engine alone, and then doctored."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import msgspec
import pytest

from games import bots, engine
from tools.drills import checks
from tools.drills.ledger import Attempt, Ledger, Receipt, StoredGame, StoredMove

SECRET = "5e" * 32
MONDAY = datetime(2026, 1, 5, 12, tzinfo=UTC)
CLOCK = {"guard": 1, "answer": 5, "turn": 20}


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def play():
    """A game of MAD in which seat C never moves."""
    variant, dice = engine.PRESETS["mad-starter"].with_options(max_turns=60), Random(1)
    table, events = engine.start(variant, 3, SECRET, weekday=engine.WEEKDAYS[0])
    moves = [StoredMove(1, MONDAY, "deal", "", "", None, plain(events))]
    while waiting := table.waiting():
        seat, key, sent, cause = min(waiting.seats, default=""), "", None, "clock"
        if not seat:
            seconds, events = CLOCK["guard"], table.close_window() or [engine.Event("window_closed")]
        elif seat == "C":
            seconds, events = CLOCK["answer" if waiting.kind == "window" else "turn"], table.time_out(seat)
        else:
            move = bots.decide(table.view(seat), dice)
            key, sent, cause = f"key{len(moves)}", move | {"at": str(table.moment)}, "player"
            seconds, events = 0, table.apply(seat, move)
        time = moves[-1].time + timedelta(seconds=seconds)
        moves.append(StoredMove(len(moves) + 1, time, cause, seat, key, sent, plain(events)))
    return StoredGame(7, len(moves), 3, CLOCK, "UTC", plain(table.snapshot()), table.result.as_json(), moves)


def record_of(game):
    keys = ("seq", "time", "cause", "seat", "events")
    return msgspec.json.encode(
        {"kind": "madsite record", "format": 1, "id": game.id, "url": "", "result": game.result}
        | {"variant": game.snapshot["variant"], "secret": SECRET, "secret_hash": engine.secret_hash(SECRET)}
        | {"seats": [{"seat": seat, "name": seat, "bot": False} for seat in "ABC"]}
        | {"moves": [{key: getattr(move, key) for key in keys} for move in game.moves]}
    )


@pytest.fixture
def ledger():
    game = play()
    game.record = record_of(game)
    sent = [move for move in game.moves if move.sent]
    attempts = [Attempt(7, move.seat, move.key, dict(move.sent), answers=[move.seq]) for move in sent]
    attempts.append(Attempt(7, "A", "late", {"type": "draw", "at": "0"}, answers=["too_late"]))
    view = {"seq": game.seq, "hand": ["red-1"], "now": "early", "seats": [{"seat": "A", "online": True}]}
    receipt = Receipt(7, "token", "A", [(move.seq, plain(move.events)) for move in game.moves], view)
    receipt.true_events = [event for move in game.moves for event in move.events]
    receipt.true_view = view | {"now": "late", "seats": [{"seat": "A", "online": False}]}
    return Ledger(attempts, [receipt], {7: engine.secret_hash(SECRET)}, {7: game})


@pytest.fixture
def game(ledger):
    return ledger.games[7]


def first(game, kind):
    return next(move for move in game.moves if getattr(move, kind))


def finds(ledger, words):
    found = checks.faults(ledger)
    return any(words in fault for fault in found) or pytest.fail(f"No {words!r} in {found}")


def test_a_sound_ledger_has_no_fault(ledger):
    assert checks.faults(ledger) == []


def test_a_lost_move(ledger):
    ledger.attempts.append(Attempt(7, "A", "gone", {"type": "draw", "at": "3"}, answers=[4]))
    assert finds(ledger, "was acknowledged, and is lost")


def test_a_doubled_move(ledger, game):
    game.moves.append(replace(first(game, "sent"), seq=game.seq + 1))
    assert finds(ledger, "is doubled")


def test_a_move_that_nobody_sent(ledger):
    del ledger.attempts[0]
    assert finds(ledger, "who never sent it")


def test_a_move_stored_with_another_body(ledger):
    ledger.attempts[0].body["at"] = "99"
    assert finds(ledger, "is stored as")


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ([], "was never answered"),
        (["too_late"], "was refused with too_late, yet is stored"),
        ([50, "too_late"], "was answered with [50, 'too_late']"),
        ([1], "was answered with [1]"),
    ],
)
def test_answers_that_do_not_fit_a_stored_move(ledger, answers, words):
    ledger.attempts[0].answers = answers
    assert finds(ledger, words)


def test_a_gap(ledger, game):
    del game.moves[4]
    assert finds(ledger, "the database has move 6 where move 5 belongs")


def test_a_game_that_is_ahead_of_its_moves(ledger, game):
    game.seq += 1
    assert finds(ledger, f"the database has no move where move {game.seq} belongs")


@pytest.mark.parametrize("kind", ["is_time_out", "is_close"])
def test_a_step_of_the_clock_stored_twice(ledger, game, kind):
    move = first(game, kind)
    game.moves.insert(move.seq, replace(move, seq=move.seq + 1))
    assert finds(ledger, f"the rules refuse move {move.seq + 1}")


@pytest.mark.parametrize(("kind", "words"), [("is_time_out", "times C out"), ("is_close", "closes a window")])
def test_a_task_that_hits_the_next_clock_too(ledger, game, kind, words):
    """The rules allow such a step. Only its time is wrong."""
    steps = [move for move in game.moves if getattr(move, kind)]
    steps[1].time = steps[0].time
    assert finds(ledger, f"move {steps[1].seq} {words}")


def test_a_window_closed_on_a_seat_that_it_waits_for(ledger, game):
    move = next(m for m in game.moves if m.is_time_out and m.events[0]["public"]["during"] == "window")
    move.seat, move.events = "", [{"type": "window_closed"}]
    assert finds(ledger, "closes a window that waits for C")


def test_events_that_do_not_follow_from_their_move(ledger, game):
    first(game, "sent").events.append({"type": "turned"})
    assert finds(ledger, "has other events than the rules give")


def test_a_snapshot_that_does_not_follow_from_the_moves(ledger, game):
    game.snapshot["state"]["stock"].pop()
    assert finds(ledger, "don't lead to its snapshot")


@pytest.mark.parametrize(
    ("result", "words"), [(None, "hasn't ended"), ({"ending": "abandoned"}, "ended as abandoned")]
)
def test_a_game_with_no_proper_end(ledger, game, result, words):
    game.result = result
    assert finds(ledger, words)


def test_a_game_that_is_gone(ledger):
    ledger.games.clear()
    assert finds(ledger, "was dealt, and is gone")


def test_a_record_with_another_secret_than_was_promised(ledger):
    ledger.hashes[7] = "0" * 64
    assert finds(ledger, "its record fails. The secret's hash")


def test_a_record_that_is_none(ledger, game):
    game.record = b'{"code": "server_error"}'
    assert finds(ledger, "its record fails. It is JSON, but no record")


@pytest.mark.parametrize(
    ("doctor", "words"),
    [
        (lambda moves: moves.pop(2), "A got move 4 where move 3 belongs"),
        (lambda moves: moves.insert(2, moves[1]), "A got move 2 where move 3 belongs"),
        (lambda moves: moves.insert(1, moves.pop(2)), "A got move 3 where move 2 belongs"),
        (lambda moves: moves.pop(), "A got no move where"),
        (lambda moves: moves[3][1].pop(), "A got other events"),
    ],
    ids=["missed", "twice", "out of order", "behind", "other events"],
)
def test_a_client_that_did_not_get_each_move_once(ledger, doctor, words):
    doctor(ledger.receipts[0].moves)
    assert finds(ledger, words)


def test_a_client_with_an_old_view(ledger):
    ledger.receipts[0].view["hand"] = []
    assert finds(ledger, "differs from the server's in hand")
