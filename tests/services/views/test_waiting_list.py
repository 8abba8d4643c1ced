"""The list that a socket keeps is the one that the route builds anew."""

from random import Random

from games.bots import random_move
from games.services.views import lists
from games.services.views.waiting import WaitingList
from games.services.views.waiting_changes import WaitingChanges
from tests.support.local import ok, start_game


def waits(entries):
    return {entry.id: (entry.deadline, entry.reason) for entry in entries}


def test_it_follows_several_games_through_their_moves(people, time):
    games = [
        start_game(people[:3], variant="mad", pace="correspondence", clock={"guard": 0}) for _ in range(3)
    ]
    user, kept, dice = people[0].user, WaitingList(), Random(1)
    known, changes, brief = kept.if_changed(user), 0, WaitingChanges()
    pieced = waits(brief.if_changed(user).games)
    for _ in range(30):
        time.skip(1)
        game_id = dice.choice(games)
        mover = people["ABC".index(people[0].view(game_id)["waiting_for"][0]["seat"])]
        ok(mover.move(game_id, random_move(mover.view(game_id), dice)))
        told, expected = kept.if_changed(user), lists.waiting_for(user)
        if changed := brief.if_changed(user, dice.choice([[], [game_id], games])):
            assert [*waits(changed.games), *changed.gone] == [game_id]
            pieced = {key: pieced[key] for key in pieced.keys() - changed.gone} | waits(changed.games)
        assert (pieced, bool(changed)) == (waits(expected), told is not None)
        if waits(expected) == waits(known):
            assert told is None
        else:
            assert sorted(told, key=lambda entry: entry.id) == sorted(expected, key=lambda entry: entry.id)
            assert list(waits(told).values()) == list(waits(expected).values())
            known, changes = told, changes + 1
    assert 5 < changes < 30


def test_only_the_games_that_a_message_names_are_read_until_the_next_review(people):
    user, brief = people[0].user, WaitingChanges()
    brief.if_changed(user)
    told, lost = start_game(people[:2]), start_game(people[:2])
    assert list(waits(brief.if_changed(user, [told]).games)) == [told]
    assert list(waits(brief.if_changed(user).games)) == [lost]
