"""The shelf of examples."""

import pytest
from django.test import Client

from games.bots.simulation.matches import play_game
from games.models import Home, Variant
from games.services import variants
from games.workshop import shelf
from tests.support.local import ok, start_game
from tests.workshop.rule_editor import of_site

FILES = sorted(shelf.FOLDER.glob("*.toml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_an_example_can_be_seen_imported_copied_and_played(ada, path):
    example = variants.examples().get(name=path.stem)
    rules = example.rules
    assert rules.title.keys() == rules.text.keys() == {"en", "de"}
    assert example.get_absolute_url() in Client().get("/workshop/").text
    assert "differs from" in ada.read(example.get_absolute_url())
    assert path.stem in [each["name"] for each in ok(ada.api.get("examples/"))["variants"]]
    assert path.stem not in ada.api.get("variants/").text

    imported = ok(ada.api.post("me/variants/", {"toml": path.read_text()}))["name"]
    assert ada.copy(example.name).send().saved
    for own in variants.own(ada.user):
        assert own.definition | {"name": rules.name, "title": rules.title} == example.definition
    for name in (example.name, imported):
        assert ada.api.view(start_game([ada.api], bots=2, variant=name))["status"] == "running"
    assert play_game(rules, ["bot"] * 3, 1, 0).ending != "max_turns"


def test_the_shelf_follows_its_folder_and_leaves_an_admins_variant_alone(db, monkeypatch, tmp_path):
    first = FILES[0]
    (tmp_path / first.name).write_bytes(first.read_bytes())
    Variant.objects.filter(name=first.stem).update(home=Home.SITE)
    monkeypatch.setattr(shelf, "FOLDER", tmp_path)
    for _ in range(2):
        shelf.store_examples()
    assert [each.name for each in variants.examples()] == [f"{first.stem}-example"]
    assert of_site().filter(name=first.stem).exists()
