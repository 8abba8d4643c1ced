"""What rule editors can do, and what nobody can do to a preset."""

import re

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from django.urls import reverse

from games import engine
from games.models import Variant
from games.problems import Problem
from games.services.variants import store_presets
from games.workshop import removal
from tests.support.local import ok
from tests.workshop.rule_editor import IMPORT, LIST, NEW, RuleEditor

PAGES = ("change", "history", "trial", "progress")


def test_the_group_alone_opens_the_variants_and_nothing_else(erika):
    assert not erika.user.is_staff
    assert erika.client.get("/admin/login/", follow=True).redirect_chain == [("/admin/", 302)]
    lists = {
        model: reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        for model in admin.site._registry
    }
    statuses = {model: erika.client.get(url).status_code for model, url in lists.items()}
    assert statuses == dict.fromkeys(lists, 403) | {Variant: 200}
    assert erika.client.get(f"{LIST}?games__snapshot__icontains=joker").status_code == 400


def test_leaving_the_group_closes_the_admin(erika):
    erika.user.groups.clear()
    for url in ("/admin/", erika.url("mad", "change"), IMPORT):
        assert erika.client.get(url, follow=True).status_code == 403


def test_staff_need_the_right_to_see_and_another_to_change(erika):
    erika.make()
    form = erika.open("ours")
    erika.user.groups.clear()
    erika.user.is_staff = True
    erika.user.save()
    assert {erika.client.get(erika.url("ours", page)).status_code for page in PAGES} == {403}
    assert erika.client.get(erika.url("ours", "export")).status_code == 404

    erika.user.user_permissions.add(Permission.objects.get(codename="view_variant"))
    assert {erika.client.get(erika.url("ours", page)).status_code for page in (*PAGES, "export")} == {200}
    assert "hand_size" not in erika.open("ours").values
    for url in (form.action, erika.url("ours", "trial"), f"{NEW}&from=mad", IMPORT):
        assert erika.client.post(url, form.values).status_code == 403


def test_a_preset_can_be_moved_and_retired_but_not_edited(erika, boss):
    boss.edit("mad", {"hand_size": 3, "name": "other", "position": 7}, step="retire")
    store_presets()
    mad = Variant.objects.get(name="mad")
    assert (mad.rules, mad.position, mad.stage) == (engine.PRESETS["mad"], 7, "retired")
    assert "Place in lists 0 7" in erika.read("mad", "history")


def test_only_what_no_player_needs_can_be_deleted(erika, boss, people):
    for each in ("published", "played", "draft"):
        erika.make("shithead", name=each, step="try" if each == "draft" else "publish")
    ok(people[0].post("games/", {"variant": "played"}))
    for each in ("mad", "played"):
        boss.edit(each, step="retire")
    for name, status in (("mad", 403), ("published", 403), ("played", 403), ("draft", 302)):
        assert erika.client.post(erika.url(name, "delete"), {"post": "yes"}).status_code == status
        assert Variant.objects.filter(name=name).exists() == (status == 403)


def test_a_rule_editor_cannot_retire_a_preset(erika):
    assert 'value="retire"' not in erika.open("mad").response.text
    assert "Only an admin can publish or retire “MAD”." in erika.open("mad").send(step="retire").text
    mad = Variant.objects.get(name="mad")
    erika.client.post(LIST, {"action": "retire", "_selected_action": [mad.pk]})
    assert Variant.objects.get(name="mad").published


def test_a_draft_is_its_makers_and_an_admins_to_change(erika, boss):
    draft, otto = erika.make("shithead"), RuleEditor("otto")
    form = erika.open("ours")
    assert "isn't yours to change" in otto.read("ours", "change")
    for page in ("change", "trial", "delete"):
        assert otto.client.post(otto.url("ours", page), form.values).status_code == 403
    otto.client.post(LIST, {"action": "publish", "_selected_action": [draft.pk]})
    assert Variant.objects.get(name="ours").stage == "draft"

    boss.edit("ours", {"hand_size": 2}, step="publish")
    otto.edit("ours", {"hand_size": 1})
    assert Variant.objects.get(name="ours").rules.hand_size == 1


def test_the_admins_addresses_lead_to_the_workshop(erika):
    assert f'href="{LIST}1/change/"' in erika.client.get(LIST).text
    for address, page in (
        ("1/change/", "/workshop/1/change/"),
        ("add/?from=mad", f"{NEW}&from=mad"),
        ("import/", IMPORT),
    ):
        assert erika.client.get(LIST + address)["Location"] == page


def test_a_later_preset_does_not_replace_an_admins_variant_of_its_name(erika, monkeypatch):
    ours = erika.make("shithead")
    monkeypatch.setitem(
        engine.PRESETS, "ours", engine.Variant(name="ours", game="mad", deck={}, max_seats=2, hand_size=1)
    )
    store_presets()
    erika.edit("ours", {"hand_size": 2})
    ours.refresh_from_db()
    assert (ours.rules.game, ours.rules.hand_size) == ("shithead", 2)


def test_the_admin_tells_no_link_of_a_players_variant_for_its_number(erika, ada):
    variant, kind = ada.make(), ContentType.objects.get_for_model(Variant)
    for path in (f"/admin/r/{kind.pk}/{variant.pk}/", f"{LIST}{variant.pk}/change/"):
        answer = erika.client.get(path, follow=True)
        assert answer.status_code == 404
        assert variant.name not in f"{answer.text} {answer.redirect_chain}"


def test_the_list_filters_only_by_states_that_it_can_hold(erika):
    assert re.findall(r"stage=(\w+)", erika.client.get(LIST).text) == ["draft", "published", "retired"]


def test_a_games_page_in_the_admin_leads_to_a_players_variant(boss, ada):
    variant = ada.make()
    page = boss.client.get(f"/admin/games/game/{ada.api.open(variant=variant.name)['id']}/change/")
    assert f'href="{variant.get_absolute_url()}"' in page.text


def test_a_draft_that_has_just_been_published_is_not_deleted(erika):
    draft = erika.make("shithead")
    Variant.objects.filter(pk=draft.pk).update(published=True, draft=False)
    with pytest.raises(Problem, match="just been published"):
        removal.delete(draft)
    assert Variant.objects.filter(pk=draft.pk).exists()
