"""Games at the real table, and people with no account, through the API."""

import pytest

from accounts.models import User
from games.community.privacy import deletion
from games.community.results import people as without_account
from games.community.results import real_games
from games.community.results.models import Player, Result
from tests.community.results.support import places
from tests.support.local import ok, refusal


def test_the_last_shuffles_and_the_day_is_the_players_today(people, kitchen):
    User.objects.filter(username="ben").update(time_zone="Pacific/Kiritimati")
    result = ok(kitchen.enter("CEM", "ada", "ben", by=people[1]))
    assert places(result) == [("cem", 1, 100, False), ("ada", 2, 50, False), ("ben", 3, 0, True)]
    assert (result["day"], result["real"], result["entered_by"]) == ("2025-01-02", True, "ben")


def test_a_tie_shares_the_points(kitchen):
    result = ok(
        kitchen.enter("ada", {"name": "ben", "place": 7}, {"name": "cem", "place": 7, "shuffles": True})
    )
    assert places(result) == [("ada", 1, 100, False), ("ben", 2, 25, False), ("cem", 2, 25, True)]


def test_wrong_entries_name_their_fault_and_leave_nothing(kitchen):
    for field, answer in (
        ("places", kitchen.enter("ada")),
        ("places", kitchen.enter("ada", "Ada")),
        ("places", kitchen.enter("ada", "dot")),
        ("places", kitchen.enter("ada", {"id": 999})),
        ("places.1", kitchen.enter("ada", {})),
        ("day", kitchen.enter("ada", "ben", day="2025-01-02")),
        ("day", kitchen.enter("ada", "ben", day="0024-01-02")),
        ("shuffles", kitchen.enter("ada", "ben", {"name": "cem", "place": 2})),
        ("shuffles", kitchen.enter({"name": "ada", "shuffles": True}, {"name": "ben", "shuffles": True})),
    ):
        assert answer.json()["field"] == field, answer.content
    assert not Result.objects.exists()
    assert not Player.objects.exists()


def test_a_key_enters_once(people, kitchen, time):
    first = ok(kitchen.enter("ada", "ben", key="k"))["id"]
    time.skip(24 * 3600)
    assert ok(kitchen.enter("ada", "ben", key="k"))["id"] == first
    assert refusal(kitchen.enter("ben", "ada", key="k")) == (422, "key_reused")
    assert refusal(kitchen.enter("ada", "ben", key="k", day="2024-05-01")) == (422, "key_reused")
    assert ok(kitchen.enter("ada", "ben", key="k", by=people[1]))["id"] != first


def test_limits(kitchen, monkeypatch):
    monkeypatch.setattr(real_games, "ENTRIES_PER_HOUR", 0)
    monkeypatch.setattr(without_account, "MOST_PEOPLE", 1)
    assert refusal(kitchen.enter("ada", "ben")) == (429, "rate_limited")
    ok(kitchen.add("Oma"))
    assert refusal(kitchen.add("Opa")) == (400, "bad_request")


def test_who_entered_it_or_an_organiser_corrects_and_deletes(people, kitchen):
    ada, ben, cem, _ = people
    path = f"{kitchen.path}results/{ok(kitchen.enter('ada', 'cem', by=ben, day='2024-03-01'))['id']}/"
    same, turned = (
        {"game": "mad", "places": [{"name": a}, {"name": b}]} for a, b in (("ada", "cem"), ("cem", "ada"))
    )
    assert refusal(cem.put(path, turned)) == refusal(cem.delete(path)) == (403, "not_organiser")
    assert ok(ben.put(path, same))["changed_by"] is None
    kitchen.group.members.filter(user=cem.user).delete()
    result = ok(ada.put(path, turned))
    assert (result["entered_by"], result["changed_by"], result["day"]) == ("ben", "ada", "2024-03-01")
    assert kitchen.table("wins") == [("ada", 0), ("cem", 1)]
    assert refusal(kitchen.enter("ada", "cem")) == (404, "no_such_player")
    assert ben.delete(path).status_code == 204
    assert kitchen.table() == []


def test_a_game_on_the_site_cannot_be_changed(people, kitchen):
    kitchen.play(*people[:2])
    assert refusal(kitchen.boss.delete(f"{kitchen.path}results/{Result.objects.get().pk}/")) == (
        409,
        "played_on_site",
    )


def test_a_deleted_account_leaves_what_it_entered(people, kitchen):
    result = ok(kitchen.enter("ada", "ben", by=people[1]))["id"]
    deletion.delete(people[1].user)
    left = kitchen.get(f"results/{result}/")
    assert left["entered_by"] == places(left)[1][0] == "Former player"


def test_a_name_is_added_once_and_collides_with_none(kitchen):
    person = ok(kitchen.add("Tante  Jörg"))
    assert ok(kitchen.add("\u202eTante Jo\u0308rg\u200b")) == person == {**person, "name": "Tante Jörg"}
    assert refusal(kitchen.add("TANTE JÖRG")) == refusal(kitchen.add("Ben")) == (409, "name_in_use")
    path = f"{kitchen.path}people/{person['id']}/"
    assert refusal(kitchen.boss.patch(path, {"name": "ADA"})) == (409, "name_in_use")
    assert ok(kitchen.boss.patch(path, {"name": "tante jörg"}))["name"] == "tante jörg"


@pytest.mark.parametrize("name", ["ben\ufe0f", "b\u2063en", "\u200d ben"])
def test_what_nobody_sees_makes_no_other_name(kitchen, name):
    assert refusal(kitchen.add(name)) == (409, "name_in_use")


@pytest.mark.parametrize("name", ["\u3164", "--", "a\x07", "x" * 41])
def test_unfit_names(kitchen, name):
    assert refusal(kitchen.add(name)) == (400, "bad_request")


def test_an_account_takes_over_the_games_of_its_namesake(people, kitchen):
    ada, *_, dot = people
    person = ok(kitchen.add("Dot"))["id"]
    ok(kitchen.enter("Dot", "ada"))
    tie = f"{kitchen.path}people/{person}/account/"
    assert refusal(ada.put(tie, {"name": "dot"})) == (404, "no_such_player")
    kitchen.group.members.create(user=dot.user)
    ok(kitchen.enter("Dot", "ada"))
    assert kitchen.table("wins") == [("Dot", 1), ("dot", 1), ("ada", 0)]
    assert "both played" in ada.put(tie, {"name": "ada"}).json()["text"]
    assert ada.put(tie, {"name": "dot"}).status_code == 204
    assert kitchen.table("wins") == [("dot", 2), ("ada", 0)]
    assert kitchen.get("people/") == {"people": []}


def test_a_removed_person_who_has_played_stays_without_a_name(people, kitchen):
    ada, ben, *_ = people
    typo, oma = (f"{kitchen.path}people/{ok(kitchen.add(name))['id']}/" for name in ("Omaa", "Oma"))
    ok(kitchen.enter("Oma", "ada"))
    assert [ben.delete(typo).status_code, ben.delete(oma).status_code, ada.delete(oma).status_code] == [
        204,
        403,
        204,
    ]
    assert kitchen.table("rank") == [("ada", 1), ("Former player", None)]
