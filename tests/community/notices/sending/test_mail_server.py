"""Against a real SMTP server that goes down, refuses and stalls."""

import sqlite3
import time as real_time
from contextlib import closing

import pytest

from games.community.notices import tasks
from games.community.notices.models import Notice
from games.community.notices.sending import mail
from tests.community.notices.support import HOUR, MINUTE, change, later, start
from tests.support.local import ok, play
from tests.support.site import Site, eventually
from tests.support.usual_positions import MAD, for_seats


def turn_mail():
    return Notice.objects.get(topic="waited", channel="mail", user__username="ada")


def test_a_dead_server_delays_mail_with_back_off_and_loses_none(people, time, smtp):
    smtp.stop()
    first = start(people[:2])
    tried = []
    for minute in range(1, 61):
        later(time, MINUTE)
        tried += [minute] * (turn_mail().attempts - len(tried))
    assert tried == [2, 3, 5, 9, 17, 32, 47]
    assert (turn_mail().outcome, "refused" in turn_mail().error) == ("", True)
    second, answered = start(people[:2]), start([people[2], people[3]])
    later(time, 5 * MINUTE)
    ok(people[2].act(answered, "resign"))
    smtp.start()
    for _ in range(10):
        later(time, 10 * MINUTE)
    told = sorted((each["To"], each["X-Madsite-Notices"]) for each in smtp.mails)
    assert told == [
        ("ada@example.org", f"turn:{first} turn:{second}"),
        ("dot@example.org", f"over:{answered}"),
    ]


def test_headers_arrive_whole(people, time, smtp, settings):
    settings.SITE_URL = "https://a-rather-long-name-for-a-site.cards.example.org"
    change(people[1], username="Jörg")
    start(people[:2])
    later(time, HOUR)
    assert f"List-Unsubscribe: <{mail.unsubscribe_url(people[0].user)}>" in smtp.raw[0].decode().split("\r\n")
    assert smtp.mails[0]["Subject"] == "[madsite] It's your turn: MAD with Jörg"


def test_a_crash_while_sending_loses_nothing(people, time, smtp, monkeypatch):
    def die(user, notices):
        raise SystemExit

    start(people[:2])
    time.skip(HOUR)
    with monkeypatch.context() as patch:
        patch.setattr(mail, "send", die)
        with pytest.raises(SystemExit):
            tasks.send("mail")
    later(time, MINUTE)
    assert len(smtp.mails) == 1


def test_a_broken_notice_holds_up_nobody_else(people, time, smtp, caplog):
    change(people[0], time_zone="Nowhere/Land")
    start([people[1], people[0]])
    broken = Notice.objects.get(topic="waited", channel="mail")
    Notice.objects.create(
        user=people[0].user, game=broken.game, topic="over", channel="mail", created=broken.due, due=time.now
    )
    later(time, HOUR)
    assert [each["To"] for each in smtp.mails] == ["ben@example.org"]
    assert "can't be sent" in caplog.text


@pytest.fixture
def mailing_site(tmp_path, mail_server):
    site = Site(tmp_path, MADSITE_SMTP_URL=mail_server.url).start()
    yield site
    site.kill()


def sql(site, statement):
    with closing(sqlite3.connect(site.data_dir / "madsite.sqlite3", timeout=20)) as database, database:
        return database.execute(statement).fetchall()


def wait_in_games(site, count):
    """That many players, each with a confirmed address, on turn and gone from the table."""
    for number in range(count):
        players = site.player(email=f"player{number}@example.org"), site.player()
        site.arrange(site.start_game(*players, pace="correspondence")["id"], for_seats(MAD, 2))
    sql(
        site,
        "INSERT INTO account_emailaddress (user_id, email, verified, `primary`) "
        "SELECT id, email, 1, 1 FROM accounts_user WHERE email != ''",
    )
    sql(site, "UPDATE games_seat SET seen = NULL")
    skip_the_wait(site)


def skip_the_wait(site):
    sql(site, "UPDATE notices_notice SET due = created WHERE topic = 'waited' AND outcome = ''")


def test_mail_outlives_a_dead_mail_server_and_a_killed_site(mailing_site, mail_server):
    mail_server.stop()
    wait_in_games(mailing_site, 1)
    eventually(lambda: "wasn't delivered" in mailing_site.output())
    key = (mailing_site.data_dir / "push-key").read_text()
    mailing_site.kill()
    mail_server.start()
    skip_the_wait(mailing_site)
    mailing_site.start()
    eventually(lambda: sql(mailing_site, "SELECT 1 FROM notices_notice WHERE outcome = 'sent'"))
    assert [each["To"] for each in mail_server.mails] == ["player0@example.org"]
    assert (mailing_site.data_dir / "push-key").read_text() == key


def test_a_stalling_mail_server_does_not_hold_up_a_live_window(mailing_site, mail_server):
    mail_server.stalled = True
    wait_in_games(mailing_site, 5)
    ada, ben = mailing_site.player(), mailing_site.player()
    game = mailing_site.start_game(ada, ben, clock={"guard": 0.3})["id"]
    eventually(lambda: mail_server.callers)
    # In this time beat starts enough tasks to fill every thread, if each of them waited for the server.
    end, slowest = real_time.monotonic() + 9, 0
    while real_time.monotonic() < end:
        mailing_site.arrange(game, for_seats(MAD, 2))
        ada.move(ada.view(game), play("red-5")).raise_for_status()
        began = real_time.monotonic()
        # The list doesn't make the game catch up, as a move would.
        eventually(lambda: ben.get("me/waiting/").json()["games"])
        slowest = max(slowest, real_time.monotonic() - began)
    assert slowest < 2
    assert mail_server.callers <= 2
    mail_server.stalled = False
    eventually(lambda: len(mail_server.mails) >= 3)
