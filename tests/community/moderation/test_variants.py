"""Reporting and removing a player's variant, and what becomes of it with its author."""

import json
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import Group
from django.db import connection
from django.test import Client
from django.urls import reverse

from accounts.models import User
from games.community.moderation import suspensions
from games.community.moderation.models import Report, Suspension
from games.community.privacy import deletion, export
from games.formats.records import record, verify
from games.models import Game, Variant
from games.workshop import removal
from tests.api.schema.strict import assert_is
from tests.support.local import ok, refusal, start_game
from tests.workshop.rule_editor import Author

CARD = {"name": {"en": "Rude name"}, "text": {"de": "Rude text"}, "emblem": "bomb", "effect": "draw"}


class Scene:
    """Ada's variant, with a table of others that is open, one that runs and one that has ended."""

    def __init__(self, people):
        self.ada, self.ben, self.cem = Author(people[0]), Author(people[1]), people[2]
        words = {"title": {"en": "Rude title"}, "text": {"en": "Rude lines"}, "new_cards": {"hm": CARD}}
        self.variant = self.ada.make("mad", deck={"red-1": 4, "hm": 40}, max_seats=3, **words)
        self.name, self.page = self.variant.name, self.variant.get_absolute_url()
        self.open = self.ben.api.open(variant=self.name, seats=3)["id"]
        self.running, self.ended = (start_game(people[1:3], variant=self.name) for _ in range(2))
        ok(self.cem.act(self.ended, "resign"))

    def showing(self):
        """Return the addresses at which ben still reads the author's words."""
        paths = ["/games/", "/api/v1/me/games/", Game.objects.get(pk=self.open).invite_url, "/@ben/"]
        for game in (self.open, self.running, self.ended):
            paths += [f"/games/{game}/{page}" for page in ("", "rules/", "rules/cards/hm/")]
            paths += [f"/api/v1/games/{game}/{route}" for route in ("", "cards/", "events/")]
        paths += [f"/games/{self.ended}/record/", f"/api/v1/games/{self.ended}/summary/", self.page]
        return [path for path in paths if "Rude" in self.ben.client.get(path, follow=True).text]


@pytest.fixture
def scene(people):
    return Scene(people)


@pytest.fixture
def moderator(db):
    client, user = Client(), User.objects.create(username="mod", is_staff=True)
    user.groups.add(Group.objects.get(name="moderators"))
    client.force_login(user)
    return client


def test_a_reported_variant_is_removed_and_its_games_go_on_without_its_words(scene, moderator):
    assert "Thank you" in scene.ben.client.post(f"{scene.page}report/", {"reason": "abuse"}).text
    report = Report.objects.get()
    assert (report.player, report.text) == (scene.ada.user, "Rude title\nRude lines\nRude name\nRude text")
    assert len(scene.showing()) > 15

    remove = f"/admin/moderation/do/remove-variant/{scene.variant.pk}/"
    assert remove in moderator.get(f"/admin/moderation/report/{report.pk}/change/").text
    assert moderator.post(remove).status_code == 302
    assert scene.showing() == []
    assert refusal(scene.cem.post("games/", {"variant": scene.name})) == (400, "bad_request")
    assert refusal(scene.cem.act(scene.ended, "rematch"))[1] == "variant_removed"
    ok(scene.cem.act(scene.running, "resign"))
    played = record.read(scene.cem.get(f"games/{scene.running}/record/").content)
    assert verify.verify(played).fault is None

    assert "A moderator has removed" in scene.ada.read("/workshop/")
    assert scene.ada.client.get(f"/workshop/{scene.variant.pk}/change/").status_code == 404
    assert ok(scene.ada.api.get(f"me/variants/{scene.name}/"))["removed"]
    scene.ada.client.post(f"/workshop/{scene.variant.pk}/delete/")
    assert "A moderator has removed" not in scene.ada.read("/workshop/")
    assert scene.showing() == []


def test_neither_editing_nor_deleting_escapes_a_report_from_a_table(scene, moderator):
    path = f"me/variants/{scene.name}/"
    file = ok(scene.ada.api.get(path))["file"]
    ok(scene.ada.api.put(path, {"revision": 0, "file": file | {"title": {"en": "Polite"}}}))
    scene.ada.api.delete(path)
    assert f"/report/{scene.name}/" in scene.ben.client.get(f"/games/{scene.running}/report/").text
    ok(scene.cem.post("reports/", {"reason": "abuse", "variant": scene.name, "game": scene.running}))
    assert "Rude title" in Report.objects.get().text
    moderator.post(f"/admin/moderation/do/remove-variant/{scene.variant.pk}/")
    assert scene.showing() == []


def test_only_another_players_variant_is_reported_or_removed(people, moderator, admin_client):
    name = Author(people[0]).make().name
    assert refusal(people[0].post("reports/", {"reason": "spam", "variant": name})) == (400, "bad_request")
    assert refusal(people[0].post("reports/", {"reason": "spam", "variant": "mad"})) == (404, "not_found")
    assert admin_client.post("/admin/moderation/do/remove-variant/1/").status_code == 404
    Group.objects.get(name="moderators").permissions.clear()
    pk = Variant.objects.get(name=name).pk
    assert moderator.post(f"/admin/moderation/do/remove-variant/{pk}/").status_code == 403


@pytest.mark.parametrize("name", ["0003_variants", "0004_groups"])
def test_an_upgrade_gives_moderators_a_new_permission(db, name):
    migration = import_module(f"games.community.moderation.migrations.{name}")
    rights, codename = Group.objects.get(name="moderators").permissions, migration.PERMISSION[0]
    rights.get(codename=codename).delete()
    migration.Migration.operations[-1].code(apps, connection.schema_editor())
    assert rights.filter(codename=codename, content_type__app_label="moderation").exists()


def test_a_link_rests_while_its_author_is_suspended_and_asks_first_if_they_are_blocked(people, admin_user):
    ada, ben = Author(people[0]), Author(people[1])
    page = ada.make().get_absolute_url()
    suspensions.suspend(admin_user, ada.user, "Rude")
    assert ben.client.get(page).status_code == 404
    suspensions.lift(admin_user, Suspension.objects.get())
    assert "Kitchen" in ben.read(page)
    ben.api.put("me/blocks/ada/", {})
    assert ("Kitchen" in ben.read(page), "Kitchen" in ben.read(f"{page}?anyway")) == (False, True)


def test_variants_are_in_the_download_and_go_with_the_account(scene):
    unplayed = scene.ada.make()
    data = json.loads(b"".join(export.document(scene.ada.user)))
    assert_is("Export", data)
    assert [each["rules"]["title"]["en"] for each in data["variants"]] == ["Rude title", "Kitchen"]
    assert scene.showing()

    deletion.delete(scene.ada.user)
    assert not Variant.objects.filter(pk=unplayed.pk).exists()
    assert scene.showing() == []
    assert scene.cem.view(scene.running)["status"] == "running"


def test_a_removal_that_was_cut_off_leaves_no_words_once_it_is_repeated(scene, monkeypatch):
    def cut_off(game_id):
        raise TimeoutError

    with monkeypatch.context() as patch:
        patch.setattr(removal, "_erase_in_game", cut_off)
        with pytest.raises(TimeoutError):
            removal.remove(scene.variant)
    assert scene.showing()
    removal.remove(scene.variant)
    assert scene.showing() == []
    revisions = list(Game.objects.values_list("revision"))
    removal.remove(scene.variant)
    assert list(Game.objects.values_list("revision")) == revisions


def test_the_page_erases_a_variants_words_before_it_takes_the_accounts_lock(scene, monkeypatch):
    """Under that lock, all games of a popular variant would hold up every move at once."""
    left = []
    monkeypatch.setattr(deletion, "delete", lambda user: left.append(scene.showing()))
    scene.ada.user.set_password("secret")
    scene.ada.user.save()
    scene.ada.client.force_login(scene.ada.user)
    scene.ada.client.post(reverse("delete-account"), {"password": "secret"})
    assert left == [[]]
