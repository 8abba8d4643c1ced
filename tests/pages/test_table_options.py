"""House rules in the host's form, and on the pages of such a table."""

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from games.models import Game
from games.pages.table_options import MOST_FORMS
from tests.community.club.support import invite
from tests.support.local import ok
from tests.support.variants import edit_variant, make_variant, retire
from tests.workshop.rule_editor import Form, words

JOKER_RULE = "A Joker ends the game only from a hand of at most 3"
JOKER = {"options.mad-joker_max_hand": 3}


@pytest.fixture
def host(people, browser_of):
    return browser_of(people[0])


def send(page, changes):
    """Sends all that the page's form shows. False unticks a box."""
    values = {"bots": 0} | Form(page).values | changes
    sent = {name: value for name, value in values.items() if value is not False}
    return page.client.post(page.wsgi_request.get_full_path(), sent)


def test_each_variant_starts_from_its_own_values_and_has_only_the_options_of_its_cards(host):
    values = Form(host.get("/games/new/")).values
    assert (values["options.mad-blitzing"], values["options.mad-parker-blitzing"]) == (["on"], [])
    assert (values["options.mad-joker_max_hand"], values["options.mad-parker-joker_max_hand"]) == ("", "3")
    assert "options.mad-whys_opts_out" in values
    assert "options.mad-starter-whys_opts_out" not in values
    assert "options.shithead-strict_lower" in values
    assert not {"options.shithead-reverses_cancel", "options.shithead-classic-strict_lower"} & values.keys()


def test_only_the_chosen_variants_changes_count(host):
    page = host.get("/games/new/")
    send(page, {"variant": "mad-parker", "rated": "on", "options.mad-max_turns": "many"})
    send(page, JOKER | {"options.mad-blitzing": False, "options.shithead-free_pickup": "on"})
    options = list(Game.objects.order_by("pk").values_list("options", flat=True))
    assert options == [None, {"blitzing": False, "joker_max_hand": 3}]


@pytest.mark.parametrize(
    ("change", "error"),
    [({"rated": "on"}, "is never rated"), ({"options.mad-max_turns": 0}, "greater than or equal to 1")],
)
def test_a_refusal_keeps_what_was_set(host, change, error):
    page = send(host.get("/games/new/"), JOKER | change)
    assert error in page.text
    assert Form(page).values["options.mad-joker_max_hand"] == "3"
    assert not Game.objects.exists()


def test_a_clash_is_told_at_its_option(host):
    make_variant(preset="shithead", max_seats=4, hand_size=9, options={"second_deck": True})
    page = send(host.get("/games/new/?variant=kitchen"), {"options.kitchen-second_deck": False})
    assert "would take 60 cards" in Form(page).errors["options.kitchen-second_deck"]


def test_values_from_before_an_edit_are_not_taken_for_the_hosts(host):
    variant = make_variant()
    page = host.get("/games/new/?variant=kitchen")
    edit_variant(variant, options={"blitzing": False})
    page = send(page, {})
    assert "has just been edited" in page.text
    send(page, {})
    assert Game.objects.get().options is None


def test_a_variant_far_down_the_list_gets_its_options_on_request(host, people):
    for number in range(MOST_FORMS):
        make_variant(f"own{number}", owner=people[0].user)
    page = host.get("/games/new/")
    assert "options.own0-blitzing" not in page.text
    page = send(page, {"variant": "own0", "seats": 5, "show-options": ""})
    assert not Game.objects.exists()
    send(page, {"options.own0-blitzing": False})
    assert Game.objects.values_list("size", "options").get() == (5, {"blitzing": False})


def test_a_link_adds_another_players_variant_and_says_how_it_differs(host, people):
    make_variant(owner=people[1].user, hand_size=5)
    assert "Kitchen" not in host.get("/games/new/").text
    page = host.get("/games/new/?variant=kitchen")
    assert "A variant of MAD. A hand has 5 cards." in words(page.text)
    send(page, {})
    assert Game.objects.get().variant.name == "kitchen"
    assert "can't be played any more" in words(host.get("/games/new/?variant=gone").text)


def test_the_joker_is_pointed_out_only_where_it_is_unlimited(host):
    make_variant(max_seats=4)
    panels = host.get("/games/new/").text.split('<fieldset class="house-rules" data-of="')[1:]
    assert [each.partition('"')[0] for each in panels if "joker-advice" in each] == ["mad", "mad-starter"]


def test_every_page_that_leads_to_a_seat_shows_the_differences(people, browser_of, client):
    ada, ben = people[:2]
    view = ada.open(variant="mad", seats=2, options={"joker_max_hand": 3})
    assert invite(ada, view["id"], ben).status_code == 204
    for path in ("/", "/games/open/", view["url"], f"{view['url']}rules/"):
        assert JOKER_RULE in browser_of(ben).get(path).text, path
    for path in (view["invite"], f"{view['invite']}rules/cards/joker/"):
        assert JOKER_RULE in client.get(path).text, path
    ok(ben.act(view["id"], "join"))
    assert JOKER_RULE in browser_of(ben).get(view["url"]).text.partition('id="menu"')[2]


def test_the_tutorial_of_a_retired_game_says_what_can_be_played_instead(host):
    retire("shithead")
    page = host.get("/learn/shithead/")
    assert "Shithead has been retired on this site" in page.text
    assert 'value="shithead-classic"' in page.text
    assert host.get("/rules/shithead/cards/4/").status_code == 200
    retire("shithead-classic")
    assert "offers no table of Shithead" in host.get("/learn/shithead/").text


def test_a_game_from_before_the_second_deck_joined_by_itself_has_no_house_rules(people, host):
    games = Game.objects.filter(pk=people[0].open(variant="shithead", seats=2, bots=1)["id"])
    rules = replace(games.get().rules.with_options(second_deck_above=None), max_seats=5)
    games.update(snapshot=games.get().snapshot | {"variant": to_builtins(rules)})
    assert games.get().rules == rules
    page = words(host.get(f"/games/{games.get().pk}/rules/").text)
    assert "Your turn" in page
    assert "second deck" not in page
    assert "For 2 to 10 players" not in page
