"""The processes that deploy/ runs, and a second worker for the slow queue, on servers of their own."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime

import psycopg
import pytest
import redis

from games.services.timing import downtime
from tests.community.notices.mail_server import MailServer
from tests.support.local import play, types
from tests.support.site import Site, eventually, manage
from tests.support.usual_positions import MAD, for_seats
from tools.rig.servers import Postgres, Redis

COMMANDS = ["web", "web", "worker --queue clocks", "worker --queue slow", "worker --queue slow", "beat"]
BEFORE_A_REVIEW = 20
"""Seconds. After 30 a socket finds a move by itself, and at a live table sooner."""


class Deployed(Site):
    def __init__(self, folder, postgres, redis):
        self.postgres, self.redis, self.smtp = postgres, redis, MailServer()
        urls = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url, "MADSITE_SMTP_URL": self.smtp.url}
        super().__init__(folder, COMMANDS, **urls)

    def sql(self, statement, *values):
        with psycopg.connect(self.postgres.url) as database:
            cursor = database.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else None

    def game(self, **options):
        """Two players, each on another web process, and a game with the first on turn."""
        ada, ben = self.player(), self.player()
        game = self.start_game(ada, ben, variant="mad", **options)["id"]
        self.arrange(game, for_seats(MAD, 2))
        return ada, ben, game

    def is_well(self):
        answers = [self.http.get(f"{self.web(turn).url}/readyz").json() for turn in range(2)]
        return all(answer["status"] == "ok" for answer in answers)


@pytest.fixture(scope="module")
def _deployed(tmp_path_factory):
    with Postgres(durable=False) as postgres, Redis() as broker:
        site = Deployed(tmp_path_factory.mktemp("deployed"), postgres, broker)
        manage(site.data_dir, "migrate", **site.settings).check_returncode()
        site.smtp.start()
        try:
            yield site.start()
        finally:
            site.kill()
            site.smtp.stop()


@pytest.fixture
def site(_deployed):
    eventually(_deployed.is_well)
    yield _deployed
    _deployed.close_sockets()


@contextmanager
def down(server):
    server.stop()
    try:
        yield
    finally:
        server.start()


@contextmanager
def mail_hangs(site, players):
    """Each slow worker is in the middle of a mail. Gives the addresses that are due one."""
    addresses, callers = [], site.smtp.callers
    for _ in range(players):
        ada, _ben, _game = site.game(pace="correspondence")
        addresses.append(f"{ada.name}@example.org")
        site.sql("UPDATE accounts_user SET email = %s WHERE username = %s", addresses[-1], ada.name)
    site.sql(
        'INSERT INTO account_emailaddress (user_id, email, verified, "primary") '
        "SELECT id, email, true, true FROM accounts_user WHERE email = ANY(%s)",
        addresses,
    )
    site.sql("UPDATE games_seat SET seen = NULL")
    site.smtp.stalled = True
    try:
        make_notices_due(site)
        eventually(lambda: site.smtp.callers >= callers + 2)
        yield addresses
    finally:
        site.smtp.stalled = False


def make_notices_due(site):
    site.sql("UPDATE notices_notice SET due = created WHERE topic = 'waited' AND outcome = ''")


def has_timed_out(player, game):
    """Reading events applies no deadline, so only a task can have done it."""
    return "timed_out" in types(player.events(game))


def check_that_a_move_crosses_over(site):
    ada, ben, game = site.game(pace="correspondence")
    assert site.web(ada.turn) is not site.web(ben.turn)
    socket = ben.socket(f"games/{game}/")
    socket.until("view")
    seq = ada.move(ada.view(game), play("red-5")).raise_for_status().json()["seq"]
    socket.until("view", check=lambda message: message["seq"] >= seq, seconds=BEFORE_A_REVIEW)


def test_a_move_on_one_web_process_reaches_a_socket_on_the_other(site):
    check_that_a_move_crosses_over(site)


def test_hung_mail_and_a_trial_hold_up_no_deadline(site):
    site.sql(
        "INSERT INTO workshop_trial (variant_id, definition, seats, games, played, progress, created) "
        "SELECT id, definition, 8, 1000, 0, 'waiting', now() FROM games_variant WHERE name = 'mad'"
    )
    try:
        eventually(lambda: site.sql("SELECT progress FROM workshop_trial") == [("running",)])
        with mail_hangs(site, 2):
            ada, _ben, game = site.game(clock={"turn": 0.5})
            eventually(lambda: has_timed_out(ada, game))
            assert site.sql("SELECT progress FROM workshop_trial") == [("running",)]
    finally:
        site.sql("DELETE FROM workshop_trial")


def test_two_workers_send_no_notice_twice(site):
    with mail_hangs(site, 6) as addresses:
        # As if the retries of the two mails that are under way had come due.
        make_notices_due(site)
    # The games of other tests run on, and write notices of their own.
    unsent = (
        "SELECT 1 FROM notices_notice JOIN accounts_user ON accounts_user.id = user_id "
        "WHERE email = ANY(%s) AND topic = 'waited' AND channel = 'mail' AND outcome = ''"
    )
    eventually(lambda: not site.sql(unsent, addresses))
    assert sorted(mail["To"] for mail in site.smtp.mails if mail["To"] in addresses) == sorted(addresses)


def test_without_redis_moves_are_taken_and_clocks_run(site):
    with down(site.redis):
        ada, ben, game = site.game(clock={"guard": 0, "turn": 600})
        for player in (ada, ben):
            player.socket(f"games/{game}/").until("view")
        ada.move(ada.view(game), play("red-5")).raise_for_status()
        eventually(lambda: ben.get("me/waiting/").json()["games"])
        ben.move(ben.view(game), play("red-2")).raise_for_status()
        assert [event["card"] for event in ada.events(game) if event["type"] == "laid"] == ["red-5", "red-2"]
        cem, _dot, unwatched = site.game(clock={"turn": 0.5})
        eventually(lambda: has_timed_out(cem, unwatched))
    eventually(site.is_well)
    with redis.Redis.from_url(site.redis.url) as client:
        eventually(lambda: client.pubsub_numsub("madsite:sockets:0")[0][1] == 2)
    check_that_a_move_crosses_over(site)


def deadline(player, game):
    return datetime.fromisoformat(player.view(game)["waiting_for"][0]["deadline"])


def test_clocks_get_back_the_time_for_which_postgresql_was_down(site):
    ada, _ben, game = site.game(clock={"turn": 600})
    before, [(began,)] = deadline(ada, game), site.sql("SELECT now()")
    eventually(lambda: site.sql("SELECT time - %s FROM games_pulse", began)[0][0] > downtime.RENEW_EVERY)
    site.postgres.stop()
    site.postgres.start()
    eventually(site.is_well)
    [(lasted,)] = eventually(
        lambda: site.sql('SELECT "end" - start FROM games_outage WHERE "end" > %s', began)
    )
    assert deadline(ada, game) == before + lasted


def test_a_process_that_starts_beside_the_others_ends_no_outage(site):
    outages = site.sql("SELECT * FROM games_outage")
    assert site.processes[1].stop() == 0
    site.processes[1].start()
    assert site.sql("SELECT * FROM games_outage") == outages


def test_a_frozen_process_does_not_keep_the_game_that_it_has_locked(site):
    ada, ben, game = site.game(clock={"turn": 600})
    view, web = ada.view(game), site.web(ada.turn)
    with ThreadPoolExecutor(1) as thread:
        try:
            with psycopg.connect(site.postgres.url) as gate:
                gate.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [game])
                frozen_move = thread.submit(ada.move, view, play("red-5"))
                eventually(lambda: site.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
                web.popen.send_signal(signal.SIGSTOP)
            assert ben.post(f"games/{game}/resign/").is_success
        finally:
            web.popen.send_signal(signal.SIGCONT)
        assert frozen_move.result().json()["code"] == "server_error"
    assert "laid" not in types(ada.events(game))


def test_nobody_is_timed_out_while_their_web_process_hangs(site):
    ada, ben, game = site.game(clock={"turn": 3})
    view, web = ada.view(game), site.web(ada.turn)
    with ThreadPoolExecutor(1) as thread:
        web.popen.send_signal(signal.SIGSTOP)
        try:
            move = thread.submit(ada.move, view, play("red-5"))
            overdue = "SELECT 1 FROM games_game WHERE id = %s AND wake_at < now() - interval '1.5 s'"
            eventually(lambda: site.sql(overdue, game) or has_timed_out(ben, game))
        finally:
            web.popen.send_signal(signal.SIGCONT)
        assert move.result().is_success
    assert not has_timed_out(ben, game)


def test_a_database_that_turns_read_only_is_named_and_the_site_recovers(site):
    ada, _ben, game = site.game(clock={"turn": 600})
    view, probe = ada.view(game), f"{site.web(ada.turn).url}/readyz"
    with psycopg.connect(site.postgres.url, autocommit=True) as admin:
        try:
            admin.execute("ALTER SYSTEM SET default_transaction_read_only = on")
            admin.execute("SELECT pg_reload_conf()")
            eventually(lambda: site.http.get(probe).json().get("cause") == "disk_read_only")
            assert ada.move(view, play("red-5")).json()["code"] == "disk_read_only"
        finally:
            admin.execute("ALTER SYSTEM RESET default_transaction_read_only")
            admin.execute("SELECT pg_reload_conf()")
    eventually(lambda: site.http.get(probe).is_success)
    eventually(site.is_well)
    ada.move(view, play("red-5")).raise_for_status()
