"""Reporting a group, erasing its texts and deleting it."""

import re

import pytest
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from games.community.moderation import group_texts
from games.community.moderation.models import Report
from games.models import Game, Group, Status
from tests.support.cups import stored_cup
from tests.support.groups import found
from tests.support.local import ok, refusal
from tests.workshop.rule_editor import Author

TEXTS = ["Rude <b>name</b>", "Rude lines", "Winter cup", "Rude night", "Rude granny", "Rude reason"]


@pytest.fixture
def group(people):
    ada, ben = people[:2]
    group = found(ada.user, ben.user, name=TEXTS[0], about=TEXTS[1])
    cup = stored_cup(group, ada.user, ben.user)
    group.nights.create(
        name="Rude night", starts=timezone.now(), changed=timezone.now(), time_zone="UTC", game="mad"
    )
    ok(ben.post(f"groups/{group.pk}/people/", {"name": "Rude granny"}))
    result = {"places": {"A": 1, "B": 2}, "reason": "Rude reason"}
    ok(ada.put(f"groups/{group.pk}/cups/{cup.pk}/rounds/1/tables/1/result/", result))
    return group


def test_a_report_keeps_every_text_and_is_about_the_organiser(people, group):
    page = Author(people[1]).client
    assert f"/groups/{group.pk}/report/" in page.get(group.get_absolute_url()).text
    for _twice in range(2):
        assert "Back to the group" in page.post(f"/groups/{group.pk}/report/", {"reason": "abuse"}).text
    report = Report.objects.get()
    assert (report.player, report.group, report.text.splitlines()) == (people[0].user, group, TEXTS)


def test_only_who_sees_a_group_or_is_invited_to_it_reports_it(people, group):
    ada, cem, body = people[0], people[2], {"group": group.pk, "reason": "name"}
    assert refusal(ada.post("reports/", body)) == (400, "bad_request")
    assert refusal(cem.post("reports/", body)) == (404, "not_found")
    group.invitations.create(sender=ada.user, invitee=cem.user, created=timezone.now())
    ok(cem.post("reports/", body))
    page = Author(cem).client
    assert f"/groups/{group.pk}/report/" in page.get("/groups/").text
    thanks = page.post(f"/groups/{group.pk}/report/", {"reason": "spam"}).text
    assert "Thank you" in thanks
    assert "Back to the group" not in thanks


def test_a_moderator_erases_only_the_ticked_texts(group, staff):
    moderator, erase = staff("moderate_group"), f"/admin/moderation/do/erase-texts/{group.pk}/"
    assert erase in moderator.get(f"/admin/games/group/{group.pk}/change/").text
    question = moderator.get(erase).text
    assert "Rude &lt;b&gt;name" in question
    keys = re.findall(r'name="keys" value="([^"]+)"', question)
    assert "Tick at least one text." in moderator.post(erase).text

    assert moderator.post(erase, {"keys": keys[:2] + keys[3:]}).status_code == 302
    group.refresh_from_db()
    assert (group.name, group.about) == (f"#{group.pk}", "")
    assert [each.words for each in group_texts.of(group)] == ["Winter cup"]
    assert LogEntry.objects.get().change_message == "Erased texts of the group: 5."
    assert "has gone in the meantime" in moderator.post(erase, {"keys": keys[:1]}).text


def test_a_deleted_group_leaves_its_games_and_the_report(people, group, staff):
    report = ok(people[1].post("reports/", {"group": group.pk, "reason": "abuse"}))["id"]
    table = people[1].open(group=group.pk)["id"]
    moderator, page = staff("moderate_group", "view_report"), f"/admin/moderation/report/{report}/change/"
    delete = f"/admin/moderation/do/delete-group/{group.pk}/"
    assert delete in moderator.get(page).text
    assert moderator.post(delete).status_code == 302
    assert not Group.objects.exists()
    assert Game.objects.get(pk=table, group=None).status == Status.OPEN
    assert "Rude granny" in moderator.get(page).text
    assert delete not in moderator.get(page).text


def test_groups_take_their_own_permission(group, staff):
    other = staff("view_report", "remove_message", "view_game")
    assert "/admin/games/group/" not in other.get("/admin/").text
    for page in ("games/group/", "moderation/do/erase-texts/{}/", "moderation/do/delete-group/{}/"):
        assert other.post(f"/admin/{page.format(group.pk)}").status_code == 403
    assert "/admin/games/group/" in staff("moderate_group").get("/admin/").text
