import re

import pytest
from django.core.management import call_command
from django.urls import URLResolver, get_resolver, path
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.generators import SchemaGenerator
from msgspec import defstruct

from games.api.router import Call
from games.api.schema.components import Components
from games.api.schema.document import document
from games.engine.moves import _KEY_TYPES
from games.engine.shapes import VERBS
from tests.api.schema.strict import faults
from tests.support.site import ROOT


def routes(patterns, prefix="/"):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        elif route.startswith("/api/v1/") and pattern.name != "api-schema":
            methods = [name for name in Call.http_method_names if hasattr(pattern.callback.cls, name)]
            address = re.sub(r"<\w+:(\w+)>", r"{\1}", route)
            yield from ((address, method) for method in methods if method != "options")


def component(name):
    return document()["components"]["schemas"][name]


def in_source(pattern, folder):
    return {name for file in (ROOT / folder).rglob("*.py") for name in re.findall(pattern, file.read_text())}


@pytest.fixture
def no_warnings_yet():
    GENERATOR_STATS.reset()
    yield
    GENERATOR_STATS.reset()


def test_it_is_valid_openapi_and_raises_no_warning(tmp_path, no_warnings_yet):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "api.yaml")
    assert (tmp_path / "api.yaml").read_text().startswith("openapi: 3.1")


def test_every_route_is_in_it():
    described = {(address, method) for address, each in document()["paths"].items() for method in each}
    assert described == set(routes(get_resolver().url_patterns))


def test_a_route_without_shapes_fails():
    class Bare(Call):
        def get(self, request):
            """Undeclared."""

        get.__name__ = "get_nothing"

    with pytest.raises(AttributeError, match="declared"):
        SchemaGenerator(patterns=[path("api/v1/bare/", Bare.as_view())]).parse(None, True)


def test_anybody_can_fetch_it_and_revalidate_it(client, db):
    answer = client.get("/api/v1/schema/", headers={"Origin": "https://client.example"})
    assert answer.json()["paths"].keys() == document()["paths"].keys()
    assert answer["Access-Control-Allow-Origin"] == "*"
    assert client.get("/api/v1/schema/", headers={"If-None-Match": answer["ETag"]}).status_code == 304


def test_its_page_needs_no_account_and_speaks_german(client, db):
    assert "Das OpenAPI-Dokument" in client.get("/api/docs/", headers={"Accept-Language": "de"}).text


def test_answers_can_gain_keys():
    for name in (
        "View",
        "GameSummary",
        "Sitter",
        "MadTable",
        "Offer",
        "Move",
        "LaidEvent",
        "Problem",
        "Orders",
    ):
        assert "additionalProperties" not in component(name), name
    assert component("TableInput")["additionalProperties"] is False


def test_the_strict_check_finds_what_is_undeclared():
    turn = {"type": "turn", "seat": "A", "seq": 1, "text": ""}
    assert faults("Event", turn) == []
    for change in ({"hand": []}, {"type": "sneezed"}, {"seat": None}, {"time": "noon"}):
        assert faults("Event", turn | change), change


def test_every_event_of_the_source_is_declared():
    made = in_source(r'(?:\.emit|\.emit_cards|\._announce|\bEvent)\(\s*"(\w+)"', "games")
    assert len(made) > 40
    assert made <= component("Event")["discriminator"]["mapping"].keys()


def test_every_socket_message_of_the_source_is_declared():
    declared = [component(name)["discriminator"]["mapping"] for name in ("ServerMessage", "ClientMessage")]
    assert in_source(r'class \w+Message\(\w+, tag="(\w+)"', "games") == {*declared[0], *declared[1]}


def test_two_shapes_may_not_share_a_name():
    components = Components()
    components.schema(defstruct("Twin", [("one", int)]))
    with pytest.raises(TypeError, match="Twin"):
        components.schema(defstruct("Twin", [("other", int)]))


def test_a_move_has_the_keys_that_the_engine_takes():
    assert component("Move")["properties"].keys() == {"type", *_KEY_TYPES}
    assert set(component("Move")["properties"]["type"]["enum"]) == VERBS
