"""Whoever becomes an organiser unasked learns of it."""

import pytest
from django.core import mail

from games.community.groups import membership
from games.community.moderation import suspensions
from games.community.notices.models import Notice
from games.models import Group
from tests.community.groups.scene import member_names, page_of
from tests.community.notices.support import DAY, MINUTE, change, later
from tests.community.results.support import Kitchen
from tests.community.results.test_queries import add_one_of_everything
from tests.support.groups import found

NEWS = "You are now an organiser"


@pytest.fixture
def group(people, settings):
    settings.HAS_MAIL_SERVER = True
    change(people[1], email="ben@example.org")
    return found(*(each.user for each in people[:3]))


def reads_news(player, group):
    return NEWS in page_of(player).get(group.get_absolute_url()).text


@pytest.mark.parametrize("suspended", [False, True])
def test_the_successor_gets_a_notice_and_reads_it_on_the_page(people, group, time, admin_user, suspended):
    ada, ben, cem = people[:3]
    if suspended:
        suspensions.suspend(admin_user, ada.user, "Spam")
    else:
        membership.leave(ada.user, group.pk)
    mail.outbox.clear()
    assert later(time, 3 * MINUTE) == {"ben": f"heir:{group.pk}"}
    assert mail.outbox[0].subject.endswith(f"{NEWS}: Kitchen table")
    assert (reads_news(ben, group), reads_news(cem, group)) == (True, False)
    time.skip(14 * DAY)
    assert not reads_news(ben, group)


def test_it_is_no_news_once_the_role_is_passed_on(people, group, time):
    ada, ben = people[:2]
    membership.leave(ada.user, group.pk)
    membership.set_organiser(ben.user, group.pk, "cem", organiser=True)
    membership.set_organiser(ben.user, group.pk, "ben", organiser=False)
    assert (later(time, 3 * MINUTE), reads_news(ben, group)) == ({}, False)


@pytest.mark.parametrize(("going", "heirs"), [(1, ["ben"]), (2, ["cem"]), (4, [])])
def test_an_admin_deletes_members_of_a_busy_group(people, admin_client, going, heirs):
    kitchen = Kitchen(*people[:3])
    kitchen.play(*people[:3])
    add_one_of_everything(kitchen, people[3])
    ticked = {"_selected_action": [each.user.pk for each in people[:going]], "post": "yes"}
    answer = admin_client.post("/admin/accounts/user/", {"action": "delete_selected"} | ticked)
    assert (answer.status_code, answer.url) == (302, "/admin/accounts/user/")
    told = Notice.objects.filter(topic="heir", channel="mail").values_list("user__username", flat=True)
    assert (member_names(kitchen.group, organiser=True), list(told)) == (heirs, heirs)
    assert Group.objects.exists() == bool(heirs)
