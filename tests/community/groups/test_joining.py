import pytest
from django.test import Client

from accounts.models import User
from games.community.groups import joining
from tests.community.groups.scene import member_names, page_of
from tests.community.notices.support import DAY, change
from tests.guests.support import PASSWORD, LocalGuest, guest_names, set_sign_up, who
from tests.support.groups import found
from tests.support.local import ok, refusal
from tests.support.nights import stored_night


@pytest.fixture
def group(people):
    return found(people[0].user)


def test_only_the_form_behind_the_link_joins(people, group):
    browser = page_of(people[1])
    page = browser.get(group.invite_url)
    assert (group.name in page.text, page["Referrer-Policy"]) == (True, "same-origin")
    browser.post(group.invite_url, {"name": "left over from before signing in"})
    assert ok(people[1].get(f"groups/invites/{group.invite_code}/"))["member"] is False
    strict = Client(enforce_csrf_checks=True)
    strict.force_login(people[1].user)
    assert strict.post(group.invite_url).status_code == 403
    assert member_names(group) == ["ada"]
    for _again in range(2):
        assert browser.post(group.invite_url)["Location"] == group.get_absolute_url()
    assert member_names(group) == ["ada", "ben"]


def test_a_messenger_is_not_told_the_name(group):
    assert group.name not in Client(headers={"User-Agent": "WhatsApp/2"}).get(group.invite_url).text


def test_a_visitor_joins_as_a_guest(group):
    browser = Client()
    assert browser.post(group.invite_url, {"name": "Gina"})["Location"] == group.get_absolute_url()
    guest = ok(
        Client().post(
            f"/api/v1/groups/invites/{group.invite_code}/guests/", {"name": "Hugo"}, "application/json"
        )
    )
    assert (who(browser), guest["name"], member_names(group)) == ("Gina", "Hugo", ["ada", "Gina", "Hugo"])


def test_a_full_group_makes_no_guest(group, monkeypatch):
    monkeypatch.setattr(joining, "MOST_MEMBERS", 1)
    assert "The group is full" in Client().post(group.invite_url, {"name": "Gina"}).text
    assert guest_names() == []


def test_with_no_guests_a_visitor_signs_up_and_arrives_back(group):
    set_sign_up(takes_guests=False)
    browser, link = Client(), f"/groups/invite/{group.invite_code}/"
    assert "sign in or sign up" in browser.post(link, {"name": "Gina"}).text
    form = {"username": "eve", "password1": PASSWORD, "password2": PASSWORD, "next": link}
    assert browser.post("/accounts/signup/", form)["Location"] == link
    browser.post(link)
    assert member_names(group) == ["ada", "eve"]


@pytest.mark.parametrize(("takes_guests", "active"), [(True, True), (False, True), (True, False)])
def test_the_link_opens_invite_only_sign_up_where_it_would_make_a_guest(people, group, takes_guests, active):
    set_sign_up(invite_only=True, takes_guests=takes_guests)
    change(people[0], is_active=active)
    page = Client().get("/accounts/signup/", {"next": f"/groups/invite/{group.invite_code}/"})
    form = {"username": "eve", "password1": PASSWORD, "password2": PASSWORD, "invitation": group.invite_url}
    Client().post("/accounts/signup/", form)
    assert ("filled in already" in page.text, bool(User.named("eve"))) == (takes_guests and active,) * 2


def test_a_game_night_s_link_opens_invite_only_sign_up_until_the_night_is_ended(people, group, time):
    set_sign_up(invite_only=True)
    night = stored_night(group, people[0].user)
    page = f"/accounts/signup/?next=/nights/invite/{night.invite_code}/"
    assert "filled in already" in Client().get(page).text
    ok(people[0].post(f"groups/{group.pk}/nights/{night.pk}/end/"))
    time.skip(2 * DAY)
    assert "filled in already" not in Client().get(page).text


def test_nobody_joins_while_all_members_are_suspended(people):
    group = found(people[0].user, private=False, open=True)
    change(people[0], is_active=False)
    assert refusal(people[1].post(f"groups/invites/{group.invite_code}/")) == (403, "not_admitted")
    assert refusal(people[1].put(f"groups/{group.pk}/membership/", {})) == (403, "not_admitted")
    assert "join this group" in Client().post(group.invite_url, {"name": "Gina"}).text
    assert guest_names() == []


def test_a_replaced_link_leads_nowhere(people, group):
    ada, ben = people[:2]
    code = ok(ada.post(f"groups/{group.pk}/link/"))["invite"]
    assert refusal(ben.post(f"groups/invites/{group.invite_code}/")) == (404, "not_found")
    assert "replaced" in page_of(ben).post(group.invite_url).text
    assert ok(ben.post(f"groups/invites/{code}/"))["member_count"] == 2


def test_a_removed_player_stays_out_until_allowed_back(people, group):
    ada, ben = people[:2]
    link, path = f"groups/invites/{group.invite_code}/", f"groups/{group.pk}/"
    ok(ben.post(link))
    assert ada.delete(f"{path}members/Ben/").status_code == 204
    assert (
        refusal(ben.post(link))
        == refusal(ada.post(f"{path}invitations/", {"name": "ben"}))
        == (403, "removed")
    )
    assert "has removed you from this group" in page_of(ben).post(group.invite_url, follow=True).text
    assert [each["name"] for each in ok(ada.get(f"{path}removed/"))["players"]] == ["ben"]
    assert ada.delete(f"{path}removed/ben/").status_code == 204
    assert ok(ben.post(link))["member"]


def test_a_removed_guest_cannot_return_under_another_name(people, group):
    browser = Client()
    browser.post(group.invite_url, {"name": "Gina"})
    people[0].delete(f"groups/{group.pk}/members/Gina/")
    browser.post("/accounts/logout/")
    assert "has removed you" in browser.post(group.invite_url, {"name": "Tina"}).text
    assert not User.named("Tina")


def test_an_organisers_block_keeps_a_player_out_and_a_members_does_not(people):
    ada, ben, cem, dot = people
    link = f"groups/invites/{found(ada.user, ben.user).invite_code}/"
    ada.put("me/blocks/cem/", {})
    ben.put("me/blocks/dot/", {})
    assert refusal(cem.post(link)) == (403, "not_admitted")
    assert ok(dot.post(link))["member"]


def test_only_an_open_group_is_joined_with_no_link(people, group):
    ada, ben = people[:2]
    path = f"groups/{group.pk}/"
    ok(ada.patch(path, {"private": False}))
    assert refusal(ben.put(f"{path}membership/", {})) == (403, "not_admitted")
    ok(ada.patch(path, {"open": True}))
    assert refusal(LocalGuest().put(f"{path}membership/", {})) == (403, "account_needed")
    assert ok(ben.put(f"{path}membership/", {}))["member"]
    assert ok(ada.patch(path, {"private": True}))["open"] is False
