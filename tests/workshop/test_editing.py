"""The form for a variant."""

import pytest
from msgspec.structs import replace

from games import engine
from games.engine import GAMES
from games.engine.mad.blanks import DESIGNS
from games.models import Variant
from games.workshop.edition import Edition
from games.workshop.forms.options import OptionsForm
from tests.workshop.rule_editor import LIST, NEW, VOLLEY, Form, RuleEditor, new_cards, of_site

NO_NUMBERS = {f"deck-{colour}-{n}": 0 for colour in ("red", "green", "blue", "yellow") for n in range(1, 7)}


@pytest.mark.parametrize("preset", engine.PRESETS.values(), ids=lambda preset: preset.name)
def test_an_untouched_copy_is_a_draft_with_its_presets_rules(erika, preset):
    copy = erika.make(preset.name)
    assert (copy.stage, copy.rules.based_on) == ("draft", preset.name)
    assert replace(copy.rules, name=preset.name, based_on="", title={}) == preset


def test_each_kind_of_field_reaches_the_variant_and_comes_back(erika):
    changes = {
        **{"title_en": "Kitchen rules", "title_de": "Küche", "text_en": "Two\r\nlines", "text_de": "Zwei"},
        **{"min_seats": 3, "max_seats": 5, "hand_size": 6, "deck-joker": "", "deck-red-1": 9},
        **{"options-late_blitz": False, "options-joker_max_hand": 2, "options-ends_at": "first"},
        **{"options-peek_seconds": 2.5, "clocks-live_turn": 20, "clocks-correspondence_answer": 1.5},
        **new_cards(VOLLEY, VOLLEY | {"name_en": "Oh dear!", "colours": ["red", "blue"], "defend": False}),
    }
    form = erika.copy("mad").send(changes)
    variant = Variant.objects.get(name="kitchen-rules")
    rules = variant.rules
    assert (rules.title["de"], rules.text["en"]) == ("Küche", "Two lines")
    assert (rules.min_seats, rules.max_seats, rules.hand_size) == (3, 5, 6)
    assert rules.options == {
        "late_blitz": False,
        "joker_max_hand": 2,
        "ends_at": "first",
        "peek_seconds": 2.5,
    }
    assert variant.clocks == {"live": {"turn": 20}, "correspondence": {"answer": 5400}}
    cards = ("joker", "red-1", "volley", "red-oh-dear", "blue-oh-dear", "green-oh-dear")
    assert [rules.deck.get(card) for card in cards] == [None, 9, 2, 2, 2, None]
    volley, dear = rules.new_cards.values()
    assert (volley.effect, volley.amount, volley.hits, volley.blitz) == ("draw", 2, "others", True)
    assert (volley.defend, dear.defend) == (True, False)
    assert "Cards in the deck: 191" in form.text

    assert form.send().saved
    assert Variant.objects.get(name="kitchen-rules").revision == 0, "Saving it as shown must change nothing."


def test_shithead_gets_powers_jokers_and_a_second_deck(erika):
    changes = {"ranks-8_skip": True, "ranks-joker_copies": 2, "ranks-3_value": 20, "ranks-4_copies": 0}
    rules = erika.make("shithead-classic", changes | {"options-second_deck": True, "max_seats": 10}).rules
    assert (rules.ranks["8"].powers, rules.ranks["3"].value) == (["skip"], 20)
    assert (rules.copies("joker"), rules.copies("4"), len(rules.cards())) == (4, 0, 100)


@pytest.mark.parametrize("game", GAMES)
def test_every_option_of_the_engine_has_a_labelled_field(erika, game):
    fields = OptionsForm(Edition(engine.PRESETS[game])).fields
    assert tuple(fields) == GAMES[game].options_type.__struct_fields__
    form = erika.copy(game)
    for name, field in fields.items():
        assert f"options-{name}" in form.values
        assert all(words and str(words) in form.text for words in (field.label, field.help_text))


def test_every_effect_makes_a_card_whatever_is_left_in_its_hidden_fields(erika):
    cards = [
        VOLLEY | {"kind": f"my-{effect}", "effect": effect, "hits": "target" if design.hits else "others"}
        for effect, design in DESIGNS.items()
    ]
    for name, some in (("first", cards[:11]), ("second", cards[11:])):
        made = erika.make("mad", new_cards(*some), name=name).rules.new_cards.values()
        assert [card.effect for card in made] == [card["effect"] for card in some]
        assert all(card.amount == min(2, DESIGNS[card.effect].most) for card in made)


@pytest.mark.parametrize(
    ("source", "changes", "field", "cause"),
    [
        ("mad", {"hand_size": 20}, "hand_size", "takes 201 cards, but the deck has 182"),
        ("mad", {"min_seats": 5, "max_seats": 4}, "max_seats", "from 5 to 10"),
        ("mad", {"name": "MAD"}, "name", "Another variant has the name"),
        ("mad", {"name": "a b"}, "name", "letters from a to z"),
        ("mad", {"title_de": "Nul\0"}, "title_de", "Null characters"),
        ("mad", {"deck-wollig": 41}, "deck-wollig", "less than or equal to 40"),
        ("mad", {"options-peek_seconds": "nan"}, "options-peek_seconds", "Enter a number"),
        ("mad", {"clocks-correspondence_turn": 15}, "clocks-correspondence_turn", "to 14 days"),
        ("mad", new_cards(VOLLEY | {"amount": 21}), "cards-0-amount", "from 1 to 20"),
        ("mad", new_cards(VOLLEY | {"name_en": " ", "name_de": " "}), "cards-0-name_en", "a name"),
        ("mad", new_cards(VOLLEY | {"kind": "joker"}), "cards-0-kind", "is taken"),
        ("mad", new_cards(VOLLEY | {"kind": "?!"}), "cards-0-kind", "starts with a letter"),
        ("mad", new_cards(VOLLEY | {"kind": "a.name"}), "cards-0-kind", "starts with a letter"),
        ("mad", new_cards(*[VOLLEY | {"kind": "a"}] * 2), "cards-1-kind", "Another new card has the id"),
        ("mad", new_cards(VOLLEY | {"effect": "swap"}), "cards-0-hits", "can't be aimed"),
        ("mad", new_cards(VOLLEY | {"effect": "end", "colours": ["red"]}), "cards-0-colours", "needs a wild"),
        ("mad-parker", new_cards(VOLLEY), "cards-0-blitz", "Blitzing is switched off"),
        ("shithead", {"hand_size": 5}, "hand_size", "takes 110 cards, but the deck has 104"),
        ("shithead", {"ranks-4_reset": True}, "ranks-4_lower", "can't both reset and ask for a lower"),
    ],
)
def test_what_cannot_work_is_refused_at_its_field_and_stays_typed(erika, source, changes, field, cause):
    form = erika.copy(source).send(changes | {"title_en": "Much work"}, step="publish")
    assert list(form.errors) == [field]
    assert cause in form.errors[field]
    assert f'href="#id_{field}"' in form.response.text
    assert of_site().count() == len(engine.PRESETS)
    assert form.values["title_en"] == "Much work"
    assert all(form.values[name] for name in changes)


@pytest.mark.parametrize(
    ("changes", "section", "cause"),
    [
        (NO_NUMBERS, "deck", "opens on an ordinary number"),
        (dict.fromkeys(NO_NUMBERS, 40), "deck", "at most 500"),
        (new_cards(*(VOLLEY | {"kind": f"c{n}"} for n in range(21))), "new-cards", "at most 20 new cards"),
    ],
)
def test_a_flaw_of_the_whole_deck_is_shown_in_its_section(erika, changes, section, cause):
    form = erika.copy("mad").send(changes)
    assert not form.saved
    assert cause in form.response.text.partition(f'id="{section}"')[2].partition("</section>")[0]


def test_a_new_card_is_removed_with_its_copies_and_a_blank_one_is_ignored(erika):
    erika.make("mad", new_cards(VOLLEY | {"colours": ["red"]}))
    blank = {"emblem": "anchor", "effect": "draw", "amount": 1, "hits": "target", "defend": True, "copies": 2}
    erika.edit("ours", new_cards({"DELETE": True, "name_en": ""}, blank))
    rules = Variant.objects.get(name="ours").rules
    assert (rules.new_cards, rules.deck) == ({}, engine.PRESETS["mad"].deck)


def test_a_copy_of_an_admins_variant_takes_its_cards_and_clocks(erika):
    ours = erika.make("mad-starter", {"clocks-live_turn": 20} | new_cards(VOLLEY))
    assert Form(erika.client.get(f"{NEW}&from=ours")).send({"name": "twin"}, follow=False).saved
    twin = Variant.objects.get(name="twin")
    assert (replace(twin.rules, name="ours", title=ours.rules.title), twin.clocks) == (
        ours.rules,
        ours.clocks,
    )


def test_only_a_draft_can_be_renamed(erika):
    erika.make()
    erika.edit("ours", {"name": "renamed"}, step="publish")
    erika.edit("renamed", {"name": "again"})
    assert of_site().last().rules.name == of_site().last().name == "renamed"


def test_an_admins_words_stay_text(erika):
    markup = "<i>%(x)s{0}"
    changes = {"title_en": markup, "position": 0} | new_cards(VOLLEY | {"name_en": markup})
    erika.make("mad", changes, step="publish")
    pages = [erika.url("ours", page) for page in ("change", "history", "trial")]
    for page in (*pages, LIST, NEW, "/", "/games/new/", "/workshop/", "/variants/ours/"):
        text = erika.client.get(page).text
        assert "&lt;i&gt;%(x)s{0}" in text, page
        assert "<i>%" not in text


def test_the_form_speaks_german_and_reads_its_own_numbers(db):
    gerda = RuleEditor("gerda", language="de")
    gerda.make("mad", {"clocks-live_guard": 2.5} | new_cards(VOLLEY))
    form = gerda.open("ours").send()
    assert Variant.objects.get(name="ours").clocks == {"live": {"guard": 2.5}}
    assert all(words in form.text for words in ("Kann geblitzt werden", "Plätze höchstens", "Entwurf"))
    assert "Zieh eine Wer nach dir kommt" in form.text
    assert "301 Karten" in form.send({"hand_size": 30}).errors["hand_size"]


def test_shitheads_hand_size_is_explained_by_its_own_rules(erika):
    assert "Hands are refilled" in erika.copy("shithead").text
    assert "Hands are refilled" not in erika.copy("mad").text
