from datetime import timedelta

import pytest
from django.core import mail
from django.utils.translation import gettext

from games.community.notices import group_news
from games.community.notices.group_news import Told
from games.community.notices.models import Notice, Topic
from tests.community.notices.support import HOUR, MINUTE, change, later, prefer, start
from tests.support.groups import found

NEWS = Told("A cup begins", "Winter\ncup", ["Bring biscuits."], "/groups/")


@pytest.fixture
def tell(people, monkeypatch):
    group = found(*(each.user for each in people))

    def queue(player, teller, topic=Topic.CUP, about=7):
        monkeypatch.setitem(group_news.TELLERS, topic, teller)
        group_news.queue(topic, group.pk, about, [player.user.pk])

    return queue


def test_a_groups_news_goes_by_mail_and_push_in_the_players_language(people, time, tell, push_service):
    browser = push_service.browser(people[0])
    change(people[0], language="de")
    tell(people[0], lambda _notice: NEWS._replace(headline=gettext("You are invited")))
    assert later(time, 3 * MINUTE) == {"ada": "cup:7"}
    assert mail.outbox[0].subject.endswith("Du bist eingeladen: Winter cup")
    assert [(each["body"], each["path"], each["tag"]) for each in browser.messages] == [
        ("Bring biscuits.", "/groups/", "cup-7")
    ]
    assert later(time, HOUR) == {}


def test_it_shares_a_mail_with_a_games_news(people, time, tell):
    game = start(people[:2])
    tell(people[0], lambda _notice: NEWS, about=game)
    assert later(time, 3 * MINUTE) == {"ada": f"turn:{game} cup:{game}"}
    assert mail.outbox[0].subject.endswith("It's your turn, and more news")


def test_what_is_no_longer_news_is_dropped(people, time, tell):
    tell(people[0], lambda _notice: None)
    assert later(time, 3 * MINUTE) == {}
    assert Notice.objects.get(channel="mail").outcome == "needless"


def test_only_a_call_passes_a_vacation_and_the_daily_mail(people, time, tell, push_service):
    push_service.browser(people[0])
    change(people[0], vacation_until=time.now + timedelta(days=3))
    prefer(people[0], mail="daily")
    tell(people[0], lambda _notice: NEWS)
    call = NEWS._replace(urgent=True, until=time.now + timedelta(minutes=5))
    tell(people[0], lambda _notice: call, Topic.CALLED)
    assert later(time, 0) == {"ada": "called:7"}
    headers = push_service.requests[0].headers
    assert (headers["Urgency"], headers["TTL"]) == ("high", "300")
    assert later(time, HOUR) == {}
