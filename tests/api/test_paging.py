import pytest

from games.models import Game
from games.services.views import own_games
from tests.support.local import ok, refusal, start_game


def pages(player, path, key="games", **query):
    cursor = ""
    while cursor is not None:
        page = ok(player.client.get(f"/api/v1/{path}", query | {"cursor": cursor}))
        yield page[key]
        cursor = page["next"]


def ids(found):
    return [[game["id"] for game in page] for page in found]


def test_tables_that_come_and_go_shift_no_page(people):
    ada, ben, _, _ = people
    # All are made at one instant, so only the tie-breaker orders them.
    tables = [ada.open()["id"] for _ in range(5)][::-1]
    found = pages(ben, "games/", limit=2)
    first = next(found)
    ada.open()
    Game.objects.filter(pk__in=tables[:2]).delete()
    assert ids([first, *found]) == [tables[:2], tables[2:4], tables[4:]]


def test_running_games_are_paged_live_ones_first(people, time):
    games = []
    for pace in ("live", "correspondence") * 2:
        games.append(start_game(people[:2], pace=pace))
        time.skip(0.000001)
    assert ids(pages(people[2], "games/running/", limit=1)) == [[games[each]] for each in (2, 0, 3, 1)]


def test_all_my_history_can_be_reached(people, time, monkeypatch):
    monkeypatch.setattr(own_games, "USUAL_SIZE", 2)
    ada = people[0]
    *over, running = [start_game(people[:2]) for _ in range(4)]
    for game in reversed(over):
        time.skip(1)
        ok(ada.act(game, "resign"))
    assert ids(pages(ada, "me/games/")) == [[running, *over[:2]], over[2:]]


def test_each_part_of_my_games_can_be_had_alone_in_pages(people, time):
    ada, ben = people[:2]
    waiting = [start_game([ada, ben], clock={"turn": seconds}) for seconds in (600, 60, 600)]
    ongoing, over = [ada.open()["id"] for _ in range(3)], start_game([ada, ben])
    ok(ada.act(over, "resign"))
    assert ids(pages(ada, "me/games/", only="waiting", limit=1)) == [[waiting[each]] for each in (1, 2, 0)]
    assert ids(pages(ada, "me/games/", only="ongoing", limit=2)) == [[ongoing[2], ongoing[1]], [ongoing[0]]]
    assert ids(pages(ada, "me/games/", only="finished")) == [[over]]
    (whole,) = ids(pages(ada, "me/games/"))
    assert len(whole) == 7
    for limit in range(1, 9):
        expected = [whole[start : start + limit] for start in range(0, 7, limit)]
        assert ids(pages(ada, "me/games/", limit=limit)) == expected
    for cursor in ("x", "waiting.x"):
        assert ada.get(f"me/games/?cursor={cursor}").json()["field"] == "cursor"
    assert ada.get("me/games/?only=mine").json()["field"] == "only"


def test_variants_come_whole_or_in_pages_and_waiting_games_always_whole(people):
    ada = people[0]
    (whole,) = pages(ada, "variants/", "variants")
    assert list(pages(ada, "variants/", "variants", limit=1)) == [[variant] for variant in whole]
    games = [start_game(people[:2]) for _ in range(2)]
    assert [sorted(page) for page in ids(pages(ada, "me/waiting/", limit=1))] == [games]


@pytest.mark.parametrize("query", ["limit=0", "limit=101", "limit=x", "cursor=x", "cursor=ü:ü", "cursor=%00"])
def test_a_bad_limit_or_cursor_is_named(people, query):
    response = people[0].get(f"games/?{query}")
    assert refusal(response) == (400, "bad_request")
    assert response.json()["field"] == query.partition("=")[0]


def test_the_cursor_of_another_list_is_refused(people):
    cursor = ok(people[0].get("variants/?limit=1"))["next"]
    assert refusal(people[0].get(f"games/?cursor={cursor}")) == (400, "bad_request")
