"""A host's options, and what a game tells of its rules when its variant has changed."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from msgspec.structs import replace

from games.community.notices.models import Notice, Topic
from games.community.notices.sending.wording import news_of
from games.engine import GAMES, PRESETS
from games.engine.options import option_types
from games.models import Game
from games.text.by_game import BY_GAME
from games.text.options.values import what_it_takes
from games.workshop import removal
from tests.community.club.support import duel, invite, rematch
from tests.support.local import ok, refusal
from tests.support.variants import edit_variant, make_variant, retire

JOKER = {"joker_max_hand": 3}
JOKER_RULE = "A Joker ends the game only from a hand of at most 3, the Joker included."


def rules_of(game_id):
    return Game.objects.get(pk=game_id).rules


def test_a_table_is_dealt_with_its_options_and_the_variant_stays_as_it_is(people):
    view = people[0].open(variant="mad", seats=2, bots=1, options=JOKER | {"blitzing": True})
    assert (view["status"], view["options"], view["differences"]) == ("running", JOKER, [JOKER_RULE])
    assert rules_of(view["id"]).mad_rules.options.joker_max_hand == 3
    assert people[0].open(variant="mad")["differences"] == []
    assert JOKER_RULE in people[0].open(variant="mad-parker")["differences"]


def test_its_differences_show_wherever_one_can_join(people):
    ada, ben = people[:2]
    game_id = ada.open(variant="mad", options=JOKER)["id"]
    assert invite(ada, game_id, ben).status_code == 204
    assert ok(ben.get("games/"))["games"][0]["differences"] == [JOKER_RULE]
    assert ok(ben.get("me/invitations/"))["invitations"][0]["game"]["differences"] == [JOKER_RULE]
    notice = Notice(user=ben.user, game_id=game_id, topic=Topic.INVITED, due=timezone.now())
    assert JOKER_RULE in news_of([notice])[0].lines
    assert "Joker beendet" in ok(ben.get(f"games/{game_id}/", **{"Accept-Language": "de"}))["differences"][0]


@pytest.mark.parametrize(
    ("variant", "name", "value", "cause"),
    [
        ("mad", "jokers", 3, "There is no option “jokers”. This game has: blitzing,"),
        ("mad", "free_pickup", True, "is an option of the other game"),
        ("mad", "blitzing", "no", "takes true or false"),
        ("mad", "blitzing", 0, "takes true or false"),
        ("mad", "joker_max_hand", 0, "takes a whole number from 1 to 10000 or null"),
        ("mad", "joker_max_hand", True, "takes a whole number"),
        ("mad", "joker_max_hand", 2.5, "takes a whole number"),
        ("mad", "joker_max_hand", 10**30, "takes a whole number"),
        ("mad", "peek_seconds", 0.001, "takes a number from 0.1 to 600"),
        ("mad", "max_turns", None, "takes a whole number"),
        ("shithead", "ends_at", ["last"], "takes first or last"),
        ("mad-starter", "whys_opts_out", True, "deck lacks Whys"),
        ("mad", "catch_penalty", 5, "unless the last card must be called"),
        ("shithead", "reverses_cancel", True, "deck lacks a card that reverses"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause_in_both_languages(people, variant, name, value, cause):
    body = {"variant": variant, "options": {name: value}}
    answer = people[0].post("games/", body)
    assert (refusal(answer), answer.json()["field"]) == ((400, "bad_request"), f"options.{name}")
    assert cause in answer.json()["text"]
    assert cause not in people[0].post("games/", body, {"Accept-Language": "de"}).json()["text"]
    assert not Game.objects.exists()


@pytest.mark.parametrize("game", GAMES)
def test_every_option_can_say_what_it_takes_and_is_about_cards_that_exist(game):
    preset = PRESETS[game]
    features = BY_GAME[game].features(replace(preset, deck=preset.deck | {"joker": 2}))
    for name, kind in option_types(game).items():
        assert what_it_takes(kind)
        assert set(BY_GAME[game].options[name].about.split()) <= features


def test_an_option_that_clashes_with_the_deck_is_refused(people):
    make_variant(preset="shithead", deck=dict.fromkeys(PRESETS["shithead"].deck, 3), max_seats=3)
    answer = people[0].post("games/", {"variant": "kitchen", "options": {"complete_four": True}})
    assert answer.json()["field"] == "options.complete_four"
    assert "needs four copies" in answer.json()["text"]


def test_an_option_is_judged_by_the_seats_of_this_table(people):
    one_deck = {"second_deck": False}
    make_variant(preset="shithead", max_seats=4, hand_size=9, options={"second_deck": True})
    answer = people[0].post("games/", {"variant": "kitchen", "seats": 4, "options": one_deck})
    assert answer.json()["field"] == "options.second_deck"
    assert "Dealing to 4 seats would take 60 cards, and there are 52." in answer.json()["text"]
    assert people[0].open(variant="kitchen", seats=3, bots=2, options=one_deck)["status"] == "running"


def test_a_large_table_cant_start_early_with_seats_that_its_options_dont_suit(people):
    ada = people[0]
    # Four of a kind take the second deck, which joins from five seats.
    make_variant(preset="shithead", deck=dict.fromkeys(PRESETS["shithead"].deck, 3), max_seats=8)
    game_id = ada.open(variant="kitchen", seats=8, bots=3, options={"complete_four": True})["id"]
    assert refusal(ada.act(game_id, "start")) == (409, "too_few_players")
    ok(ada.act(game_id, "bots", {}))
    assert ok(ada.act(game_id, "start"))["status"] == "running"


def test_a_rematch_of_fewer_players_puts_the_second_deck_away(people):
    ada, ben = people[:2]
    first = ada.open(seats=6, bots=4)["id"]
    ok(ben.act(first, "join"))
    ok(ada.act(first, "resign"))
    following = ok(ada.act(first, "rematch"))["id"]
    ok(ada.act(following, "start"))
    assert [len(rules_of(each).cards()) for each in (first, following)] == [104, 52]


def test_only_a_change_costs_the_rating(people):
    answer = people[0].post("games/", {"variant": "mad", "options": JOKER, "rated": True})
    assert (refusal(answer), answer.json()["field"]) == ((400, "bad_request"), "rated")
    view = people[0].open(variant="mad-parker", options=JOKER | {"peek_seconds": 5}, rated=True)
    assert (view["rated"], view["options"]) == (True, {})


def test_a_variant_says_which_game_it_is_and_the_hosts_word_goes_first(people):
    make_variant(hand_size=5, options={"joker_max_hand": 2})
    assert ok(people[0].get("variants/kitchen/"))["differences"][:2] == [
        "A variant of MAD.",
        "A hand has 5 cards.",
    ]
    view = people[0].open(variant="kitchen", options=JOKER)
    assert view["differences"] == ["A variant of MAD.", JOKER_RULE, "A hand has 5 cards."]


def test_a_list_tells_the_rules_that_each_table_was_opened_with(people):
    variant = make_variant(hand_size=6)
    people[0].open(variant="kitchen")
    edit_variant(variant, hand_size=7, title={"en": "Cellar", "de": "Keller"})
    people[0].open(variant="kitchen")
    told = [
        (each["variant"]["title"], each["differences"][1]) for each in ok(people[1].get("games/"))["games"]
    ]
    assert told == [("Cellar", "A hand has 7 cards."), ("Kitchen", "A hand has 6 cards.")]


def test_a_list_reads_no_games_own_copy_of_the_rules(people):
    make_variant()
    for most in range(1, 4):
        people[0].open(variant="kitchen", options={"joker_max_hand": most})
    with CaptureQueriesContext(connection) as queries:
        ok(people[1].get("games/", **{"Accept-Language": "de"}))
    assert not [query for query in queries if "snapshot" in query["sql"] or "opened_with" in query["sql"]]


def test_a_rematch_keeps_the_options(people):
    ada, ben = people[:2]
    following = rematch(duel(ada, ben, variant="mad", options=JOKER), ada, ben)
    assert ada.view(following)["options"] == JOKER
    assert rules_of(following).mad_rules.options.joker_max_hand == 3


def test_a_rematch_keeps_the_rules_of_an_edited_variant_and_says_so(people):
    ada, ben = people[:2]
    variant = make_variant(hand_size=5)
    first = duel(ada, ben, variant="kitchen")
    edit_variant(variant, hand_size=9, min_seats=3)
    waiting = ok(ada.act(first, "rematch"))
    assert "has been edited since" in waiting["differences"][0]
    assert len(ok(ben.act(first, "rematch"))["hand"]) == 5


def test_a_retired_variant_has_an_unrated_rematch_and_no_new_table(people):
    ada, ben = people[:2]
    first = duel(ada, ben, rated=True)
    retire("shithead")
    waiting = ok(ada.act(first, "rematch"))
    assert not waiting["rated"]
    assert "has been retired" in waiting["differences"][0]
    assert "is not rated" in ben.view(first)["rematch"]["note"]
    assert "“Shithead” has been retired" in ada.post("games/", {"variant": "shithead"}).json()["text"]


def test_a_rated_rematch_that_is_open_when_its_variant_is_retired_is_not_called_unrated(people):
    ada, ben = people[:2]
    following = ok(ada.act(duel(ada, ben, rated=True), "rematch"))["id"]
    retire("shithead")
    view = ada.view(following)
    assert (view["rated"], view["differences"]) == (True, [])


def test_a_removed_variant_has_no_rematch_and_none_of_its_words_in_lists(people):
    ada, ben = people[:2]
    variant = make_variant(owner=ada.user)
    first = duel(ada, ben, variant="kitchen")
    ada.open(variant="kitchen")
    assert "Kitchen" in ben.get("games/").text
    removal.remove(variant)
    assert refusal(ada.act(first, "rematch")) == (409, "variant_removed")
    assert "Kitchen" not in ben.get("games/").text


@pytest.mark.parametrize("edit", [{"hand_size": 4}, {"options": {}}])
def test_an_upgrade_tells_older_games_from_those_of_todays_version(people, time, edit):
    variant = make_variant(hand_size=5, options=JOKER)
    first_version = variant.version
    older = people[0].open(variant="kitchen", seats=2, bots=1)["id"]
    time.skip(1)
    edit_variant(variant, **edit)
    newer = people[0].open(variant="kitchen", seats=2, bots=1)["id"]
    Game.objects.update(variant_version="")
    migration = import_module("games.migrations.0015_options_at_the_table")
    migration.note_versions(apps, SimpleNamespace(connection=connection))
    versions = dict(Game.objects.values_list("pk", "variant_version"))
    assert versions[newer] == variant.version != versions[older] == first_version
    assert {"A hand has 5 cards.", JOKER_RULE} <= set(people[0].view(older)["differences"])
