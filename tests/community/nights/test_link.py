"""Who comes by a night's link, and what they see."""

import pytest
from django.test import Client

from accounts.models import User
from games.community.nights import visiting
from games.services import hooks
from tests.community.nights.support import GROUP_NAME, TO_THURSDAY, WEEK, Night, browser
from tests.support.local import ok, refusal


@pytest.fixture
def night(people):
    return Night(people[:2], least_seats=3)


def test_a_token_that_only_reads_gets_no_link(night, people):
    links = [ok(each.get(night.path))["invite_url"] for each in (people[0], people[0].with_scope("read"))]
    assert [bool(link) for link in links] == [True, False]


def test_a_visitor_sees_the_night_and_its_tables_and_nothing_else(night, people, time):
    ada, ben, cem, dot = people
    seen = ok(night.visit(cem))
    assert (seen["role"], seen["invite_url"], seen["terms"]["variant"]) == ("visitor", None, None)
    ok(night.answer(cem, True))
    other = ada.open(group=night.group.pk)["id"]
    time.skip(TO_THURSDAY + 3 * WEEK)
    game = night.deal(ada, ben)
    assert dot.get(f"games/{game}/").status_code == 404
    ok(night.visit(dot))
    for visitor in (cem, dot):
        assert visitor.view(game)["you"] is None
        for path in (
            f"games/{other}/",
            *(f"groups/{night.group.pk}/{part}" for part in ("", "nights/", "talk/")),
        ):
            assert visitor.get(path).status_code == 404
    ok(dot.act(game, "take-seat"))
    for page in (night.page, f"/games/{game}/", "/"):
        text = browser(dot).get(page).text
        assert night.page in text
        assert GROUP_NAME not in text


def test_a_guest_comes_by_typing_a_name(night, time):
    guest, link = Client(), f"/nights/invite/{night.code}/"
    text = guest.get(link).text
    assert "Thursday, January 2, at 20:00 (Europe/Berlin)" in text
    assert GROUP_NAME not in text
    assert "Thursdays" not in guest.get(link, headers={"User-Agent": "WhatsApp/2"}).text
    assert guest.post(link, {"name": "Gina"}).url == night.page
    assert guest.get(link).url == night.page
    time.skip(TO_THURSDAY)
    Client().post(link, {"name": "Hugo", "ready": "yes"})
    assert night.seen()["room"]["people"] == [{"name": "Hugo", "state": "ready"}]
    assert night.group.members.count() == 2


def test_its_name_stays_text(night, people):
    ok(night.change(name="<img src=x>", starts="2025-01-01T20:00:00Z"))
    member, pages = browser(people[1]), (night.page, night.group.get_absolute_url(), "/")
    for answer in (*map(member.get, pages), Client().get(f"/nights/invite/{night.code}/")):
        assert "&lt;img src=x&gt;" in answer.text
        assert "<img src=x>" not in answer.text


def test_a_site_without_guests_takes_none(night, monkeypatch):
    monkeypatch.setattr(hooks.guests_welcome, "_answer", lambda: hooks.Welcome(False, False))
    assert "sign in or sign up" in Client().post(f"/nights/invite/{night.code}/", {"name": "Gina"}).text
    asked = Client().post(
        f"/api/v1/nights/invites/{night.code}/guests/", {"name": "Gina"}, "application/json"
    )
    assert refusal(asked) == (403, "no_guests")
    assert not User.objects.filter(is_guest=True).exists()


def test_a_new_link_replaces_the_old_and_reaches_no_visitor(night, people):
    ada, _ben, cem, dot = people
    old = night.code
    ok(night.visit(cem))
    ok(ada.post(f"{night.path}link/"))
    assert refusal(dot.post(f"nights/invites/{old}/")) == (404, "not_found")
    assert Client().get(f"/nights/invite/{old}/calendar.ics").status_code == 404
    for page in (night.page, f"{night.page}calendar.ics"):
        answer = browser(cem).get(page)
        assert answer.status_code == 200
        assert night.code not in answer.text.replace("\r\n ", "")


def test_a_removed_visitor_stays_out_until_that_is_undone(night, people, time):
    ada, ben, cem, _dot = people
    ok(night.visit(cem))
    time.skip(TO_THURSDAY)
    game = night.deal(ada, ben)
    night.ready(cem)
    assert ada.delete(f"{night.path}visitors/cem/").status_code == 204
    assert [cem.get(path).status_code for path in (night.path, f"games/{game}/")] == [404, 404]
    assert night.seen()["next"]["yes"] == ["ada", "ben"]
    assert refusal(night.visit(cem)) == (403, "not_admitted")
    ada.delete(f"{night.path}removed/cem/")
    ok(night.visit(cem))


def test_a_removed_guest_gets_in_under_no_other_name(night):
    guest, link = Client(), f"/nights/invite/{night.code}/"
    guest.post(link, {"name": "Gina"})
    night.host.delete(f"{night.path}visitors/Gina/")
    guest.post("/accounts/logout/")
    assert "come to this game night" in guest.post(link, {"name": "Gina2"}).text
    assert not User.named("Gina2")


def test_the_hosts_block_shuts_a_visitor_out(night, people):
    ada, _ben, cem, _dot = people
    ok(night.visit(cem))
    ada.put("me/blocks/cem/", {})
    assert refusal(cem.get(night.path)) == (404, "not_found")
    assert refusal(night.visit(cem)) == (403, "not_admitted")


def test_a_night_has_room_for_so_many_and_none_once_it_is_over(night, people, monkeypatch):
    ada, _ben, cem, dot = people
    monkeypatch.setattr(visiting, "MOST_VISITORS", 1)
    ok(night.visit(cem))
    assert refusal(night.visit(dot)) == (409, "night_full")
    assert cem.delete(f"{night.path}visitors/cem/").status_code == 204
    ok(night.visit(dot))
    assert [each["id"] for each in ok(dot.get("me/nights/"))["nights"]] == [night.id]
    ok(ada.post(f"{night.path}end/"))
    assert refusal(night.visit(cem)) == (409, "night_over")


def test_a_visitor_who_taps_twice_to_stop_coming_ends_at_home(people):
    night, cem = Night(people[:2]), browser(people[2])
    ok(night.visit(people[2]))
    assert [cem.post(f"{night.page}remove/", {"name": "cem"}).url for _tap in range(2)] == ["/", "/"]
    assert night.seen()["visitors"] == []
