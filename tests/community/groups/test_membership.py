import pytest

from accounts.models import User
from games.community.moderation import suspensions
from games.community.moderation.models import Suspension
from games.community.privacy import deletion
from games.community.privacy.unused_guests import remove_unused_guests
from games.models import Game, Group
from games.services import signals
from tests.access.test_text_stays_text import Page
from tests.api.sockets.test_sockets import close_code
from tests.community.groups.scene import member_names, page_of, table_of
from tests.community.notices.support import DAY, change
from tests.community.results.support import game_with_granny
from tests.guests.support import LocalGuest, guest_names
from tests.support.groups import found
from tests.support.hostile_text import NAMES, SAID
from tests.support.local import ok, refusal

GOINGS = {
    "leaves": lambda player, group: player.delete(f"groups/{group.pk}/membership/"),
    "removes themselves": lambda player, group: player.delete(f"groups/{group.pk}/members/ada/"),
    "deletes the account": lambda player, group: deletion.delete(player.user),
    "is deleted in bulk": lambda player, group: User.objects.filter(username="ada").delete(),
}


@pytest.fixture
def left():
    """The names of those who are announced to have left."""
    names = []

    def note(user, **signal):
        names.append(user.username)

    signals.member_left.connect(note)
    yield names
    signals.member_left.disconnect(note)


@pytest.mark.parametrize("going", GOINGS)
def test_the_last_organiser_is_followed_by_the_longest_standing_person(people, going, left):
    ada, ben, cem, dot = people
    change(ben, is_bot=True)
    group = found(ada.user, LocalGuest().user, ben.user, cem.user, dot.user)
    GOINGS[going](ada, group)
    assert (member_names(group, organiser=True), left) == (["cem"], ["ada"])


@pytest.mark.parametrize("going", GOINGS)
def test_a_group_goes_with_its_last_member(people, going, left):
    ada = people[0]
    group = found(ada.user)
    game_with_granny(group, ada.user)
    ok(ada.post(f"groups/{group.pk}/variants/", {"copy_of": "mad"}))
    ok(ada.post(f"groups/{group.pk}/talk/", {"text": "Anybody?"}))
    ada.open(group=group.pk)
    GOINGS[going](ada, group)
    assert (Group.objects.count(), Game.objects.count(), left) == (0, 0, ["ada"])


def test_the_last_member_is_warned_before_leaving(people):
    group, browser = found(people[0].user), page_of(people[0])
    assert "These go for good" in browser.post(f"/groups/{group.pk}/leave/").text
    browser.post(f"/groups/{group.pk}/leave/", {"sure": "on"})
    assert not Group.objects.exists()


def test_suspensions_and_their_end_leave_an_organiser_who_can_act(people, admin_user):
    ada, ben, cem = (each.user for each in people[:3])
    group = found(ada, ben, cem)
    for user in (cem, ada):
        suspensions.suspend(admin_user, user, "Spam")
    listed = ok(people[1].get(f"groups/{group.pk}/members/"))["members"]
    assert [(each["name"], each["organiser"]) for each in listed] == [("ben", True)]
    suspensions.suspend(admin_user, ben, "Spam")
    suspensions.lift(admin_user, Suspension.objects.get(user=cem))
    assert member_names(group, organiser=True, user__is_active=True) == ["cem"]


def test_organisers_are_made_and_unmade_but_one_stays(people):
    ada, ben = people[:2]
    group = found(ada.user, ben.user, LocalGuest().user)

    def make(player, name, organiser):
        return player.patch(f"groups/{group.pk}/members/{name}/", {"organiser": organiser})

    assert refusal(make(ada, "ada", False)) == (409, "last_organiser")
    assert refusal(make(ada, "Gina", True)) == (409, "only_a_guest")
    assert refusal(make(ada, "cem", True)) == (404, "no_such_player")
    assert ok(make(ada, "ben", True))["organiser"]
    ok(make(ben, "ada", False))
    assert member_names(group, organiser=True) == ["ben"]


def test_a_removed_player_keeps_only_the_games_that_they_play(people, left):
    ada, ben, cem = people[:3]
    group = found(ada.user, ben.user, cem.user)
    own, watched = table_of(group, ada, ben), table_of(group, ada, cem)
    ok(ben.post(f"invites/{Game.objects.get(pk=watched).invite_code}/"))
    hosted = Game.objects.get(pk=ben.open(group=group.pk)["id"])
    ok(cem.act(hosted.pk, "join"))
    page_of(ada).post(f"/groups/{group.pk}/members/remove/", {"name": "ben", "renew": "on"})
    assert [ben.get(f"games/{each}/").status_code for each in (own, watched, hosted.pk)] == [200, 404, 404]
    assert refusal(ben.post(f"invites/{hosted.invite_code}/")) == (403, "removed")
    assert (Game.objects.get(pk=hosted.pk).host, left) == (cem.user, ["ben"])
    assert Group.objects.get().invite_code != group.invite_code


def test_leaving_closes_the_socket_of_a_watched_table(site):
    ada, ben = site.player(), site.player()
    group = ada.post("groups/", {"name": "Kitchen"}).json()
    ben.post(f"groups/invites/{group['invite']}/").raise_for_status()
    game = ada.post("games/", {"group": group["id"]}).json()["id"]
    socket = ben.socket(f"games/{game}/")
    socket.until("view")
    ben.request("DELETE", f"groups/{group['id']}/membership/").raise_for_status()
    assert close_code(socket) == 4404


def test_a_guest_who_plays_at_the_real_table_is_not_unused(people, time, left):
    ada, gina, hugo = people[0], LocalGuest(), LocalGuest("Hugo")
    group = found(hugo.user, ada.user, gina.user)
    time.skip(170 * DAY)
    ok(
        ada.post(
            f"groups/{group.pk}/results/", {"game": "mad", "places": [{"name": "ada"}, {"name": "Gina"}]}
        )
    )
    time.skip(20 * DAY)
    remove_unused_guests()
    assert (guest_names(), member_names(group, organiser=True), left) == (["Gina"], ["ada"], ["Hugo"])
    time.skip(170 * DAY)
    remove_unused_guests()
    assert guest_names() == []


def test_names_stay_text_on_the_pages(people):
    for player, name in zip(people[1:], NAMES, strict=True):
        change(player, username=name)
    ada, sara, david, marked = people
    group = found(ada.user, sara.user, david.user, name=f"<x-mark>{NAMES[0]}", about=SAID, private=False)
    ada.post(f"groups/{group.pk}/invitations/", {"name": marked.user.username})
    ada.delete(f"groups/{group.pk}/members/{david.user.username}/")
    own = [f"/groups/{group.pk}/{page}" for page in ("", "members/", "leave/", "delete/")]
    for player, paths in ((ada, ["/", "/groups/", *own]), (marked, ["/", "/groups/", group.invite_url])):
        for path in paths:
            page = Page(page_of(player).get(path).text)
            assert ("<x-mark>" in page.text, "x-mark" in page.tags, page.loose) == (True, False, []), path
