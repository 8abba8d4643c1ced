import pytest
from django.contrib.auth.models import Group
from django.urls import reverse
from django.utils.html import escape

from games.community.chat.models import Message
from games.community.moderation import tasks
from games.community.moderation.models import Report
from madsite.celery import app
from tests.community.chat.test_chat import ODD, read, say
from tests.community.notices.support import change, prefer, signed_in
from tests.support.local import ok, play, refusal, start_mad


@pytest.fixture
def game(people):
    return start_mad(people[:3], hands={"A": "red-zieh-eine purple-7", "B": "du-arsch murks-3 red-2"})


def report(reporter, **keys):
    return reporter.post("reports/", {"reason": "abuse", **keys})


def test_a_report_keeps_the_text_that_an_admin_removes(people, game, admin_client):
    ada, ben = people[:2]
    ok(say(ada, game, "what came before"))
    said = ok(say(ben, game, ODD))
    filed = ok(report(ada, message=said["id"], comment="<b>again</b>"))["id"]
    assert "1 report is waiting" in admin_client.get("/admin/").text
    assert "what came before" in admin_client.get(f"/admin/moderation/report/{filed}/change/").text

    admin_client.post(f"/admin/moderation/do/remove-message/{said['id']}/")
    [gone] = read(ada, game, f"after={said['revision']}")["messages"]
    assert (gone["id"], gone["text"]) == (said["id"], None)
    page = admin_client.get(f"/admin/moderation/report/{filed}/change/").text
    assert escape(ODD) in page
    assert "<img src=x" not in page + admin_client.get("/admin/moderation/report/").text
    assert "<b>again" not in page

    admin_client.post(f"/admin/moderation/do/close-report/{filed}/", {"outcome": "removed"})
    listed = [admin_client.get(f"/admin/moderation/report/{query}") for query in ("", "?show=closed")]
    assert [each.context["cl"].result_count for each in listed] == [0, 1]
    assert "already closed" in admin_client.post(f"/admin/moderation/do/close-report/{filed}/").text


def test_a_spectator_reports_a_du_arsch_reason_and_the_admin_sees_no_card(people, game, client, admin_client):
    ada, ben, _, dot = people
    ok(ada.move(game, play("red-zieh-eine")))
    ok(ben.move(game, play("du-arsch", verb="blitz", reason="<i>rude</i>", colour="red")))
    client.force_login(dot.user)
    page = client.post(f"/games/{game}/report/", {"player": "ben", "reason": "abuse"})
    assert "The admins have your report" in page.text
    filed = Report.objects.get()
    assert (filed.reporter, filed.player, filed.text) == (dot.user, ben.user, "ben\n<i>rude</i>")
    pages = [
        admin_client.get(path)
        for path in (f"/admin/moderation/report/{filed.pk}/change/", f"/admin/moderation/do/end-game/{game}/")
    ]
    assert [page.status_code for page in pages] == [200, 200]
    assert not any(card in page.text for page in pages for card in ("purple-7", "murks-3"))
    for model in ("moderation/report", "chat/message"):
        assert admin_client.get(f"/admin/{model}/?game__snapshot__icontains=murks").status_code == 400


def test_only_what_one_can_see_of_others_can_be_reported(people, game):
    ada, ben, _, dot = people
    said = ok(say(ben, game, "hello"))["id"]
    assert refusal(report(dot, message=said)) == (404, "not_found")
    assert refusal(report(dot, player="ada", game=ada.open(private=True)["id"])) == (404, "not_found")
    assert refusal(report(ada, player="nobody")) == (404, "no_such_player")
    for keys in ({"message": said}, {"player": "ben"}, {}, {"player": "ada", "reason": "boredom"}):
        assert refusal(report(ben, **keys)) == (400, "bad_request")
    assert not Report.objects.exists()


def test_a_repeat_counts_once_and_a_day_has_a_limit(people, time):
    ada = people[0]
    ids = [ok(report(ada, player="ben", comment=str(number)))["id"] for number in [*range(20), 0]]
    assert (ids[-1], len(set(ids))) == (ids[0], 20)
    assert refusal(report(ada, player="cem")) == (429, "rate_limited")
    time.skip(24 * 3600)
    ok(report(ada, player="cem"))


def test_a_moderator_finds_every_button_and_an_account_with_reports_can_be_deleted(
    people, game, staff, admin_client
):
    ada, ben = people[:2]
    filed = ok(report(ada, message=ok(say(ben, game, "rude"))["id"]))["id"]
    moderator = staff()
    moderator.user.groups.add(Group.objects.get(name="moderators"))
    page = moderator.get(f"/admin/moderation/report/{filed}/change/").text
    assert all(f"/do/{deed}/" in page for deed in ("remove-message", "suspend", "end-game", "close-report"))
    assert "/do/" not in staff("view_report").get(f"/admin/moderation/report/{filed}/change/").text
    moderator.post(f"/admin/moderation/do/suspend/{ben.user.pk}/", {"reason": "rude"})
    assert admin_client.post(f"/admin/moderation/report/{filed}/delete/", {"post": "yes"}).status_code == 403

    admin_client.post(f"/admin/accounts/user/{ben.user.pk}/delete/", {"post": "yes"})
    assert (Report.objects.count(), Message.objects.get().text) == (0, "")


def test_admins_hear_of_a_report_once_an_hour_and_players_never(
    people, time, admin_user, mailoutbox, monkeypatch, django_capture_on_commit_callbacks, settings
):
    settings.HAS_MAIL_SERVER = True
    admin_user.emailaddress_set.create(email=admin_user.email, verified=True)
    ada, ben, cem, dot = people
    for player in people:
        change(player, email=f"{player.user.username}@example.org", is_staff=player in (cem, dot))
    Group.objects.get(name="moderators").user_set.set([ben.user, cem.user, dot.user])
    change(cem, language="de")
    prefer(dot, mail="never")
    monkeypatch.setattr(app, "send_task", lambda name: {tasks.alert_admins.name: tasks.alert_admins}[name]())

    def told(reason):
        mailoutbox.clear()
        with django_capture_on_commit_callbacks(execute=True):
            ok(report(ada, player="ben", reason=reason, comment="rude"))
        return {each.to[0]: each.subject for each in mailoutbox}

    assert told("name") == {
        admin_user.email: "[madsite] 1 report is waiting",
        cem.user.email: "[madsite] 1 Meldung wartet",
    }
    assert "/admin/moderation/report/" in mailoutbox[0].body
    assert "rude" not in mailoutbox[0].body
    assert told("spam") == {}
    time.skip(3600)
    assert told("other")[admin_user.email] == "[madsite] 3 reports are waiting"
    pages = [signed_in(player).get("/club/").text for player in (ada, ben, dot)]
    assert ["3 reports are waiting" in page for page in pages] == [False, False, True]


def test_a_moderator_neither_sees_nor_closes_a_report_about_themselves(people, staff, admin_client):
    moderator = staff("view_report", "close_report")
    filed = ok(report(people[0], player=moderator.user.username))["id"]
    listed = "/admin/moderation/report/"
    assert f"{listed}{filed}/" in admin_client.get(listed).text
    assert "closelink" not in admin_client.get(f"{listed}{filed}/change/").text
    assert f"{listed}{filed}/" not in moderator.get(listed).text
    assert "is waiting" not in moderator.get("/admin/").text
    assert moderator.get(f"{listed}{filed}/change/").status_code == 302
    assert moderator.post(reverse("close-report", args=[filed])).status_code == 404
