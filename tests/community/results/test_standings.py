"""The order of the standings, the records, the filters and the file."""

from accounts.models import User
from games.community.results import real_games
from tests.community.notices.support import signed_in
from tests.community.results.support import Kitchen, entry
from tests.support.local import ok, refusal


def enter(kitchen, times, *names):
    for _ in range(times):
        real_games.enter(kitchen.boss.user, kitchen.group.pk, entry(*names))


def test_neither_one_lucky_game_nor_sheer_number_comes_first(kitchen):
    for name in ("Lucky", "Filler"):
        ok(kitchen.add(name))
    enter(kitchen, 1, "Lucky", "Filler")
    enter(kitchen, 4, "ada", "Filler")
    enter(kitchen, 3, "Filler", "ada")
    enter(kitchen, 11, "ben", "Filler")
    enter(kitchen, 10, "Filler", "ben")
    assert kitchen.table("rank", "score", "points", "provisional") == [
        ("ada", 1, 54.2, 400, False),
        ("ben", 2, 51.9, 1100, False),
        ("Filler", 3, 45.6, 1300, False),
        ("Lucky", 4, 58.3, 100, True),
    ]


def test_equal_scores_go_by_wins_and_equals_share_a_rank(kitchen):
    enter(kitchen, 1, "cem", "ada", "ben")
    enter(kitchen, 1, "ben", "ada", "cem")
    assert kitchen.table("rank", "score") == [("ben", 1, 50), ("cem", 1, 50), ("ada", 3, 50)]


def test_then_less_shuffling_decides(kitchen):
    ok(kitchen.enter({"name": "ada", "shuffles": True}, {"name": "ben", "place": 1}, "cem"))
    assert kitchen.table("rank", "wins") == [("ben", 1, 1), ("ada", 2, 1), ("cem", 3, 0)]


def test_filters_and_the_real_tables_part(people, kitchen):
    kitchen.play(*people[:2])
    ok(kitchen.enter("ben", "ada", day="2024-12-31"))
    keys = "games", "wins", "shuffles", "real_games", "real_wins", "real_shuffles"
    assert kitchen.table(*keys) == [("ada", 2, 1, 1, 1, 0, 1), ("ben", 2, 1, 1, 1, 1, 0)]
    winners = {"game=mad": "ben", "year=2024": "ben", "table=real": "ben", "year=2025&table=site": "ada"}
    for query, winner in winners.items():
        assert kitchen.table("games", query=query)[0] == (winner, 1)
        assert len(kitchen.get(f"results/?{query}")["results"]) == 1
        assert kitchen.get(f"head-to-head/{kitchen.id_of(winner)}/?{query}")["records"][0]["behind"] == 0
    assert kitchen.get("standings/?game=mad&table=site") == {"standings": [], "years": [2025, 2024]}
    assert refusal(kitchen.boss.get(f"{kitchen.path}standings/?year=soon")) == (400, "bad_request")


def test_head_to_head_and_a_pairs_games(people, kitchen):
    kitchen.play(*people[:2])
    enter(kitchen, 2, "cem", "ada", "ben")
    ok(kitchen.enter({"name": "ada"}, {"name": "ben", "place": 1}, "cem"))
    ada, cem = kitchen.id_of("ada"), kitchen.id_of("cem")
    records = kitchen.get(f"head-to-head/{ada}/")["records"]
    assert [(each.pop("opponent")["name"], each) for each in records] == [
        ("ben", {"games": 4, "ahead": 3, "behind": 0, "tied": 1, "real_games": 3}),
        ("cem", {"games": 3, "ahead": 1, "behind": 2, "tied": 0, "real_games": 3}),
    ]
    first = kitchen.get(f"results/?player={ada}&against={cem}&limit=2")
    rest = kitchen.get(f"results/?player={ada}&against={cem}&cursor={first['next']}")
    assert [each["day"] for each in first["results"] + rest["results"]] == ["2025-01-01", *["2024-05-01"] * 2]


def test_the_file_is_in_the_readers_language_on_the_page_and_in_the_api(people, kitchen):
    ok(kitchen.add("007"))
    ok(kitchen.enter("007", "ada"))
    User.objects.filter(username="ada").update(language="de")
    path = f"{kitchen.path}standings.csv?table=real"
    file = kitchen.boss.get(path)
    assert file.content == signed_in(people[0]).get(f"/{path}").content
    header, *rows = file.content.decode("utf-8-sig").splitlines()
    assert header.startswith("Rang;Name;")
    assert rows == ["1;'007;ohne Konto;58,30;100,00;1;1;0;1;1;0", "2;ada;Mitglied;41,70;0,00;1;0;1;1;0;1"]


def test_names_stay_text_on_every_page(people, kitchen):
    person = ok(kitchen.add("<i>Al</i>"))["id"]
    result = ok(kitchen.enter("ada", "<i>Al</i>"))["id"]
    pages = ["", "standings/", "head-to-head/", f"results/?player={person}", "results/new/", "people/"]
    for page in (*pages, f"results/{result}/", f"results/{result}/change/", f"people/{person}/"):
        text = signed_in(people[0]).get(f"/{kitchen.path}{page}").text
        assert "&lt;i&gt;Al" in text, page
        assert "<i>Al" not in text, page


def test_an_outsider_gets_no_name_that_is_in_no_result(people):
    kitchen, outsider = Kitchen(*people[:3], private=False), people[3]
    unplayed = ok(kitchen.add("Oma"))["id"]
    ok(kitchen.enter("ada", "ben"))
    assert refusal(outsider.get(f"{kitchen.path}head-to-head/{unplayed}/")) == (404, "not_found")
    for page in ("", "standings/", "head-to-head/", f"results/?player={unplayed}"):
        text = signed_in(outsider).get(f"/{kitchen.path}{page}").text
        assert "Kitchen table" in text
        assert "Oma" not in text, page


def test_a_member_whose_only_game_is_deleted_gets_every_page(people, kitchen):
    kitchen.boss.delete(f"{kitchen.path}results/{ok(kitchen.enter('ada', 'ben'))['id']}/")
    for page in ("", "standings/", "head-to-head/", "results/"):
        assert "No results yet" in signed_in(people[0]).get(f"/{kitchen.path}{page}").text, page
