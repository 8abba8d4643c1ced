"""Published variants need no token."""

import pytest
from django.test import Client

from games.models import Variant
from tests.support.local import ok, refusal
from tests.support.variants import make_variant, players_variant, retire

PARTS = ("", "file/", "export/")


def get(path, **headers):
    return Client().get(f"/api/v1/{path}", headers=headers)


def test_anybody_gets_what_a_player_gets(people):
    example = ok(get("examples/"))["variants"][0]["name"]
    paths = [f"variants/{name}/{part}" for name in ("mad", example) for part in PARTS]
    for path in ("variants/", "examples/", *paths):
        assert ok(get(path)) == ok(people[0].get(path))
    assert ok(get("variants/mad/", **{"Accept-Language": "de"})) != ok(get("variants/mad/"))


@pytest.mark.parametrize("part", PARTS)
def test_other_variants_look_like_none_at_all(people, part):
    unlisted, bridge = players_variant(people[0].user).name, people[0].with_scope("notices")
    Variant.objects.filter(pk=make_variant("draft").pk).update(published=False, draft=True)
    retire("shithead")
    missing = get(f"variants/nothing/{part}")
    assert refusal(missing) == (404, "not_found")
    for name in (unlisted, "draft", "shithead"):
        path = f"variants/{name}/{part}"
        assert get(path).json() == bridge.get(path).json() == missing.json()
    ok(people[1].with_scope("read").get(f"variants/{unlisted}/{part}"))


def test_a_bad_token_is_still_refused(db):
    assert refusal(get("variants/", Authorization="Bearer wrong")) == (401, "bad_token")


def test_an_address_has_a_limit_from_which_its_accounts_are_free(people, settings):
    settings.VISITS_PER_MINUTE = 0
    assert refusal(get("variants/")) == (429, "rate_limited")
    ok(people[0].get("variants/"))


def test_the_document_says_that_a_token_is_optional():
    paths = ok(get("schema/"))["paths"]
    assert {} in paths["/api/v1/variants/{name}/"]["get"]["security"]
    assert {} not in paths["/api/v1/me/"]["get"]["security"]
