"""Export and import in the admin."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from msgspec.structs import replace

from games import engine
from games.formats import variant_files
from games.models import Variant
from tests.workshop.rule_editor import IMPORT, VOLLEY, Form, new_cards, of_site


def export(erika, name):
    response = erika.client.get(erika.url(name, "export"))
    assert response["Content-Disposition"] == f'attachment; filename="{name}.toml"'
    return response.content


def take_in(erika, data):
    return Form(erika.client.post(IMPORT, {"file": SimpleUploadedFile("x.toml", data)}, follow=True))


def test_an_export_comes_back_as_an_equal_draft(erika):
    changes = {"clocks-live_turn": 20, "options-late_blitz": False} | new_cards(VOLLEY)
    ours = erika.make(changes=changes, step="publish")
    assert "has become the draft “ours-2”" in take_in(erika, export(erika, "ours")).text
    twin = Variant.objects.get(name="ours-2")
    assert (twin.stage, twin.clocks, replace(twin.rules, name="ours")) == ("draft", ours.clocks, ours.rules)
    assert "erika imported it from the file x.toml." in erika.read("ours-2", "history")


def test_an_import_says_how_it_has_understood_the_file(erika):
    exported = export(erika, "shithead-classic")
    assert "It plays just like Classic Shithead." in take_in(erika, exported).text
    changed = exported.replace(b"[ranks.4]\nvalue = 4", b"[clocks.live]\nturn = 90").replace(b"2000", b"20")
    page = take_in(erika, changed).text
    for told in ("after 20 turns", "90 seconds a turn", "must be equal or lower", "has no [ranks.4]"):
        assert told in page


@pytest.mark.parametrize("name", ["mad-parker", "shithead-classic"])
def test_an_imported_preset_can_be_edited(erika, name):
    assert take_in(erika, export(erika, name)).send({"hand_size": 2}).saved
    rules, preset = Variant.objects.get(name=f"{name}-2").rules, engine.PRESETS[name]
    assert replace(rules, title={}, text={}) == replace(preset, name=f"{name}-2", based_on=name, hand_size=2)


def test_a_save_keeps_what_a_file_says_more_finely_than_the_form(erika):
    ours = erika.make(changes=new_cards(VOLLEY | {"colours": ["red", "blue"]})).rules
    uneven, clocks = replace(ours, deck=ours.deck | {"red-volley": 5}), {"correspondence": {"turn": 100}}
    assert take_in(erika, variant_files.write(uneven, clocks).encode()).send().saved
    twin = Variant.objects.get(name="ours-2")
    assert (twin.rules.deck, twin.clocks) == (uneven.deck, clocks)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data.replace(b"hand_size", b"hand_sise"), "hand_size"),
        (lambda data: data.replace(b"hand_size = 8", b"hand_size = 30"), "takes 301 cards"),
        (lambda data: data + b"\n[clocks.live]\nturn = 0\n", "clocks.live: The clock “turn” takes from"),
        (lambda data: data + b"\n[clocks.live]\nturn = nan\n", "turn"),
        (lambda data: data + b"#" * variant_files.MOST_BYTES, "100"),
        (lambda data: b"", "holds no variant"),
    ],
)
def test_a_bad_file_is_refused_at_the_field(erika, spoil, cause):
    assert cause in take_in(erika, spoil(export(erika, "mad"))).errors["file"]
    assert of_site().count() == len(engine.PRESETS)
