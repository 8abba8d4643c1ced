"""Who changed what, and two admins at one variant."""

from games import engine
from games.models import Variant
from tests.workshop.rule_editor import NEW, VOLLEY, Form, RuleEditor, new_cards, of_site


def test_the_history_tells_who_changed_what_in_the_readers_language(erika):
    gerda = RuleEditor("gerda", language="de", is_superuser=True)
    erika.make("mad-starter", {"hand_size": 7} | new_cards(VOLLEY))
    changes = {"deck-wollig": 1, "options-ends_at": "first", "cards-0-blitz": False, "clocks-live_turn": 120}
    gerda.edit("ours", changes, step="publish")
    erika.edit("ours", {"cards-0-DELETE": True}, step="retire")

    told = erika.read("ours", "history")
    newest_first = [
        "erika retired it.",
        "erika edited it.",
        "New card “volley”: Effect Victims draw cards \N{EN DASH}",
        "gerda published it.",
        "gerda edited it.",
        "Copies of Wollig 6 1 New card “volley”: Can be blitzed yes no "
        "The game ends when only one player is left when the first player is out "
        "Seconds for a turn (live) the usual time 2 minutes",
        "erika made it as a copy of mad-starter.",
        "Hand size 8 7",
    ]
    places = [told.index(line) for line in newest_first]
    assert places == sorted(places)
    assert "Kann geblitzt werden ja nein" in gerda.read("ours", "history")

    gerda.user.delete()
    assert "A former admin published it." in erika.read("ours", "history")


def test_a_later_save_overwrites_nothing_and_loses_nothing(erika):
    erika.make()
    mine, theirs = erika.open("ours"), RuleEditor("otto", is_superuser=True).open("ours")
    theirs.send({"hand_size": 5, "deck-joker": 0, "max_seats": 8} | new_cards(VOLLEY))
    stored = Variant.objects.get(name="ours").definition

    form = mine.send({"max_seats": 6, "deck-ba": 3} | new_cards(VOLLEY | {"kind": "mine"}), step="publish")
    variant = Variant.objects.get(name="ours")
    assert (variant.definition, variant.stage) == (stored, "draft")
    assert "otto edited it." in form.text
    assert "Most seats 10 8" in form.text

    assert form.send().saved
    rules = Variant.objects.get(name="ours").rules
    assert (rules.hand_size, rules.max_seats, set(rules.new_cards)) == (5, 6, {"mine", "volley"})
    assert [rules.deck.get(card) for card in ("joker", "ba", "volley", "mine")] == [None, 3, 2, 2]


def test_mending_an_error_does_not_hide_anothers_save(erika):
    erika.make()
    mine = erika.open("ours")
    RuleEditor("otto", is_superuser=True).edit("ours", {"deck-joker": 9})
    assert "otto edited it." in mine.send({"hand_size": 30}).send({"hand_size": 4}).text
    assert Variant.objects.get(name="ours").rules.deck["joker"] == 9


def test_what_was_typed_outlives_the_deletion_of_its_variant(erika):
    erika.make("shithead")
    mine = erika.open("ours")
    Variant.objects.get(name="ours").delete()
    form = mine.send({"hand_size": 2})
    assert "deleted this variant meanwhile" in form.text
    assert form.send().saved
    assert Variant.objects.get(name="ours").rules.hand_size == 2


def test_a_new_variants_form_makes_one_variant_however_often_it_is_sent(erika):
    form = erika.copy("mad")
    form.send({"name": "ours"})
    assert erika.client.get(form.action)["Location"] == erika.url("ours", "change")
    assert form.send({"name": "ours", "hand_size": 5}, step="publish").saved
    (variant,) = of_site().exclude(name__in=engine.PRESETS)
    assert (variant.stage, variant.rules.hand_size) == ("published", 5)

    third = form.send({"name": "ours", "max_seats": 4})
    assert "Not saved yet" in third.text
    assert (third.values["hand_size"], third.values["max_seats"]) == ("5", "4")


def test_only_the_form_that_made_a_variant_may_take_its_name(erika):
    erika.make()
    form = Form(erika.client.get(f"{NEW}&from=mad&form=nonsense"))
    assert "Another variant has the name" in form.send({"name": "ours"}).errors["name"]


def test_changed_copies_stand_when_another_has_removed_the_card_before(erika):
    erika.make(changes=new_cards(VOLLEY | {"kind": "first"}, VOLLEY | {"kind": "second", "copies": 5}))
    mine = erika.open("ours")
    RuleEditor("otto", is_superuser=True).edit("ours", {"cards-0-DELETE": "on"})
    assert mine.send({"cards-1-copies": 2}).send().saved
    rules = Variant.objects.get(name="ours").rules
    assert (list(rules.new_cards), rules.deck["second"]) == (["second"], 2)
