"""Declining, recent opponents and blocking."""

from games.community.club import blocks
from games.community.notices.models import Notice
from tests.community.club.support import block, duel, invite, invited_to, lose, names, rematch
from tests.community.notices.support import change, later
from tests.support.local import ok, refusal, start_game


def test_the_host_learns_that_an_invitee_has_declined(people, time, mailoutbox, settings):
    settings.HAS_MAIL_SERVER = True
    ada, ben, cem, _ = people
    change(ada, email="ada@example.org")
    table = ada.open(private=True)["id"]
    invite(ada, table, ben)
    assert refusal(cem.act(table, "decline")) == (404, "not_found")
    assert ada.view(table)["guests"] == [{"name": "ben", "declined": False}]
    time.skip(600)
    assert [ben.act(table, "decline").status_code for _ in range(2)] == [204, 204]
    assert later(time, 600) == {"ada": f"declined:{table}"}
    assert "ben won't come." in mailoutbox[-1].body
    assert ada.view(table)["guests"] == [{"name": "ben", "declined": True}]
    assert (invited_to(ben), ben.get(f"games/{table}/").status_code) == ([], 404)
    assert refusal(invite(ada, table, ben)) == (409, "declined")


def test_an_onlooker_is_not_shown_the_invitees(people):
    ada, ben, cem, _ = people
    table = ada.open()["id"]
    invite(ada, table, ben)
    assert cem.view(table)["guests"] == []


def test_opponents_are_listed_once_and_the_most_recent_first(people, time):
    ada, ben, cem, dan = people
    for other in (ben, cem, ben):
        duel(ada, other)
        time.skip(60)
    duel(cem, dan)
    ok(dan.act(ada.open()["id"], "join"))
    first = ok(ada.get("me/opponents/?limit=1"))
    assert [(each["name"], each["games"]) for each in first["players"]] == [("ben", 2)]
    assert names(ada, f"me/opponents/?cursor={first['next']}") == ["cem"]
    block(ada, ben)
    change(cem, is_active=False)
    assert names(ada, "me/opponents/") == []


def test_a_blocked_invitation_looks_like_any_other_to_its_sender(people):
    ada, ben, cem, _ = people
    block(ben, ada)
    table = ada.open(private=True)["id"]
    assert [invite(ada, table, invitee).status_code for invitee in (ben, cem)] == [204, 204]
    assert [invitee["declined"] for invitee in ada.view(table)["guests"]] == [False, False]
    assert (invited_to(ben), invited_to(cem)) == ([], [table])
    assert not Notice.objects.filter(user=ben.user).exists()
    assert not ok(ada.get("players/ben/"))["blocked"]
    ok(cem.act(table, "join"))
    invite(cem, table, ben)
    assert invited_to(ben) == [table]


def test_a_block_takes_an_invitation_away_before_it_is_mailed(people, time, settings):
    settings.HAS_MAIL_SERVER = True
    ada, ben, *_ = people
    change(ben, email="ben@example.org")
    invite(ada, ada.open()["id"], ben)
    block(ben, ada)
    assert (invited_to(ben), later(time, 600)) == ([], {})


def test_a_blocked_player_gets_no_seat_beside_the_blocker(people):
    ada, ben, cem, _ = people
    table = cem.open()
    ok(ada.act(table["id"], "join"))
    block(ada, ben)
    link = {"invite": table["invite"].split("/")[-2]}
    assert refusal(ben.act(table["id"], "join", link)) == (403, "not_admitted")
    assert ok(ben.get("games/"))["games"] == []
    assert refusal(invite(ada, table["id"], ben)) == (409, "blocked")
    assert (names(ada, "me/blocks/"), names(ben, "me/blocks/")) == (["ben"], [])
    assert ada.delete("me/blocks/BEN/").status_code == 204
    assert len(ok(ben.get("games/"))["games"]) == 1
    ok(ben.act(table["id"], "join"))


def test_a_blocked_player_draws_nobody_into_a_rematch(people):
    ada, ben, *_ = people
    first = duel(ada, ben)
    block(ada, ben)
    second = rematch(first, ben)
    assert (ada.view(first)["rematch"], invited_to(ada)) == (None, [])
    assert ben.view(second)["guests"] == [{"name": "ada", "declined": False}]


def test_a_blockers_rematch_goes_on_without_the_blocked(people):
    ada, ben, cem, _ = people
    first = lose(start_game([ada, ben, cem]), cem, ben)
    block(ada, cem)
    second = rematch(first, ada)
    assert (cem.view(first)["rematch"], refusal(cem.act(first, "rematch"))) == (None, (403, "not_admitted"))
    assert ben.view(rematch(first, ben))["status"] == ada.view(second)["status"] == "running"


def test_blocks_that_are_refused(people, monkeypatch):
    ada, ben, *_ = people
    monkeypatch.setattr(blocks, "MOST_BLOCKS", 1)
    block(ada, ben)
    block(ada, ben)
    answers = [refusal(ada.put(f"me/blocks/{name}/", "")) for name in ("ada", "nobody", "cem")]
    assert answers == [(400, "bad_request"), (404, "no_such_player"), (409, "too_many_blocks")]
    change(ben, is_active=False)
    assert (ada.delete("me/blocks/ben/").status_code, names(ada, "me/blocks/")) == (204, [])
