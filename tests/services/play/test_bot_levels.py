"""Choosing a computer player's level, and what the strong one keeps between its decisions."""

import msgspec
import pytest

from games import bots
from games.models import Game, Move, Seat
from games.services import access, packs
from games.services.play import computers
from games.services.play.catching_up import catch_up
from games.services.play.play import Play
from games.services.timing import arrivals
from tests.support.local import ok, start_game


def levels(view):
    return [seat["level"] for seat in view["seats"]]


def test_a_table_has_easy_computer_players_unless_it_asks_for_strong_ones(people):
    assert levels(people[0].open(seats=3, bots=1)) == [None, None, "easy"]
    assert levels(people[0].open(seats=4, bots=2, bot_level="strong")) == [None, None, "strong", "strong"]


def test_one_more_plays_like_the_last_unless_a_level_is_named(people):
    ada = people[0]
    game = ada.open(variant="mad", seats=6)["id"]
    for body in ({}, {"level": "strong"}, {}, {"level": "easy"}):
        view = ok(ada.post(f"games/{game}/bots/", body))
    assert levels(view) == [None, None, "easy", "strong", "strong", "easy"]


def test_an_unknown_level_is_refused_with_the_known_ones(people):
    ada = people[0]
    game = ada.open()["id"]
    for path, field in (("games/", "bot_level"), (f"games/{game}/bots/", "level")):
        response = ada.post(path, {field: "hard"})
        assert response.status_code == 400
        assert "easy, strong" in response.json()["text"]
        assert response.json()["field"] == field
    assert (Game.objects.count(), Seat.objects.count()) == (1, 1)


def left_to_themselves(ada, variant="mad", level="strong"):
    game = start_game([ada], bots=3, bot_level=level, variant=variant, clock={"guard": 0})
    ok(ada.act(game, "resign"))
    return Game.objects.get(pk=game)


@pytest.mark.parametrize("variant", ["mad", "shithead"])
def test_the_stored_memory_is_that_of_the_events_which_the_seat_saw(people, time, caplog, variant):
    game = left_to_themselves(people[0], variant)
    for _ in range(3):
        time.run(0)
    for seat in game.seats.exclude(bot_name=""):
        memory = bots.recall(game.rules)
        for move in game.moves.filter(seq__lte=seat.bot_memory["seq"]):
            for event in move.seen_by(seat.letter):
                memory.note(event, seat.letter)
        assert bots.recall(game.rules, seat.bot_memory["memory"]) == memory
        assert "bot_memory" not in msgspec.json.encode(people[0].view(game.pk)).decode()
    assert "The computer player" not in caplog.text


def test_a_decision_reads_a_bounded_number_of_moves(people, time, monkeypatch):
    game = left_to_themselves(people[0], "shithead", level="easy")
    time.run(0)
    assert not game.seats.exclude(bot_memory=None).exists()
    game.seats.update(bot_level="strong")
    game.refresh_from_db()
    read, seen_by = [], Move.seen_by
    batches, moves = [], packs.moves

    def noting(*args, **kwargs):
        batches.append(moves(*args, **kwargs))
        return batches[-1]

    monkeypatch.setattr(computers, "LOOK_BACK", 10)
    monkeypatch.setattr(packs, "moves", noting)
    monkeypatch.setattr(
        Move, "seen_by", lambda move, seat: read.append((seat, move.seq)) or seen_by(move, seat)
    )
    time.run(0)
    assert min(seq for _, seq in read) == game.seq - 9
    assert len(read) == len(set(read))
    assert max(map(len, batches)) == 10


def test_computer_players_that_only_think_let_go_of_the_lock_when_a_move_waits(people, time, monkeypatch):
    game = Game.objects.get(pk=start_game([people[0]], bots=3, variant="mad", clock={"guard": 60}))
    thought = []
    monkeypatch.setattr(computers, "decide", lambda game, seat, *rest: thought.append(seat.letter))
    monkeypatch.setattr(Play, "review", lambda play: None)
    play = Play(access.load(game.pk))
    play.timers.planned, play.timers.deadlines = dict.fromkeys("BCD", play.now), {}
    with arrivals.waiting(game.pk + 1):
        catch_up(play, with_bots=True)
    assert thought == ["B"]
    catch_up(play, with_bots=True)
    assert thought == ["B", "C", "D"]
