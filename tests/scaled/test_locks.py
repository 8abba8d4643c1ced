"""What SQLite's one write lock keeps apart, and PostgreSQL doesn't by itself."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from uuid import uuid4

import pytest
from django.db import connection, connections, transaction

from accounts.models import User
from games import tasks
from games.community.club import blocks, invitations, rematch
from games.community.club.models import Rating
from games.community.notices.sending import subscriptions
from games.models import Game, Home, Outage, Uptime, Variant
from games.problems import Problem
from games.services import access, variants
from games.services.correspondence import preferences, time_off
from games.services.lobby import latecomers, seating
from games.services.play import moves, waking
from games.services.play.catching_up import catch_up
from games.services.play.play import Play
from games.services.timing import downtime
from games.services.timing.uptime import UptimeKeeper
from games.workshop import allowance, removal, revisions
from games.workshop.trials import queue
from madsite.runtime.database.postgres import hangs
from tests.community.notices.push_service import Browser
from tests.support.local import begin, start_game, start_mad, types
from tests.support.site import PATIENCE, eventually
from tests.support.variants import players_variant

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def users(people):
    return [each.user for each in people]


@contextmanager
def other_connection():
    """Gives a function that starts a call there, and returns its future."""
    with ThreadPoolExecutor(1) as thread:
        try:
            yield thread.submit
        finally:
            thread.submit(lambda: connection.close())


def somebody_waits():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))")
        return cursor.fetchone()


def overlap(first, second):
    """`second` gets as far as it can before `first` is committed. Returns or raises as `second` does."""
    with other_connection() as start:
        with transaction.atomic():
            first()
            outcome = start(second)
            eventually(lambda: outcome.done() or somebody_waits())
        return outcome.result(PATIENCE)


def refusal_of_second(first, second):
    with pytest.raises(Problem) as problem:
        overlap(first, second)
    return problem.value.code


def test_the_limit_of_open_tables(users, settings):
    settings.MAX_OPEN_GAMES = 1
    open_one = partial(seating.create_game, users[0])
    assert refusal_of_second(open_one, open_one) == "too_many_tables"


def test_the_limit_of_unfinished_games(users, settings):
    settings.MAX_UNFINISHED_GAMES = 1
    joins = [partial(seating.join, users[0], seating.create_game(host).pk) for host in users[1:3]]
    assert refusal_of_second(*joins) == "too_many_games"


def test_two_latecomers_for_one_seat(users):
    game = seating.create_game(users[0], seats=2, bots=1)
    both = [partial(latecomers.take_seat, user, game.pk, "B", game.invite_code) for user in users[1:3]]
    assert refusal_of_second(*both) == "no_seat_to_take"
    assert game.seats.get(letter="B").user == users[1]


def test_a_computer_s_move_that_waits_behind_a_latecomer_is_dropped(people, users, time):
    game_id = start_mad(people[:1], bots=1, turn="B")
    time.skip(5)
    take = partial(latecomers.take_seat, users[1], game_id, "B", access.load(game_id).invite_code)
    overlap(take, partial(waking.wake, game_id))
    assert types(people[0].events(game_id))[-1] == "took_over"


def test_the_limit_of_blocks(users, monkeypatch):
    monkeypatch.setattr(blocks, "MOST_BLOCKS", 1)
    both = [partial(blocks.block, users[0], name) for name in ("ben", "cem")]
    assert refusal_of_second(*both) == "too_many_blocks"


def test_the_limit_of_invitations(users, monkeypatch):
    monkeypatch.setattr(invitations, "MOST_SENT", 1)
    both = [partial(invitations.invite, users[0], seating.create_game(users[0]).pk, "ben") for _ in range(2)]
    assert refusal_of_second(*both) == "too_many_invitations"


def test_the_limit_of_browsers(users, monkeypatch):
    monkeypatch.setattr(subscriptions, "MOST_SUBSCRIPTIONS", 1)
    both = [partial(subscriptions.subscribe, users[0], **Browser(number).fields) for number in range(2)]
    assert refusal_of_second(*both) == "bad_request"


def test_the_limit_of_trials(users, monkeypatch):
    monkeypatch.setattr(queue, "LONGEST_QUEUE", 1)
    both = [partial(queue.enqueue, users[0], variant, 2, 1) for variant in variants.listed()[:2]]
    assert refusal_of_second(*both) == "trials_busy"


def test_the_limit_of_a_players_variants(users, monkeypatch):
    monkeypatch.setattr(allowance, "MOST_VARIANTS", 1)
    source = Variant.objects.get(name="mad")
    create = partial(revisions.create, users[0], Home.PLAYER, revisions.copy_of(source, Home.PLAYER), source)
    assert refusal_of_second(create, create) == "too_many_variants"


def test_no_table_is_opened_with_a_variant_that_is_just_being_removed(users):
    variant = players_variant(users[0])
    opening = partial(seating.create_game, users[1], variant=variant.name)
    assert refusal_of_second(partial(removal.remove, variant), opening) == "bad_request"


def test_two_new_variants_of_one_name(users):
    source = Variant.objects.get(name="mad")
    edition = revisions.copy_of(source, Home.SITE).with_rules(name="ours")
    create = partial(revisions.create, users[0], Home.SITE, edition, source, uuid4())
    assert refusal_of_second(create, create) == "name_taken"


def test_two_rated_games_of_the_same_players_both_count(people, users):
    games = [begin(start_game(pair, rated=True)) for pair in (people[:2], people[1::-1])]
    overlap(*[partial(moves.resign, users[0], game) for game in games])
    assert [rating.games for rating in Rating.objects.all()] == [2, 2]


def test_rematches_from_two_games_of_a_series_meet_at_one_table(people, users):
    ada, ben, _, _ = users
    first = start_game(people[:2])
    moves.resign(ada, first)
    second = [rematch.ask(user, first) for user in (ada, ben)][-1].pk
    moves.resign(ada, second)
    third = overlap(partial(rematch.ask, ada, first), partial(rematch.ask, ben, second))
    assert (third.status, third.number, Game.objects.count()) == ("running", 3, 3)


def test_a_vacation_begins_while_a_move_writes_the_player_a_notice(people, users):
    game = start_mad(people[:2], pace="correspondence")
    overlap(partial(moves.resign, users[1], game), partial(time_off.start_vacation, users[0], 3))
    assert users[0].vacation_until
    assert users[0].notices.filter(topic="over")


def test_a_player_is_marked_as_a_bot_while_their_vacation_begins(people, users):
    start_mad(people[:2], pace="correspondence")
    account = User.objects.filter(pk=users[0].pk)
    with other_connection() as start:
        with transaction.atomic():
            # A vacation locks the account, and then its games.
            marking = start(preferences.change, account.select_for_update(no_key=True).get(), is_bot=True)
            eventually(somebody_waits)
            time_off.start_vacation(users[0], 3)
        marking.result(PATIENCE)
    assert account.filter(is_bot=True, vacation_until__isnull=False)


def test_an_outage_that_two_notice_at_once_is_given_back_once(people, time):
    games = [start_mad(pair) for pair in (people[:2], people[2:])]
    downtime.resume()
    time.skip(3600)
    overlap(*[partial(waking.wake, game) for game in games])
    assert Outage.objects.count() == 1
    assert [time.left(people[0].view(games[0])), time.left(people[2].view(games[1]))] == [{"A": 40}] * 2


def test_a_move_does_not_wait_for_another_that_renews_the_uptime(people, users, time):
    game = start_mad(people[:2])
    downtime.resume()
    time.skip(1)
    with other_connection() as start, transaction.atomic():
        downtime.renew()
        assert Uptime.objects.get().time == time.now
        assert start(moves.resign, users[0], game).result(PATIENCE).status == "finished"


def test_the_sweep_passes_over_a_game_that_stays_locked(people, time):
    held = start_mad(people[:2])
    time.skip(1)
    other = start_mad(people[2:])
    time.skip(40)
    with other_connection() as start, transaction.atomic():
        access.load(held, lock=True)
        start(tasks.sweep).result(PATIENCE)
    assert "timed_out" in types(people[2].events(other))
    assert "timed_out" not in types(people[0].events(held))
    time.run(1)
    assert "timed_out" in types(people[0].events(held))


def test_a_web_process_tries_the_disk_when_another_has_fallen_silent(db, time, monkeypatch):
    """The uptime's own row fits on a full disk."""
    tried = []
    monkeypatch.setattr(
        type(connections["default"]), "try_writing", lambda database, size: tried.append(size)
    )
    monkeypatch.setattr(hangs, "report_alive", lambda database: None)
    for seconds, trials in ((0, 0), (2, 1)):
        monkeypatch.setattr(hangs, "longest_wait", lambda silent_for, s=seconds: timedelta(seconds=s))
        UptimeKeeper()._renew_on_postgres(connections["default"])
        assert len(tried) == trials


def test_a_time_out_leaves_the_game_to_a_move_that_has_waited_for_it_since_before(people, time):
    game = start_mad(people[:2])
    time.skip(40.00001)
    with other_connection() as start, transaction.atomic():
        play = Play(access.load(game, lock=True))
        start(transaction.atomic(lambda: access.load(game, lock=True)))
        eventually(somebody_waits)
        catch_up(play)
        play.save()
    assert "timed_out" not in types(people[0].events(game))
