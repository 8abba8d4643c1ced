"""A player's variants: who gets to see and change them, and within which limits."""

import re
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from games.models import Game, Home, Variant
from games.services import variants
from games.workshop import allowance, revisions
from games.workshop.models import Trial
from games.workshop.trials import process, queue
from tests.guests.support import LocalGuest
from tests.support.local import ok, refusal, start_game
from tests.support.variants import players_variant, retire
from tests.workshop.rule_editor import LIST, NEW, Author, Form, words


def test_one_language_is_enough_and_the_site_draws_the_name(ada, ben):
    form = ada.copy()
    assert not {"name", "position"} & form.values.keys()
    assert "One language is enough" in form.send({"title_en": ""}).errors["title_en"]
    page = form.send({"title_en": "", "title_de": "Küche", "hand_size": 2, "name": "mad"}, step="publish")
    (variant,) = variants.own(ada.user)
    assert re.fullmatch("v-[0-9a-f]{20}", variant.name)
    assert (variant.stage, variant.rules.title) == ("unlisted", {"de": "Küche"})
    assert page.response.redirect_chain[-1][0] == f"/variants/{variant.name}/"
    for seen in (
        ben.read(f"/variants/{variant.name}/"),
        words(Client().get(f"/variants/{variant.name}/").text),
    ):
        assert all(each in seen for each in ("Küche", "Shithead", "by ada", "A hand has 2 cards"))


def test_a_form_that_is_sent_twice_makes_one_variant(ada):
    form = ada.copy()
    form.send()
    form.send({"hand_size": 2})
    assert [each.rules.hand_size for each in variants.own(ada.user)] == [2]


def test_it_is_in_no_list_but_its_authors(ada, ben, boss):
    name = ada.make().name
    ben.api.open()
    for visitor in (ben, boss):
        for path in ("/", "/workshop/", "/workshop/new/", "/games/new/", "/rules/", "/lab/"):
            assert name not in visitor.client.get(path).text, path
    assert all(name not in boss.client.get(path).text for path in (LIST, NEW, "/admin/games/game/"))
    assert name not in ben.api.get("variants/").text + ben.api.post("games/", {"variant": "none"}).text
    assert all(name in ada.client.get(path).text for path in ("/workshop/", "/games/new/"))


def test_its_link_lets_anybody_read_play_and_copy_it(ada, ben):
    name = ada.make(hand_size=2).name
    links = re.findall(f'href="([^"]*{name}[^"]*)"', ben.client.get(f"/variants/{name}/").text)
    assert len(links) >= 6
    assert {ben.client.get(link, follow=True).status_code for link in links} == {200}
    assert refusal(ben.api.post("games/", {"variant": name, "rated": True})) == (400, "bad_request")
    assert Game.objects.get(pk=start_game([ben.api], bots=1, variant=name)).rules.hand_size == 2
    ben.copy(name).send()
    (copy,) = variants.own(ben.user)
    assert (copy.rules.title, copy.rules.hand_size) == ({"en": "Kitchen (copy)"}, 2)
    assert "ben made it as a copy of Kitchen." in ben.read(f"/workshop/{copy.pk}/history/")


def test_not_even_an_admin_changes_it_and_what_is_published_is_a_copy(ada, erika, boss):
    variant = ada.make(hand_size=2)
    form = Form(ada.client.get(f"/workshop/{variant.pk}/change/"))
    for other in (erika, boss):
        for page in ("change", "trial", "delete"):
            other.client.post(f"/workshop/{variant.pk}/{page}/", form.values | {"hand_size": 1})
        other.client.post(LIST, {"action": "publish", "_selected_action": [variant.pk]})
    variant.refresh_from_db()
    assert (variant.stage, variant.revision, variant.trials.count()) == ("unlisted", 0, 0)

    Form(erika.client.get(f"{NEW}&from={variant.name}")).send(step="publish")
    assert form.send({"hand_size": 1}).saved
    assert variants.listed().get(name="kitchen").rules.hand_size == 2
    assert ada.client.get(erika.url("kitchen", "change")).status_code == 403


def test_an_exported_file_holds_no_link_and_comes_back(ada, ben):
    variant = ada.make(hand_size=2)
    exported = Client().get(f"/variants/{variant.name}/export/")
    assert variant.name not in exported.text + exported["Content-Disposition"]
    ben.client.post("/workshop/import/", {"file": SimpleUploadedFile("x.toml", exported.content)})
    (twin,) = variants.own(ben.user)
    assert twin.definition | {"name": variant.name} == variant.definition


def test_a_guest_can_play_it_and_is_asked_for_an_account_to_make_one(ada):
    name, guest = ada.make().name, LocalGuest("Gina")
    ok(guest.post("games/", {"variant": name, "seats": 2, "bots": 1}))
    assert refusal(guest.post("me/variants/", {"copy_of": name})) == (403, "account_needed")
    for path in (f"/workshop/new/?from={name}", "/workshop/import/"):
        assert "complete your account" in Author(guest).client.get(path).text


def test_a_limit_keeps_what_was_typed(ada, monkeypatch):
    monkeypatch.setattr(allowance, "MOST_VARIANTS", 1)
    form, variant = ada.copy(), ada.make()
    refused = form.send({"title_en": "Much work"})
    assert ("which is the most" in refused.text, refused.values["title_en"]) == (True, "Much work")
    assert refusal(ada.api.post("me/variants/", {"copy_of": "mad"})) == (409, "too_many_variants")

    monkeypatch.setattr(allowance, "SAVES_AN_HOUR", 0)
    refused = Form(ada.client.get(f"/workshop/{variant.pk}/change/")).send({"title_en": "More work"})
    assert ("times an hour" in refused.text, refused.values["title_en"]) == (True, "More work")
    assert ada.client.post("/workshop/import/").status_code == 429
    assert [each.revision for each in variants.own(ada.user)] == [0]


def test_the_history_keeps_the_newest_changes(ada, monkeypatch):
    monkeypatch.setattr(allowance, "CHANGES_KEPT", 2)
    path = f"me/variants/{ada.make().name}/"
    file = ok(ada.api.get(path))["file"]
    for revision in range(3):
        ok(ada.api.put(path, {"revision": revision, "file": file | {"max_seats": 2 + revision}}))
    newest, older = ok(ada.api.get(f"{path}history/"))["changes"]
    assert (newest["revision"], older["revision"]) == (3, 2)
    assert newest["differences"] == [{"label": "Most seats", "before": "3", "after": "4"}]


def test_a_player_has_one_short_place_in_the_queue_of_trials(ada, ben, erika, people, monkeypatch):
    def ask(player, variant):
        return player.post(f"me/variants/{variant.name}/trial/", {})

    monkeypatch.setattr(queue, "LONGEST_QUEUE_OF_PLAYERS", 2)
    monkeypatch.setattr(allowance, "TRIALS_AN_HOUR", 2)
    first, second, bens = ada.make(), ada.make(), ben.make()
    assert ask(ada.api, first).status_code == 202
    assert refusal(ask(ada.api, second)) == (409, "trials_busy")
    assert ask(ben.api, bens).json()["under_way"]["text"] == "Waiting for 1 other trial."
    assert refusal(ask(people[2], players_variant(people[2].user))) == (409, "trials_busy")
    assert ask(ada.api, first).status_code == 202
    assert refusal(ask(ada.api, first)) == (429, "rate_limited")
    erika.client.post(erika.url("mad", "trial"), {"games": 5, "seats": 2})
    queued = [(each.variant.owner, process.seconds_for(each.variant)) for each in Trial.objects.all()]
    assert queued == [(ben.user, 60), (ada.user, 60), (None, 300)]


@pytest.mark.parametrize("played", [False, True])
def test_deleting_ends_the_link_and_leaves_the_games(ada, ben, played):
    variant = ada.make()
    game = played and start_game([ben.api], bots=1, variant=variant.name)
    form = Form(ada.client.get(f"/workshop/{variant.pk}/change/"))
    assert "“Kitchen” is deleted" in ada.client.post(f"/workshop/{variant.pk}/delete/", follow=True).text
    assert ben.client.get(f"/variants/{variant.name}/").status_code == 404
    assert refusal(ben.api.post("games/", {"variant": variant.name})) == (400, "bad_request")
    assert (Variant.objects.filter(pk=variant.pk).exists(), Game.objects.exists()) == (played, played)
    assert not played or ben.api.view(game)["variant"]["title"] == "Kitchen"

    assert form.send({"hand_size": 2}).send().saved
    assert [each.rules.hand_size for each in variants.own(ada.user)] == [2]


def test_no_page_loads_other_players_variants(ada, ben, monkeypatch):
    others = {players_variant(ada.user).pk for _ in range(3)}
    game, loaded, real = start_game([ben.api], bots=1), set(), Variant.from_db.__func__
    monkeypatch.setattr(Variant, "from_db", classmethod(lambda *row: loaded.add(row[3][0]) or real(*row)))
    variants.store_presets()
    for path in ("/", "/workshop/", "/games/new/", "/rules/mad/", "/lab/", f"/games/{game}/", "/@ben/"):
        assert ben.client.get(path).status_code == 200
    assert loaded
    assert not loaded & others


def test_two_requests_that_both_find_the_form_unsaved_make_one_variant(ada):
    source, form_key = variants.choose("shithead"), uuid4()
    edition = revisions.copy_of(source, Home.PLAYER)
    made = {revisions.create(ada.user, Home.PLAYER, edition, source, form_key) for _ in range(2)}
    assert made == set(variants.own(ada.user))
    assert len(made) == 1


def test_a_form_for_the_other_game_cannot_replace_a_saved_one(ada):
    first, second = ada.copy("shithead"), ada.copy("mad-parker")
    first.send()
    second.action = first.action.replace("shithead", "mad-parker")
    assert "can't become one of another game" in second.send().text
    assert [each.game for each in variants.own(ada.user)] == ["shithead"]


def test_every_link_to_a_deleted_variant_says_so(ada, ben):
    name = ada.make().name
    ada.api.delete(f"me/variants/{name}/")
    answers = [ben.client.get(path) for path in (f"/rules/{name}/print/", f"/lab/?variant={name}")]
    answers += [ben.client.post(reverse("quick-game"), {"variant": name})]
    for answer in answers:
        assert "has been deleted or removed" in answer.text
        assert "mad-starter" not in answer.text


def test_the_link_of_a_retired_variant_says_so(ben):
    retire("mad-parker")
    assert "has been retired" in ben.client.get("/variants/mad-parker/", follow=True).text
