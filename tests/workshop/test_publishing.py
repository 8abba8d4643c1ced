"""What players get of the variants."""

import pytest
from django.test import Client

from games.models import Game
from tests.support.local import ok, refusal, start_game
from tests.workshop.rule_editor import LIST, of_site

DAY = 86400
CLOCKS = {"clocks-live_turn": 20, "clocks-correspondence_turn": 5, "clocks-correspondence_guard": 0}


def offered(player):
    return [each["name"] for each in ok(player.get("variants/"))["variants"]]


def act_on_all(admin, action):
    chosen = list(of_site().values_list("pk", flat=True))
    return admin.client.post(LIST, {"action": action, "_selected_action": chosen}, follow=True).text


def test_players_can_choose_a_variant_only_while_it_is_published(erika, people):
    ada = people[0]
    erika.make("shithead")
    for step, public in (("save", False), ("publish", True), ("retire", False), ("publish", True)):
        erika.edit("ours", step=step)
        assert ("ours" in offered(ada)) == public
        assert all(('value="ours"' in erika.client.get(page).text) == public for page in ("/", "/games/new/"))
        assert ada.post("games/", {"variant": "ours"}).status_code == (201 if public else 400)


def test_the_front_page_stays_short_and_the_workshop_has_them_all(erika):
    for name in ("first", "second"):
        erika.make("shithead", name=name, step="publish")
    front = erika.client.get("/").text
    assert ('value="first"' in front, 'value="second"' in front) == (True, False)
    assert 'href="/variants/second/"' in Client().get("/workshop/").text


def test_the_list_publishes_retires_and_filters(erika, boss, people):
    erika.make()
    assert "nobody can open a table" in act_on_all(boss, "retire")
    assert [each.name for each in erika.client.get(f"{LIST}?stage=draft").context["cl"].result_list] == [
        "ours"
    ]
    act_on_all(boss, "publish")
    assert len(offered(people[0])) == of_site().count()


@pytest.mark.parametrize(
    ("page", "fields", "clock"),
    [
        ("new", {"pace": "live"}, {"guard": 1.5, "answer": 10, "turn": 20}),
        ("new", {"pace": "live", "turn_seconds": 50}, {"guard": 1.5, "answer": 10, "turn": 50}),
        ("new", {"pace": "correspondence", "turn_days": ""}, {"guard": 0, "answer": DAY, "turn": 5 * DAY}),
        ("quick", {}, {"guard": 4, "answer": 30, "turn": 20}),
    ],
)
def test_a_new_game_gets_its_variants_clocks(erika, page, fields, clock):
    erika.make(changes=CLOCKS, step="publish")
    assert "20 seconds a turn when live" in erika.client.get("/games/new/").text
    erika.client.post(f"/games/{page}/", {"variant": "ours", "seats": 2, "bots": 0} | fields)
    assert Game.objects.get().clock == clock


def test_the_api_names_those_clocks_and_going_live_takes_them(erika, people):
    erika.make(changes=CLOCKS, step="publish")
    clocks = ok(people[0].get("variants/ours/"))["clocks"]
    game = start_game(people[:2], variant="ours", pace="correspondence")
    assert people[0].view(game)["clock"] == clocks["correspondence"]
    for player in people[:2]:
        ok(player.put(f"games/{game}/pace/", {"pace": "live"}))
    assert people[0].view(game)["clock"] == clocks["live"] == {"guard": 1.5, "answer": 10, "turn": 20}


def test_an_open_game_keeps_the_rules_that_it_was_opened_with(erika, people):
    erika.make(changes={"hand_size": 5}, step="publish")
    game = people[0].open(variant="ours", seats=4)["id"]
    erika.edit("ours", {"hand_size": 30, "max_seats": 2}, step="retire")
    for friend in people[1:]:
        ok(friend.act(game, "join"))
    assert [len(player.view(game)["hand"]) for player in people] == [5] * 4


def test_another_variant_stands_in_for_the_retired_default(erika, boss, people):
    erika.make(changes={"max_seats": 2, "position": 0}, step="publish")
    boss.edit("mad", step="retire")
    view = ok(people[0].post("games/", {}))
    assert (view["variant"]["name"], len(view["seats"])) == ("ours", 2)
    assert 'value="ours" required checked' in erika.client.get("/games/new/").text
    assert erika.client.post("/games/quick/").status_code == 302
    assert Game.objects.filter(variant__name="ours", status="running", size=2).exists()


def test_with_nothing_published_the_site_says_so(erika, boss, people):
    act_on_all(boss, "retire")
    assert refusal(people[0].post("games/", {})) == (400, "bad_request")
    assert erika.client.get("/").status_code == 200
    for response in (erika.client.get("/games/new/"), erika.client.post("/games/quick/")):
        assert "No variant is published" in response.text
