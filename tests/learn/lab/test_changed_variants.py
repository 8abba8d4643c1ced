"""Links into the lab and the rulebook, once their variant is no longer as it was."""

import html
import re

import pytest
from django.test import Client

from games.engine import PRESETS
from games.models import Variant
from games.workshop import removal, revisions
from games.workshop.edition import Edition
from games.workshop.models import Change
from tests.support.variants import edit_variant, make_variant, retire

NO_WOLLIG = {card: copies for card, copies in PRESETS["mad"].deck.items() if card != "wollig"}


def lab_link(client, rulebook):
    """The first example on Wollig's page."""
    page = client.get(f"{rulebook}cards/wollig/").text
    return html.unescape(re.search(r'href="(/lab/\?[^"]*wollig[^"]*)"', page)[1])


@pytest.fixture
def ada(people):
    client = Client()
    client.force_login(people[0].user)
    return client


def test_a_link_keeps_its_rules_through_edits_and_retirement(db, client):
    variant = make_variant()
    link = lab_link(client, "/rules/kitchen/")
    edit_variant(variant, deck=NO_WOLLIG)
    retire("kitchen")
    page = client.get(link)
    assert "These are the rules that your link was made with" in page.text
    assert client.get(page.context["links"].card("wollig")).status_code == 200
    today = client.get("/rules/kitchen/").text
    assert "has been retired" in today
    assert "Last edited on" in today


def test_a_link_says_so_if_its_rules_are_no_longer_kept(db, client):
    variant = make_variant()
    link = lab_link(client, "/rules/kitchen/")
    edit_variant(variant, hand_size=5)
    Change.objects.all().delete()
    assert "no longer kept" in client.get(link).text


def test_a_draft_has_no_rulebook_and_no_lab(db, client):
    version = make_variant().version
    Variant.objects.filter(name="kitchen").update(published=False, draft=True)
    for path in ("/rules/kitchen/", f"/rules/kitchen.{version}/", f"/lab/?variant=kitchen&version={version}"):
        assert client.get(path).status_code == 404


def test_a_tables_link_has_its_options_for_anybody(people, ada, client):
    view = people[0].open(variant="mad", private=True, options={"blitzing": False})
    link = lab_link(ada, f"{view['url']}rules/")
    assert ada.get(link).context["links"].home == f"/games/{view['id']}/rules/"
    page = client.get(link)
    assert "No card can be blitzed" in page.text
    assert f"/games/{view['id']}/" not in page.text


@pytest.mark.parametrize("withdraw", [removal.delete, removal.remove])
def test_a_tables_rules_outlast_its_variant_for_those_who_can_see_it(people, ada, client, withdraw):
    variant = make_variant(owner=people[0].user)
    view = people[0].open(variant="kitchen", seats=2, bots=1, private=True)
    link = lab_link(ada, f"{view['url']}rules/")
    edit_variant(variant, deck=NO_WOLLIG)
    assert client.get(link).status_code == 200
    withdraw(variant)
    assert "to those who can see your table" in ada.get(link).text
    assert client.get(link).status_code == 404
    client.force_login(people[1].user)
    assert client.get(link).status_code == 404


def test_a_link_keeps_rules_that_an_earlier_release_stored(admin_user, client):
    variant = make_variant(hand_size=5)
    del variant.definition["numbers"]
    variant.save()
    link = f"/rules/kitchen.{variant.version}/"
    revisions.revise(admin_user, variant, Edition.of(variant).with_rules(hand_size=4), revision=0)
    assert "the rules that your link was made with" in client.get(link).text
