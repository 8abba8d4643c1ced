import re

import pytest
from django.test import Client

from games.community.groups import founding, joining
from games.models import Game, Group, Status
from tests.community.competitions.seasons.support import seasons_in_every_phase
from tests.community.groups.scene import page_of, table_of
from tests.community.results.support import game_with_granny
from tests.guests.support import LocalGuest
from tests.support.cups import stored_cup
from tests.support.groups import found
from tests.support.local import ok, refusal


def names(player, query=""):
    return [each["name"] for each in ok(player.get(f"groups/{query}"))["groups"]]


def test_a_new_group_is_private_and_organised_by_its_founder(people):
    ada, ben = people[:2]
    answer = ada.post("groups/", {"name": " Kitchen "})
    group = answer.json()
    assert (answer.status_code, group["name"], group["member_count"]) == (201, "Kitchen", 1)
    assert (group["private"], group["organiser"]) == (True, True)
    assert ok(ada.get(f"groups/{group['id']}/")) == group
    assert refusal(ben.get(f"groups/{group['id']}/")) == (404, "not_found")
    assert ok(ada.with_scope("read").get(f"groups/{group['id']}/"))["invite_url"] is None
    assert (names(ada), names(ben), names(ben, "?public=true")) == (["Kitchen"], [], [])


def test_a_founding_that_is_sent_again_counts_once(people):
    ada, ben, key = *people[:2], {"Idempotency-Key": "k"}
    assert ok(ada.post("groups/", {"name": "A"}, key)) == ok(ada.post("groups/", {"name": "A"}, key))
    assert refusal(ada.post("groups/", {"name": "B"}, key)) == (422, "key_reused")
    ok(ben.post("groups/", {"name": "A"}, key))
    for name in ("C", "C", "D"):
        assert page_of(ada).post("/groups/new/", {"name": name, "key": "k"}).status_code == 302
    assert names(ada) == ["A", "C", "D"]


@pytest.mark.parametrize(
    ("sent", "field"),
    [
        *(({"name": name}, "name") for name in ("", "\u200b", "\u3164 \u2800", "a\nb", "x" * 61, None)),
        *(({"about": about}, "about") for about in ("x" * 1001, "\x1b[0m")),
        ({"time_zone": "Mars/Olympus"}, "time_zone"),
        ({"open": True}, "open"),
        ({"privat": False}, "privat"),
        ({"clocks": {"live": {"turn": 0}}}, "clocks.live.turn"),
        ({"clocks": {"live": {"turn": "nan"}}}, "clocks.live.turn"),
        ({"clocks": {"slow": {}}}, "clocks.slow"),
    ],
)
def test_bad_settings_name_their_field(people, sent, field):
    ada = people[0]
    group = found(ada.user)
    for answer in (ada.post("groups/", {"name": "A"} | sent), ada.patch(f"groups/{group.pk}/", sent)):
        assert (answer.status_code, answer.json()["field"]) == (400, field)
    assert names(ada) == [group.name]


def test_a_name_cannot_turn_the_text_beside_it_round(people):
    assert ok(people[0].post("groups/", {"name": "A\u2069\u202eB"}))["name"] == "AB"


def test_limits(people, monkeypatch):
    ada, ben = people[:2]
    assert refusal(LocalGuest().post("groups/", {"name": "A"})) == (403, "account_needed")
    monkeypatch.setattr(founding, "MOST_FOUNDED", 0)
    assert refusal(ada.post("groups/", {"name": "A"})) == (429, "rate_limited")
    monkeypatch.setattr(joining, "MOST_GROUPS", 1)
    found(ada.user)
    link = f"groups/invites/{found(ben.user).invite_code}/"
    assert refusal(ada.post("groups/", {"name": "A"})) == refusal(ada.post(link)) == (409, "too_many_groups")
    monkeypatch.setattr(joining, "MOST_MEMBERS", 1)
    assert refusal(people[2].post(link)) == (409, "group_full")


def test_a_groups_clocks_are_changed_by_pace_and_reach_its_tables(people):
    ada = people[0]
    group = found(ada.user, clocks={"live": {"guard": 3}, "correspondence": {"turn": 86400}})
    changed = ok(ada.patch(f"groups/{group.pk}/", {"clocks": {"live": {"turn": 60}}}))
    assert changed["clocks"] == {"live": {"turn": 60}, "correspondence": {"turn": 86400}}
    assert Game.objects.get(pk=ada.open(group=group.pk)["id"]).clock["turn"] == 60
    changed = ok(ada.patch(f"groups/{group.pk}/", {"clocks": {"correspondence": None}}))
    assert changed["clocks"] == {"live": {"turn": 60}}


def test_settings_that_were_left_open_undo_no_later_change(people):
    ada = people[0]
    group, browser = found(ada.user, private=False, clocks={"live": {"guard": 3, "turn": 60}}), page_of(ada)
    page = browser.get(f"/groups/{group.pk}/settings/").text
    first = dict(re.findall(r'name="initial-(\w+)"(?: value="([^"]*)")?', page))
    ok(ada.patch(f"groups/{group.pk}/", {"private": True, "name": "Renamed"}))
    form = first | {f"initial-{name}": value for name, value in first.items()}
    refused = browser.post(f"/groups/{group.pk}/settings/", form | {"live_turn": "0", "about": "Kept"})
    assert (list(refused.context["form"].errors), "Kept" in refused.text) == (["live_turn"], True)
    browser.post(f"/groups/{group.pk}/settings/", form | {"live_turn": "", "slow_turn": "3"})
    group.refresh_from_db()
    assert (group.private, group.name) == (True, "Renamed")
    assert group.clocks == {"live": {"guard": 3}, "correspondence": {"turn": 3 * 86400}}


def test_public_groups_are_listed_without_their_link(people):
    ada, ben, cem = people[:3]
    group = found(ada.user, name="Öak (1)", private=False)
    found(cem.user, name="Elm", private=False)
    assert (names(ben, "?public=true"), names(ben, "?public=true&search=öak (")) == (
        ["Elm", "Öak (1)"],
        ["Öak (1)"],
    )
    seen = ok(ben.get(f"groups/{group.pk}/"))
    assert (seen["member"], seen["invite"], seen["invite_url"]) == (False, None, None)
    ben.put("me/blocks/cem/", {})
    assert names(ben, "?public=true") == ["Öak (1)"]


def test_deleting_a_group_takes_a_confirmation_and_its_games_go_on(people):
    ada, ben = people[:2]
    group, browser = found(ada.user, ben.user), page_of(ada)
    game = table_of(group, ada, ben)
    stored_cup(group, ada.user, ben.user)
    seasons_in_every_phase(group, ada.user)
    game_with_granny(group, ada.user)
    assert "all 2 members" in browser.post(f"/groups/{group.pk}/delete/").text
    assert browser.post(f"/groups/{group.pk}/delete/", {"sure": "on"})["Location"] == "/groups/"
    assert not Group.objects.exists()
    assert (ben.view(game)["status"], ben.view(game)["group"]) == (Status.RUNNING, None)
    pages = [browser.get(f"/groups/{group.pk}/{page}") for page in ("", "cups/1/")]
    for answer in (*pages, Client().get(group.invite_url)):
        assert (answer.status_code, "Ask a member" in answer.text) == (404, True)
