"""What a night tells its people by mail, through the real tasks."""

from datetime import time as clock_time
from datetime import timedelta

import pytest
from django.core import mail

from games.community.nights.models import Night as StoredNight
from games.community.nights.reminders import remind
from games.community.notices.tasks import send
from tests.community.nights.support import GROUP_NAME, HOUR, TO_THURSDAY, WEEK, Night
from tests.community.notices.conftest import push_service  # noqa: F401
from tests.community.notices.support import change
from tests.support.local import ok


@pytest.fixture
def sent(people, time, settings):
    """Lets a quarter of an hour pass, and returns the new mails by name."""
    settings.HAS_MAIL_SERVER = True
    for each in people:
        change(each, email=f"{each.user.username}@example.org")

    def new_mails():
        mail.outbox.clear()
        remind()
        time.skip(900)
        remind()
        send("mail")
        texts = {each.to[0][:3]: f"{each.subject}\n{each.body}" for each in mail.outbox}
        assert len(texts) == len(mail.outbox)
        return {name: text.replace("\u2068", "").replace("\u2069", "") for name, text in texts.items()}

    return new_mails


def wait_until(time, night, hours_before, week=0):
    time.now = StoredNight.objects.get(pk=night.id).starts + timedelta(weeks=week, hours=-hours_before)


def test_members_hear_of_a_new_night_in_their_own_zone(people, sent):
    _ada, ben, cem, _dot = people
    ok(ben.patch("me/", {"time_zone": "America/New_York"}))
    cem.put("me/blocks/ada/", {})
    Night(people[:3])
    mails = sent()
    assert list(mails) == ["ben"]
    assert "Thursdays: Thursday, January 2, at 14:00" in mails["ben"]


def test_the_newest_notice_tells_all_that_holds_and_visitors_no_group(people, sent):
    night = Night(people[:2])
    ok(night.visit(people[2]))
    ok(night.skip("2025-01-09"))
    ok(night.change(starts="2025-01-02T20:00:00Z"))
    text = sent()["cem"]
    assert "Thursdays has a new time: Thursday, January 2, at 20:00" in text
    assert "It is off on Thursday, January 9, at 20:00." in text
    assert GROUP_NAME not in text
    ok(night.change(name="Ours", starts="2025-01-02T20:00:00Z"))
    assert sent() == {}
    ok(night.host.post(f"{night.path}end/"))
    assert "Ours takes place no more" in sent()["ben"]


def test_a_reminder_goes_once_each_week_to_all_who_havent_said_no(people, time, sent):
    night = Night(people[:3])
    ok(night.visit(people[3]))
    ok(night.answer(people[1], False))
    sent()
    wait_until(time, night, 1.5)
    assert sent() == {}
    wait_until(time, night, 1)
    mails = sent()
    assert sorted(mails) == ["ada", "cem", "dot"]
    assert "Thursdays starts at 19:00" in mails["dot"]
    StoredNight.objects.update(due=time.now)
    assert sent() == {}
    wait_until(time, night, 1, week=1)
    assert len(sent()) == 4


def test_nothing_stale_goes_out_after_an_outage(people, time, sent):
    night = Night(people, weekly=False)
    time.skip(TO_THURSDAY - HOUR)
    remind()
    time.skip(7 * HOUR)
    assert sent() == {}
    weekly = Night(people, starts="2025-01-09T19:00:00Z")
    sent()
    time.skip(3 * WEEK)
    assert sent() == {}
    wait_until(time, weekly, 1, week=3)
    assert len(sent()) == 4
    assert StoredNight.objects.get(pk=night.id).due is None


def test_a_date_that_is_skipped_or_moved_takes_its_reminder_along(people, time, sent):
    night = Night(people[:2])
    sent()
    wait_until(time, night, 1)
    remind()
    ok(night.skip("2025-01-02"))
    mails = sent()
    assert list(mails) == ["ben"]
    assert "is off on Thursday, January 2" in mails["ben"]
    assert "starts at" not in mails["ben"]
    ok(night.change(starts="2025-01-02T22:00:00Z"))
    sent()
    wait_until(time, night, 1)
    assert "starts at 22:00" in sent()["ada"]


def test_a_move_to_another_day_reaches_at_once_whoever_was_about_to_come(people, time, sent):
    night = Night(people[:3])
    ok(night.answer(people[1], True))
    sent()
    wait_until(time, night, 3)
    for each in people:
        change(each, quiet_from=clock_time(12), quiet_until=clock_time(23))
    ok(night.change(starts="2025-01-03T19:00:00Z"))
    ok(night.change(starts="2025-01-04T19:00:00Z"))
    mails = sent()
    assert list(mails) == ["ben"]
    assert "has a new time: Saturday, January 4" in mails["ben"]


def test_in_quiet_hours_only_a_yes_gets_the_reminder_by_push_too(people, time, sent, push_service):  # noqa: F811
    night = Night(people[:3])
    ok(night.answer(people[1], True))
    sent()
    send("push")
    phones = [push_service.browser(each) for each in people[1:3]]
    for each in people:
        change(each, quiet_from=clock_time(12), quiet_until=clock_time(23))
    wait_until(time, night, 1)
    for wait in (0, 60, 6 * HOUR):
        time.skip(wait)
        remind()
        send("push")
    assert [len(each.messages) for each in phones] == [1, 0]
