import json

import msgspec
from django.core.management import call_command
from django.db import models

from accounts.models import ApiToken, User
from games.community.privacy import export, shapes
from games.community.privacy.relations import RELATIONS
from games.models import Game
from games.services.views import history
from tests.community.privacy.full_account import ADDRESS, NAME, SAID, TOTP_KEY
from tests.support.downloads import body, chunks
from tests.support.local import ok, refusal


def exported(player):
    return json.loads(body(player.get("me/export/")))


def test_export_and_deletion_know_every_relation_to_an_account():
    relations = {
        f"{each.related_model._meta.label}.{each.field.name}": each.on_delete is models.SET_NULL
        for each in User._meta.get_fields(include_hidden=True)
        if each.auto_created and not each.concrete and not each.many_to_many
    }
    listed = {relation.column: relation.stays for relation in RELATIONS}
    assert listed == relations, (
        "List it in games/community/privacy/relations.py, and give FullAccount a row of it."
    )


def test_it_has_every_column_of_the_account_but_the_password():
    keys = {*shapes.ExportedAccount.__struct_fields__, "username", "is_bot"}
    internal = ("is_active", "bound_for", "caseless_name", "signed_up_by_mail", "has_webhooks")
    assert {field.name for field in User._meta.concrete_fields} - keys == {"id", "password", *internal}


def test_it_holds_something_of_every_kind(full):
    assert [relation.column for relation in RELATIONS if not relation.rows(full.user).exists()] == []
    data = exported(full.player)
    msgspec.convert(data, shapes.Export)
    assert list(data) == list(shapes.Export.__struct_fields__)
    assert [key for key, value in data.items() if not value] == []
    assert (data["format"], data["account"]["name"], data["account"]["email"]) == (1, NAME, ADDRESS)
    assert [message["text"] for message in data["chat"]] == [SAID]
    games = {each["game"]["id"]: each for each in data["games"]}
    assert list(games) == [full.finished, full.rematch, full.running, full.hosted, full.alone]
    assert games[full.running]["events"] == full.player.events(full.running)
    assert [move["sent"]["cards"] for move in games[full.running]["moves"]] == [["green-1"]]


def test_it_holds_no_secret_and_nothing_of_others(full, people):
    User.objects.filter(pk=people[1].user.pk).update(email="ben@example.org")
    text = body(full.player.get("me/export/"))
    secrets = [full.user.password, TOTP_KEY, "push-", full.browser.session.session_key]
    secrets += ApiToken.objects.values_list("digest", flat=True)
    for game in Game.objects.all():
        secrets += [game.invite_code, *([game.snapshot["state"]["secret"]] if game.snapshot else [])]
    # dot has blocked, muted and reported the player, who must not learn it.
    others = ['"dot"', "Complaint of dot", "Words of ben", "ben@", "boss", "rowdy"]
    assert [each for each in secrets + others if each in text] == []


def test_it_leaves_out_an_invitation_that_a_block_held_back(full, people):
    ada, dot = people[0], people[3]
    table = ada.open()["id"]
    ok(dot.act(table, "join"))
    assert ada.act(table, "invitations", {"name": NAME}).status_code == 204
    assert [each["game"] for each in exported(full.player)["invitations_received"]] == [full.rematch]


def test_page_and_api_give_the_same_file(full):
    page = full.browser.get("/account/export/")
    assert page["Content-Disposition"] == 'attachment; filename="madsite-account-2025-01-01.json"'
    assert page["Cache-Control"] == "no-store"
    from_api = exported(full.player)
    assert json.loads(body(page)) | {"tokens": None} == from_api | {"tokens": None}


def test_an_operator_can_fetch_it_for_a_suspended_player(full, monkeypatch, capsys):
    monkeypatch.setattr("madsite.runtime.data.migrate", lambda: None)
    whole = exported(full.player)
    User.objects.filter(pk=full.user.pk).update(is_active=False)
    call_command("export_account", NAME)
    assert json.loads(capsys.readouterr().out)["chat"] == whole["chat"]


def test_it_is_read_and_sent_in_small_parts(full, monkeypatch, django_assert_max_num_queries):
    whole = exported(full.player)
    monkeypatch.setattr(export, "BATCH", 1)
    monkeypatch.setattr(history, "MOST_MOVES", 1)
    monkeypatch.setattr(export, "PIECES_AT_ONCE", 2)
    with django_assert_max_num_queries(3):
        response = full.player.get("me/export/")
    parts = chunks(response)
    assert len(parts) > 50
    assert json.loads(b"".join(parts)) == whole


def test_page_and_api_share_a_limit(full, people, settings, monkeypatch):
    monkeypatch.setattr("games.services.limits.time.time", lambda: 1_800_000_600.0)
    for _ in range(settings.EXPORTS_PER_HOUR):
        assert full.player.get("me/export/").status_code == 200
    refused = full.player.get("me/export/")
    assert (*refusal(refused), refused["Retry-After"]) == (429, "rate_limited", "3000")
    assert full.browser.get("/account/export/").status_code == 429
    assert people[0].get("me/export/").status_code == 200


def test_a_token_that_can_only_read_gets_no_download_and_uses_none_up(people, settings):
    settings.EXPORTS_PER_HOUR = 1
    assert refusal(people[0].with_scope("read").get("me/export/")) == (403, "read_only")
    assert exported(people[0])["account"]["name"] == "ada"
