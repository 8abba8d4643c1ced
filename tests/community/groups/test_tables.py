import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game, Member
from tests.community.groups.scene import page_of, table_of
from tests.guests.support import LocalGuest
from tests.support.groups import found
from tests.support.local import ok, refusal


@pytest.fixture
def group(people):
    return found(*(each.user for each in people[:3]))


def ids(player, path):
    return [game["id"] for game in ok(player.get(path))["games"]]


def test_a_member_opens_a_table_that_only_the_group_finds(people, group):
    ada, ben, _cem, outsider = people[:4]
    view = ada.open(group=group.pk)
    assert (view["group"], view["private"], view["occasion"]) == (group.pk, True, None)
    assert ids(ben, "games/") == ids(ben, f"groups/{group.pk}/tables/") == [view["id"]]
    assert ids(outsider, "games/") == []
    assert refusal(outsider.act(view["id"], "join")) == (404, "not_found")
    assert ok(ben.act(view["id"], "join"))["you"] == "B"


def test_only_members_open_tables(people, group):
    outsider = people[3]
    assert refusal(outsider.post("games/", {"group": group.pk})) == (404, "not_found")
    for wanted in (group.pk, "x", "9" * 30):
        assert page_of(outsider).get(f"/games/new/?group={wanted}").status_code == 404
    public = found(people[0].user, private=False)
    assert refusal(outsider.post("games/", {"group": public.pk})) == (403, "not_member")
    assert not Game.objects.exists()


def test_an_outsider_sees_only_the_public_tables_of_a_public_group(people):
    ada, outsider = people[:2]
    group = found(ada.user, private=False)
    hidden, shown = ada.open(group=group.pk)["id"], ada.open(group=group.pk, private=False)["id"]
    assert ids(outsider, f"groups/{group.pk}/tables/") == [shown]
    page = page_of(outsider).get(group.get_absolute_url()).text
    assert (f"/games/{shown}/" in page, f"/games/{hidden}/" in page) == (True, False)


def test_a_guest_member_opens_and_joins_unrated_tables(people, group):
    ada, guest = people[0], LocalGuest()
    Member.objects.create(group=group, user=guest.user)
    unrated, rated = ada.open(group=group.pk)["id"], ada.open(group=group.pk, rated=True)["id"]
    assert ids(guest, "games/") == ids(guest, f"groups/{group.pk}/tables/") == [unrated]
    assert refusal(guest.act(rated, "join")) == (403, "account_needed")
    ok(guest.act(unrated, "join"))
    assert guest.open(group=group.pk)["private"]
    assert refusal(guest.post("games/", {"group": group.pk, "rated": True})) == (403, "account_needed")


def test_a_table_takes_the_clocks_of_its_group_unless_it_has_its_own(people, group):
    ada = people[0]
    group.clocks = {"live": {"turn": 90, "answer": 20}}
    group.save()
    game = Game.objects.get(pk=ada.open(group=group.pk, clock={"answer": 5})["id"])
    assert game.clock == {"guard": 1.5, "answer": 5, "turn": 90}
    address, browser = f"/games/new/?group={group.pk}", page_of(ada)
    assert "90 seconds a turn" in browser.get(address).text
    browser.post(address, {"variant": "mad", "pace": "live", "seats": 3, "bots": 0, "private": "on"})
    game = Game.objects.latest("pk")
    assert (game.group, game.clock["turn"], game.clock["answer"]) == (group, 90, 20)


def test_the_lists_put_open_tables_first_and_say_what_waits(people, group):
    ada, ben, cem = people[:3]
    waiting_room, running = cem.open(group=group.pk)["id"], table_of(group, ada, ben)
    ada.open(seats=2, bots=1)
    assert ids(ada, f"groups/{group.pk}/tables/") == [waiting_room, running]
    assert ids(ada, f"groups/{group.pk}/tables/?status=running") == [running]
    assert (ids(ada, f"groups/{group.pk}/waiting/"), ids(cem, f"groups/{group.pk}/waiting/")) == (
        [running],
        [],
    )
    waits, rest = page_of(ada).get(group.get_absolute_url()).text.split('id="tables"')
    assert f"/games/{running}/" in waits
    assert f"/games/{running}/" not in rest
    assert "Nothing here waits for you" in page_of(cem).get(group.get_absolute_url()).text


def test_the_page_makes_as_many_queries_for_many_tables_as_for_one(people, group):
    ada, ben = people[:2]
    browser, counts = page_of(ada), []
    for more in (1, 7):
        for _ in range(more):
            table_of(group, ada, ben)
            ben.open(group=group.pk, seats=2, bots=1)
        browser.get(group.get_absolute_url())
        with CaptureQueriesContext(connection) as queries:
            assert browser.get(group.get_absolute_url()).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("stays", [True, False])
def test_a_rematch_stays_in_the_group_while_its_opener_is_a_member(people, group, stays):
    ada, ben = people[:2]
    game = table_of(group, ada, ben)
    ok(ada.act(game, "resign"))
    if not stays:
        group.members.filter(user=ben.user).delete()
    assert ok(ben.act(game, "rematch"))["group"] == (group.pk if stays else None)


def test_a_profile_shows_the_games_of_a_group_to_its_members(people, group):
    ada, ben, cem, outsider = people[:4]
    game = table_of(group, ada, ben)
    ok(ada.act(game, "resign"))
    assert (ids(cem, "players/ada/games/"), ids(outsider, "players/ada/games/")) == ([game], [])


def test_only_members_are_told_the_name_and_led_back(people, group):
    ada, outsider = people[0], people[3]
    game = table_of(group, ada, outsider)
    Game.objects.filter(pk=game).update(occasion={"kind": "cup", "id": 7, "round": 2}, revision=99)
    cup = f"/groups/{group.pk}/cups/7/"
    occasion = outsider.view(game)["occasion"]
    assert occasion.pop("url").endswith(cup)
    assert occasion == {"kind": "cup", "id": 7, "round": 2}
    for path in ("/games/", f"/games/{game}/"):
        own, strange = page_of(ada).get(path).text, page_of(outsider).get(path).text
        assert all(words in own for words in (group.name, cup, "Cup, round 2"))
        assert (group.name in strange, cup in strange, "Cup, round 2" in strange) == (False, False, True)
    assert "can watch, read the chat" in strange


def test_a_game_goes_on_without_its_deleted_group(people, group):
    ada, ben, cem = people[:3]
    game = table_of(group, ada, ben)
    Game.objects.filter(pk=game).update(occasion={"kind": "cup", "id": 7, "round": 2}, revision=99)
    tag = ada.get(f"games/{game}/")["ETag"]
    group.delete()
    view = ok(ada.get(f"games/{game}/", **{"If-None-Match": tag}))
    assert (view["status"], view["group"], view["occasion"]) == ("running", None, None)
    assert refusal(cem.get(f"games/{game}/")) == (404, "not_found")
    ok(ada.act(game, "resign"))
