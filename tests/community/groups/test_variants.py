import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import User
from games.community.moderation import reports
from games.community.moderation.models import Report
from games.community.privacy import deletion
from games.models import Home, Variant
from games.workshop import allowance
from tests.community.groups.scene import page_of, table_of
from tests.support.groups import found
from tests.support.local import ok, refusal
from tests.support.variants import players_variant


@pytest.fixture
def group(people):
    """Ada and Ben organise it."""
    made = found(*(each.user for each in people[:3]))
    made.members.filter(user=people[1].user).update(organiser=True)
    return made


@pytest.fixture
def route(group):
    return f"groups/{group.pk}/variants/"


@pytest.fixture
def variant(people, route):
    """Ada has copied it from Cem's own."""
    source = players_variant(people[2].user, "shithead")
    return Variant.objects.get(name=ok(people[0].post(route, {"copy_of": source.name}))["name"])


def retitle(player, route, variant, title):
    read = ok(player.get(f"{route}{variant.name}/"))
    edit = {"revision": read["revision"], "file": read["file"] | {"title": {"en": title}}}
    return player.put(f"{route}{variant.name}/", edit)


def test_any_organiser_edits_it_and_members_only_read_it(people, route, variant):
    ada, ben, cem, outsider = people[:4]
    assert ok(retitle(ben, route, variant, "Thursday"))["revision"] == 1
    assert refusal(retitle(cem, route, variant, "Mine")) == (403, "not_organiser")
    assert [each["name"] for each in ok(cem.get(route))["variants"]] == [variant.name]
    assert ok(ada.get("me/variants/"))["variants"] == []
    editor = f"/workshop/{variant.pk}/change/"
    assert [page_of(each).get(editor).status_code for each in (ben, cem, outsider)] == [200, 403, 404]


def test_it_is_listed_and_offered_first_to_members_only(people, group, variant):
    cem, outsider = people[2:4]
    group.private = False
    group.save()
    assert variant.name in page_of(cem).get(group.get_absolute_url()).text
    assert variant.name not in page_of(outsider).get(group.get_absolute_url()).text
    form = page_of(cem).get(f"/games/new/?group={group.pk}").context["form"]
    assert form.variants[0]["name"] == form["variant"].value() == variant.name
    assert group.name not in page_of(outsider).get(variant.get_absolute_url()).text


def test_it_outlasts_its_author(people, group, route, variant):
    ada, ben, cem = people[:3]
    group.members.filter(user=ada.user).delete()
    assert page_of(ada).get(f"/workshop/{variant.pk}/change/").status_code == 404
    deletion.delete(ada.user)
    deletion.delete(cem.user)
    assert ben.open(group=group.pk, variant=variant.name)["variant"]["title"] == "Our rules"
    ok(retitle(ben, route, variant, "Still ours"))


def test_a_group_has_its_own_room_and_a_key_makes_one(people, route, monkeypatch):
    monkeypatch.setattr(allowance, "MOST_VARIANTS", 1)
    ada, ben = people[:2]
    players_variant(ada.user)
    made = {ok(ada.post(route, {"copy_of": "mad"}, {"Idempotency-Key": "k"}))["name"] for _ in range(2)}
    assert len(made) == 1
    assert refusal(ben.post(route, {"copy_of": "mad"}))[1] == "too_many_variants"


def test_a_file_is_imported_for_the_group(people, group, variant):
    browser = page_of(people[1])
    assert f"for={group.pk}" in browser.get(f"/workshop/new/?for={group.pk}").text
    file = SimpleUploadedFile("ours.toml", browser.get(f"{variant.get_absolute_url()}export/").content)
    browser.post(f"/workshop/import/?for={group.pk}", {"file": file})
    assert group.variants.filter(home=Home.GROUP).count() == 2


def test_a_report_is_about_who_saved_it_last_and_removal_erases_its_words(people, group, route, variant):
    ada, ben, cem = people[:3]
    ok(retitle(ben, route, variant, "Rude"))
    game = table_of(group, ada, cem, variant=variant.name)
    ok(cem.post("reports/", {"reason": "abuse", "variant": variant.name}))
    assert Report.objects.get().player == ben.user
    deletion.delete(ben.user)
    ok(cem.post("reports/", {"reason": "abuse", "variant": variant.name}))
    assert Report.objects.get().player == ada.user
    reports.remove_variant(User.objects.create_superuser("boss"), variant)
    assert cem.view(game)["variant"]["title"] == "Removed variant"
    browser = page_of(ada)
    assert "A moderator has removed" in browser.get(group.get_absolute_url()).text
    assert "A moderator has removed" not in browser.post(f"/workshop/{variant.pk}/delete/", follow=True).text


def test_it_goes_with_the_group_and_its_games_keep_their_rules(people, group, route, variant):
    ada, ben = people[:2]
    unplayed = ok(ada.post(route, {"copy_of": "mad"}))["name"]
    game = table_of(group, ada, ben, variant=variant.name)
    group.delete()
    assert not Variant.objects.filter(name=unplayed).exists()
    assert refusal(ada.get(f"variants/{variant.name}/")) == (404, "not_found")
    view = ada.view(game)
    assert (view["status"], view["variant"]["title"]) == ("running", "Our rules")
    ok(ada.act(game, "resign"))
