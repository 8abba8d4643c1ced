"""The OpenAPI document: drf-spectacular's, with the sockets' messages and the chapters added."""

import re
from functools import cache
from operator import attrgetter
from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import conditional_page, require_safe
from drf_spectacular.generators import SchemaGenerator

from games.api.responses import encode
from games.api.schema import webhooks
from games.api.schema.operations import components_of
from games.api.sockets import feeds, messages
from games.engine import Json
from games.engine.shapes import either

INTRODUCTION = """\
Play MAD and Shithead from a program. A client needs no rules:

1. Make a token under [Preferences](/preferences/), and send it as `Authorization: Bearer TOKEN`.
2. Open a table with `POST games/`. With `{"seats": 2, "bots": 1}` it starts at once.
3. `GET me/waiting/` lists the games that wait for you, and `GET games/{game_id}/` gives a view of one.
4. Fill one of the view's `offers`, add the view's `at`, and `POST` it to `games/{game_id}/moves/`.

To follow a game live, open the WebSocket `/ws/v1/games/{game_id}/?after=SEQ`. `/ws/v1/me/` tells which games
wait for you. Both send a `ServerMessage` and take a `ClientMessage`, which are among the schemas below.

- Sockets take the `Authorization` header. A browser offers the subprotocols `madsite.v1` and `bearer.TOKEN`.
- A heartbeat comes every 10 s. After 25 s of silence, or a close with no `end`, connect again with the last
  `seq` that you got as `after`.
- A refusal is a `Problem`: go by its `code`, and show its `text`. After a 429, wait `Retry-After` seconds.
- A list has `next`. Send it as `cursor` for the following page, until it is null.

Times are ISO 8601 in UTC. Each `text` is plain text, never markup. Later releases of `v1` can add keys,
values, events and messages, so ignore those that you don't know.
"""
CHAPTERS = {
    "tables": "Finding, opening and joining tables.",
    "playing": "Views and moves.",
    "me": "Your account and your games.",
    "history": "Events, replays and records.",
    "rules": "Variants, cards and the referee.",
    "workshop": "Variants of your own: making, changing and trying them.",
    "correspondence": "Standing orders, moves ahead and time off.",
    "club": "Rematches, invitations, profiles, ratings and blocking.",
    "chat": "Talking at a table, muting and reporting.",
    "cups": "A group's cups: Swiss rounds and a final.",
    "seasons": "A group's leagues, which deal their rounds by themselves.",
    "results": "A group's standings and past games, and games at the real table.",
    "tutorial": "The lessons, which need no account.",
}
"""These come first, in this order."""


def complete(result: Json, generator: SchemaGenerator, **hook: object) -> Json:
    """Add the components and chapters. As a hook of drf-spectacular it serves `manage.py spectacular` too."""
    components = components_of(generator.registry)
    for shape in _socket_messages():
        components.schema(shape)
    sent = webhooks.described(components)
    # drf-spectacular's own components are the `Input`s, which refuse keys that they don't know.
    inputs = result["components"].get("schemas", {})
    schemas = {name: schema | {"additionalProperties": False} for name, schema in inputs.items()}
    if twice := schemas.keys() & components.by_name.keys():
        raise TypeError(f"An input and a shape are both called {twice.pop()}.")
    schemas |= components.by_name
    operations = [each for path in (result["paths"] | sent).values() for each in path.values()]
    for name in _reached([sent, *(each["responses"] for each in operations)], schemas):
        _allow_more_keys(schemas[name])
    used = {tag for each in operations for tag in each["tags"]}
    chapters = [{"name": name, "description": text} for name, text in CHAPTERS.items()]
    return result | {
        "info": result["info"] | {"description": INTRODUCTION},
        "tags": chapters + [{"name": name} for name in sorted(used - CHAPTERS.keys())],
        "webhooks": sent,
        "components": result["components"] | {"schemas": dict(sorted(schemas.items()))},
    }


def _socket_messages() -> list[object]:
    of_features = [feed.message for feed in (*feeds.GAME_FEEDS, *feeds.PLAYER_FEEDS)]
    sent = *messages.FROM_THE_SERVER, *sorted(of_features, key=attrgetter("__name__"))
    about = "What a socket sends. Go by `type`, and ignore those that you don't know."
    return [
        Annotated[Any, either("ServerMessage", about, *sent, by="type")],
        Annotated[Any, either("ClientMessage", "What a socket takes.", *messages.FROM_A_CLIENT, by="type")],
    ]


def _reached(start: object, schemas: Json) -> set[str]:
    """The components that `start` refers to, directly or through others."""
    found: set[str] = set()
    parts = [start]
    while parts:
        new = set(re.findall(r'"#/components/schemas/([^"]+)"', encode(parts.pop()).decode())) - found
        found |= new
        parts += [schemas[name] for name in new]
    return found


def _allow_more_keys(schema: Json) -> None:
    """Let an answer gain keys in a later release, even if its class forbids them in a request."""
    if schema.get("additionalProperties") is False:
        del schema["additionalProperties"]


@cache
def document() -> Json:
    built: Json = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return built


@require_safe
@conditional_page
def schema(request: HttpRequest) -> HttpResponse:
    # It is built once, and mustn't be in the language of whoever asks first.
    with translation.override("en"):
        return HttpResponse(encode(document()), content_type="application/json")


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "apidocs/docs.html")
