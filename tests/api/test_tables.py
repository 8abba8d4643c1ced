import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine import PRESETS
from games.models import Game, Variant
from games.text.differences import differences
from tests.support.local import ok, refusal, start_game, types


def names(view):
    return [seat["name"] for seat in view["seats"]]


def code_of(view):
    return view["invite"].rstrip("/").rpartition("/")[2]


def test_a_table_starts_when_it_is_full(people):
    ada, ben, cem, _ = people
    view = ada.open(seats=4, bots=1, clock={"guard": 0.5})
    assert names(view) == ["ada", None, None, "Robo Rita"]
    assert (view["status"], view["you"], view["host"], view["seq"], view["hand"]) == ("open", "A", "A", 0, [])
    assert view["clock"] == {"guard": 0.5, "answer": 10, "turn": 40}

    assert ok(ben.act(view["id"], "join"))["status"] == "open"
    started = ok(cem.act(view["id"], "join"))
    assert (started["status"], started["you"], started["seq"], started["invite"]) == ("running", "C", 1, None)
    assert len(started["hand"]) == 6
    assert cem.events(view["id"])[0]["secret_hash"] == started["secret_hash"]


def test_the_default_is_a_public_live_game_of_mad(people):
    view = ok(people[0].post("games/"))
    assert (view["variant"]["name"], view["pace"], view["private"], len(view["seats"])) == (
        "mad",
        "live",
        False,
        4,
    )


def test_joining_twice_takes_one_seat_and_a_running_game_takes_nobody(people):
    ada, ben, cem, dot = people
    game = ada.open(seats=3)["id"]
    ben.act(game, "join")
    assert names(ok(ben.act(game, "join"))) == ["ada", "ben", None]
    cem.act(game, "join")
    assert ok(ben.act(game, "join"))["you"] == "B"
    assert refusal(dot.act(game, "join")) == (409, "already_started")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"variant": "uno"}, "variant"),
        ({"variant": ["mad"]}, "variant"),
        ({"variant": "m\0d"}, "variant"),
        ({"pace": "slow"}, "pace"),
        ({"seats": 1}, "seats"),
        ({"seats": 11}, "seats"),
        ({"seats": 10**30}, "seats"),
        ({"seats": True}, "seats"),
        ({"seats": 2.5}, "seats"),
        ({"seats": 3, "bots": 3}, "bots"),
        ({"bots": -1}, "bots"),
        ({"private": "perhaps"}, "private"),
        ({"privat": True}, "privat"),
        ({"clock": 5}, "clock"),
        ({"clock": {"gard": 1}}, "clock.gard"),
        ({"clock": {"guard": -1}}, "clock.guard"),
        ({"clock": {"turn": 0}}, "clock.turn"),
        ({"clock": {"turn": 1e300}}, "clock.turn"),
        ({"clock": {"answer": "nan"}}, "clock.answer"),
    ],
)
def test_a_bad_table_is_refused_with_the_field(people, body, field):
    response = people[0].post("games/", {"variant": "shithead"} | body)
    assert refusal(response) == (400, "bad_request")
    assert response.json()["field"] == field
    assert not Game.objects.exists()


def test_the_host_starts_with_those_who_have_come(people):
    ada, ben, _, _ = people
    game = ada.open(seats=5)["id"]
    assert refusal(ada.act(game, "start")) == (409, "too_few_players")
    ben.act(game, "join")
    assert names(ok(ada.act(game, "bots"))) == ["ada", "ben", None, None, "Robo Rita"]
    view = ok(ada.act(game, "start"))
    assert names(view) == ["ada", "ben", "Robo Rita"]
    assert list(view["table"]["seats"]) == ["A", "B", "C"]
    assert refusal(ada.act(game, "start")) == (409, "already_started")


def test_only_the_host_manages_seats(people):
    ada, ben, _, _ = people
    game = ada.open(bots=1)["id"]
    ben.act(game, "join")
    for response in (ben.act(game, "start"), ben.act(game, "bots"), ben.delete(f"games/{game}/seats/D/")):
        assert refusal(response) == (403, "not_host")
    assert refusal(ada.delete(f"games/{game}/seats/A/")) == (400, "bad_request")
    assert refusal(ada.delete(f"games/{game}/seats/C/")) == (404, "not_found")
    assert names(ok(ada.delete(f"games/{game}/seats/D/"))) == ["ada", "ben", None, None]


@pytest.mark.parametrize("private", [False, True])
def test_a_removed_player_cannot_come_back(people, private):
    ada, ben, _, _ = people
    view = ada.open(private=private)
    invite = {"invite": code_of(view)}
    ok(ben.act(view["id"], "join", invite))
    ada.delete(f"games/{view['id']}/seats/B/")
    assert refusal(ben.act(view["id"], "join", invite)) == (403, "removed")
    assert ben.act(view["id"], "join").status_code == (404 if private else 403)
    assert ok(ben.get("games/"))["games"] == []


def test_a_leaving_host_hands_over_and_the_last_person_closes_the_table(people):
    ada, ben, cem, _ = people
    game = ada.open(bots=1)["id"]
    ben.act(game, "join")
    assert refusal(cem.act(game, "leave")) == (403, "not_seated")
    assert ada.act(game, "leave").status_code == 204
    assert ben.view(game)["host"] == "B"
    ben.act(game, "leave")
    assert refusal(ben.get(f"games/{game}/")) == (404, "not_found")


def test_before_the_start_one_leaves_and_after_it_one_resigns(people):
    ada, ben, _, _ = people
    game = ada.open(seats=2)["id"]
    assert refusal(ada.act(game, "resign")) == (409, "not_started")
    ben.act(game, "join")
    assert refusal(ada.act(game, "leave")) == (409, "already_started")
    view = ok(ada.act(game, "resign"))
    assert (view["status"], view["result"]["places"], view["waiting_for"]) == ("finished", ["B", "A"], [])
    assert types(ben.events(game, after=1)) == ["resigned", "ended"]
    assert refusal(ben.act(game, "resign")) == (422, "game_over")


def test_to_a_stranger_a_private_table_is_the_same_as_none(people):
    ada, ben, _, _ = people
    game = ada.open(private=True)["id"]
    other_code = code_of(ben.open(private=True))

    def attempts(number):
        yield from (ben.get(f"games/{number}/{route}") for route in ("", "events/", "cards/"))
        yield from (ben.act(number, route) for route in ("join", "leave", "start", "bots", "resign"))
        yield ben.act(number, "join", {"invite": other_code})
        yield ben.act(number, "moves", {"type": "draw", "at": "0"})
        yield ben.delete(f"games/{number}/seats/A/")

    for private, missing in zip(attempts(game), attempts(game + 100), strict=True):
        assert refusal(private) == (404, "not_found")
        assert private.content == missing.content
    assert ok(ben.get("games/"))["games"] == []


def test_an_invite_opens_a_private_table(people):
    ada, ben, _, _ = people
    view = ada.open(private=True)
    assert ok(ben.act(view["id"], "join", {"invite": code_of(view)}))["you"] == "B"


def test_an_onlooker_gets_no_hand_no_offers_and_no_invite(people):
    ada, ben, cem, _ = people
    game = ada.open(seats=2)["id"]
    assert cem.view(game)["invite"] is None
    ben.act(game, "join")
    view = cem.view(game)
    assert (view["you"], view["hand"], view["offers"]) == (None, [], [])
    assert not any("cards" in event for event in cem.events(game))


def test_lists_put_the_nearest_deadline_first(people):
    ada, ben, _, _ = people
    slow = start_game([ada, ben], pace="correspondence")
    quick = start_game([ben, ada])
    over = start_game([ada, ben])
    ben.act(over, "resign")
    unfilled = ada.open()["id"]

    def ids(player, path):
        return [game["id"] for game in ok(player.get(path))["games"]]

    assert ids(ada, "me/waiting/") == [quick, slow]
    assert ids(ada, "me/games/") == [quick, slow, unfilled, over]
    assert ids(ben, "games/") == [unfilled]
    ok(ada.move(quick, {"type": "choose", "cards": ada.view(quick)["hand"][:3]}))
    assert ids(ada, "me/waiting/") == [slow]
    assert ids(ada, "me/games/") == [slow, unfilled, quick, over]
    assert ids(ben, "me/waiting/") == [quick, slow]


def test_a_longer_list_takes_no_more_queries(people):
    counts = []
    for more in (1, 8):
        for _ in range(more):
            start_game(people[:2], bots=1)
        with CaptureQueriesContext(connection) as queries:
            people[0].get("me/games/")
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_unfinished_games_are_limited(people, settings):
    settings.MAX_UNFINISHED_GAMES = 1
    ada, ben, _, _ = people
    game = ada.open(seats=2, bots=1)["id"]
    assert refusal(ada.post("games/", {"variant": "shithead"})) == (409, "too_many_games")
    assert refusal(ada.act(ben.open()["id"], "join")) == (409, "too_many_games")
    ada.act(game, "resign")
    assert ada.open()["status"] == "open"


def test_variants_and_their_cards(people):
    ada = people[0]
    assert {"mad", "mad-starter", "shithead"} <= {
        each["name"] for each in ok(ada.get("variants/"))["variants"]
    }
    cards = ok(ada.get("variants/shithead/"))["cards"]
    assert sum(card["copies"] for card in cards.values()) == 52
    game = ada.open()["id"]
    Variant.objects.filter(name="shithead").update(published=False)
    assert refusal(ada.get("variants/shithead/")) == (404, "not_found")
    assert refusal(ada.post("games/", {"variant": "shithead"})) == (400, "bad_request")
    assert ok(ada.get(f"games/{game}/cards/"))["cards"] == cards


@pytest.mark.parametrize(("comers", "copies"), [(0, 4), (1, 8)])
def test_shitheads_second_deck_goes_by_the_seats_that_play(people, comers, copies):
    ada, ben, *_ = people
    game = ada.open(variant="shithead", seats=9, bots=4)["id"]
    assert ok(ada.get(f"games/{game}/cards/"))["cards"]["7"]["copies"] == 8
    if comers:
        ok(ben.act(game, "join"))
    view = ok(ada.act(game, "start"))
    assert view["table"]["stock"] == 13 * copies - 9 * (5 + comers)
    assert ok(ada.get(f"games/{game}/cards/"))["cards"]["7"]["copies"] == copies


def test_a_second_deck_that_joins_by_itself_is_no_house_rule(people):
    view = people[0].open(variant="shithead", seats=9, bots=8)
    rules = Game.objects.get(pk=view["id"]).rules
    assert (len(rules.cards()), differences(rules, PRESETS["shithead"])) == (104, [])
