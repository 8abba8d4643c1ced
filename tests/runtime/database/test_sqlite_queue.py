"""The queue in which one process's writers wait for SQLite."""

import sqlite3
from unittest.mock import Mock

import pytest

from madsite.runtime import priority
from madsite.runtime.database.sqlite import base


@pytest.fixture
def writer(tmp_path):
    path = tmp_path / "queue.sqlite3"
    connection = sqlite3.connect(path, isolation_level=None, factory=base._Connection)
    cursor = connection.cursor(base._Cursor)
    cursor.execute("CREATE TABLE cards (name TEXT UNIQUE)")
    yield cursor, base._queues[str(path)].turn
    connection.close()


@pytest.mark.parametrize("end", ["commit", "rollback", "close"])
def test_a_transaction_keeps_its_turn_until_it_ends(writer, end):
    cursor, queue = writer
    cursor.execute("BEGIN IMMEDIATE")
    cursor.execute("INSERT INTO cards VALUES (%s)", ["ba"])
    assert queue.locked()
    getattr(cursor.connection, end)()
    assert not queue.locked()


def test_a_lone_statement_passes_the_turn_on_even_if_it_fails(writer):
    cursor, queue = writer
    cursor.execute("INSERT INTO cards VALUES ('ba')")
    assert not queue.locked()
    with pytest.raises(sqlite3.IntegrityError):
        cursor.execute("INSERT INTO cards VALUES ('ba')")
    assert not queue.locked()


def test_a_turn_that_is_never_passed_on_stops_nobody(writer, monkeypatch):
    cursor, queue = writer
    monkeypatch.setattr(base, "LONGEST_WAIT", 0.01)
    with queue:
        cursor.execute("INSERT INTO cards VALUES ('ba')")
        assert queue.locked()
    assert cursor.execute("SELECT name FROM cards").fetchall() == [("ba",)]


def test_a_writer_that_has_left_the_queue_does_not_queue_again_for_each_statement(writer, monkeypatch):
    cursor, _queue = writer
    taken = Mock(**{"acquire.return_value": False})
    monkeypatch.setattr(cursor.connection, "_queue", base._Queue(taken, taken))
    cursor.execute("BEGIN IMMEDIATE")
    for name in ("ba", "mib"):
        cursor.execute("INSERT INTO cards VALUES (%s)", [name])
    cursor.connection.commit()
    assert taken.acquire.call_count == 1


@pytest.mark.parametrize("is_first", [True, False])
def test_only_the_thread_of_live_games_passes_the_others_in_the_queue(writer, monkeypatch, is_first):
    cursor, turn = writer
    monkeypatch.setattr(base, "LONGEST_WAIT", 0.01)
    monkeypatch.setattr(priority._job, "writes_first", is_first)
    with cursor.connection._queue.place:
        cursor.execute("BEGIN IMMEDIATE")
        assert turn.locked() == is_first
        cursor.connection.commit()
    assert not turn.locked()
