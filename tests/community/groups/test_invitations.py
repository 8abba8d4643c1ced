import json

import pytest
from django.core import mail

from games.community.club import invitations as to_tables
from games.community.groups import invitations
from games.community.groups.models import GroupInvitation
from games.community.privacy import deletion
from tests.community.groups.scene import member_names, page_of
from tests.community.notices.conftest import people, push_service  # noqa: F401
from tests.community.notices.support import DAY, HOUR, later
from tests.support.downloads import body
from tests.support.groups import found
from tests.support.local import ok, refusal


class Scene:
    """ada organises a group with ben in it. cem and dot are outside."""

    def __init__(self, players):
        self.ada, self.ben, self.cem, self.dot = players
        self.group = found(self.ada.user, self.ben.user)
        self.path = f"groups/{self.group.pk}/"

    def invite(self, sender, name="cem"):
        return sender.post(f"{self.path}invitations/", {"name": name})

    def sent(self):
        listed = ok(self.ada.get(f"{self.path}invitations/"))["invitations"]
        return [(each["name"], each["declined"]) for each in listed]

    def received(self):
        return [each["from"] for each in ok(self.cem.get("me/group-invitations/"))["invitations"]]

    def accept(self):
        return self.cem.put(f"{self.path}membership/", {})


@pytest.fixture
def scene(people):  # noqa: F811
    return Scene(people)


def test_an_invitation_is_told_once_shown_at_home_and_accepted(scene, time):
    assert [scene.invite(each).status_code for each in (scene.ben, scene.ben, scene.ada)] == [204] * 3
    assert list(later(time, HOUR)) == ["cem"]
    assert "ben invites you to the group Kitchen table" in mail.outbox[0].subject
    assert (scene.received(), scene.cem.get(scene.path).status_code) == (["ben"], 404)
    browser = page_of(scene.cem)
    assert scene.group.name in browser.get("/").text
    assert browser.get(f"/{scene.path}")["Location"] == "/groups/"
    assert browser.post(f"/{scene.path}join/")["Location"] == f"/{scene.path}"
    assert (member_names(scene.group), scene.sent(), scene.received()) == (["ada", "ben", "cem"], [], [])
    scene.cem.delete(f"{scene.path}membership/")
    assert refusal(scene.accept()) == (404, "not_found")


def test_who_declines_is_left_alone_until_the_invitation_is_old(scene, time):
    scene.invite(scene.ada)
    assert scene.cem.post(f"{scene.path}decline/").status_code == 204
    scene.ada.delete(f"{scene.path}invitations/cem/")
    assert (scene.sent(), refusal(scene.invite(scene.ben))) == ([("cem", True)], (409, "declined"))
    time.skip(30 * DAY)
    assert (scene.invite(scene.ben).status_code, scene.received()) == (204, ["ben"])
    invitations.forget_old()
    assert GroupInvitation.objects.count() == 1


@pytest.mark.parametrize(
    "ending",
    [
        lambda scene: scene.ben.delete(f"{scene.path}invitations/cem/"),
        lambda scene: scene.ada.delete(f"{scene.path}members/ben/"),
        lambda scene: scene.ada.delete(scene.path),
        lambda scene: scene.ada.put("me/blocks/cem/", {}),
        lambda scene: (scene.cem.put("me/blocks/ben/", {}), scene.cem.delete("me/blocks/ben/")),
        lambda scene: deletion.delete(scene.ben.user),
    ],
)
def test_an_invitation_that_has_ended_is_neither_told_nor_good(scene, time, ending):
    scene.invite(scene.ben)
    ending(scene)
    assert (later(time, HOUR), scene.received(), scene.accept().status_code) == ({}, [], 404)
    assert "Ask for another" in page_of(scene.cem).post(f"/{scene.path}join/").text


def test_a_blocked_sender_notices_nothing_and_holds_nobody_else_up(scene, time):
    scene.cem.put("me/blocks/ben/", {})
    assert (scene.invite(scene.ben).status_code, scene.sent()) == (204, [("cem", False)])
    assert (later(time, HOUR), scene.received()) == ({}, [])
    scene.invite(scene.ada)
    assert scene.received() == ["ada"]


def test_refusals_keep_what_was_typed(scene):
    scene.ada.put("me/blocks/dot/", {})
    codes = [refusal(scene.invite(scene.ada, name))[1] for name in ("nobody", "ben", "dot")]
    assert codes == ["no_such_player", "already_member", "blocked"]
    page = page_of(scene.ada).post(f"/{scene.path}members/", {"name": "nobody"}).text
    assert ("Check the spelling" in page, 'value="nobody"' in page) == (True, True)


def test_withdrawing_resets_no_limit(scene, time):
    for _each in range(to_tables.MOST_TO_ONE_INVITEE):
        assert scene.invite(scene.ada).status_code == 204
        scene.ada.delete(f"{scene.path}invitations/cem/")
    assert refusal(scene.invite(scene.ada)) == (409, "too_many_invitations")
    time.skip(DAY)
    assert scene.invite(scene.ada).status_code == 204


def test_accepted_invitations_dont_count_against_the_three(scene):
    for _each in range(to_tables.MOST_TO_ONE_INVITEE + 1):
        path = f"groups/{found(scene.ada.user).pk}/"
        assert scene.ada.post(f"{path}invitations/", {"name": "cem"}).status_code == 204
        ok(scene.cem.put(f"{path}membership/", {}))


def test_beyond_the_limit_an_invitation_is_only_listed(scene, time, monkeypatch):
    monkeypatch.setattr(to_tables, "MOST_TOLD", 0)
    scene.invite(scene.ada)
    assert (later(time, HOUR), scene.received()) == ({}, ["ada"])


def test_the_download_has_memberships_invitations_and_removals(scene):
    scene.invite(scene.ben)
    scene.ada.put("me/blocks/dot/", {})
    scene.invite(scene.ben, "dot")
    other = found(scene.ada.user, scene.cem.user)
    scene.ada.delete(f"groups/{other.pk}/members/cem/")
    ben, cem, dot = (json.loads(body(each.get("me/export/"))) for each in (scene.ben, scene.cem, scene.dot))
    assert [each["name"] for each in ben["memberships"]] == [scene.group.name]
    assert [each["guest"] for each in ben["group_invitations_sent"]] == ["cem", "dot"]
    assert [each["sender"] for each in cem["group_invitations_received"]] == ["ben"]
    assert [each["group"] for each in cem["groups_removed_from"]] == [other.pk]
    assert dot["group_invitations_received"] == []
