"""The OpenAPI document: drf-spectacular's, with the sockets' messages and the chapters added."""

from collections import Counter
from functools import cache
from operator import attrgetter
from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.views.decorators.http import conditional_page, require_safe
from drf_spectacular.generators import SchemaGenerator

from games.api.responses import encode
from games.api.schema import directions, enums, webhooks
from games.api.schema.operations import components_of
from games.api.sockets import feeds, messages
from games.engine import Json
from games.engine.shapes import either

INTRODUCTION = """\
Play MAD and Shithead from a program. [The guide](/api/docs/clients/api/) has the behaviour that this
document doesn't describe. A client needs no rules:

1. Make a token under [Preferences](/preferences/), and send it as `Authorization: Bearer TOKEN`.
2. Open a table with `POST games/`. With `{"seats": 2, "bots": 1}` it starts at once.
3. `GET me/waiting/` lists the games that wait for you, and `GET games/{game_id}/` gives a view of one.
4. Fill one of the view's `offers`, add the view's `at`, and `POST` it to `games/{game_id}/moves/`.

To follow a game live, open the WebSocket `/ws/v1/games/{game_id}/?after=SEQ`. `/ws/v1/me/` tells which games
wait for you. Both send a `ServerMessage` and take a `ClientMessage`, which are among the schemas below.

- Sockets take the `Authorization` header. A browser offers the subprotocols `madsite.v1` and `bearer.TOKEN`.
- A heartbeat comes every 10 s. After 25 s of silence, or a close with no `end`, connect again with the last
  `seq` that you got as `after`.
- An `end` has an `EndReason`, and the close that follows a `CloseCode`.
- A refusal is a `Problem`: go by its `code`, a `ProblemCode`, and show its `text`. After a 429, wait
  `Retry-After` seconds.
- A list has `next`. Send it as `cursor` for the following page, until it is null.

Times are ISO 8601 in UTC. Each `text` is plain text, never markup. Later releases of `v1` can add keys,
events, messages, and values to any enum, so let your client pass over those that it doesn't know.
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
    "groups": "Groups, with their members, tables, talk and variants.",
    "nights": "A group's game nights.",
    "cups": "A group's cups: Swiss rounds and a final.",
    "seasons": "A group's leagues, which deal their rounds by themselves.",
    "results": "A group's standings and past games, and games at the real table.",
    "apps": "Apps that log players in, and those that you have let in.",
    "messengers": "Notices in Discord, Slack, Telegram, Matrix and ntfy.",
    "webhooks": "Having the site call your program, and what it is sent.",
    "tutorial": "The lessons, which need no account.",
}
"""These come first, in this order."""


def complete(result: Json, generator: SchemaGenerator, **hook: object) -> Json:
    """Add the components and chapters. As a hook of drf-spectacular it serves `manage.py spectacular` too."""
    components, named = components_of(generator.registry), enums.named_enums()
    from_server, from_client = map(components.schema, _socket_messages())
    result["webhooks"] = webhooks.described(components)
    # drf-spectacular's own components are the `Input`s, which refuse keys that they don't know.
    inputs = result["components"].get("schemas", {})
    schemas = {name: schema | {"additionalProperties": False} for name, schema in inputs.items()}
    if twice := [
        name for name, count in Counter([*schemas, *components.by_name, *named]).items() if count > 1
    ]:
        raise TypeError(f"Two different shapes are called {twice[0]}.")
    result, schemas = enums.with_names(result, named), enums.with_names(schemas | components.by_name, named)
    schemas |= named
    operations = [each for path in result["paths"].values() for each in path.values()]
    directions.settle(
        schemas,
        requests=[from_client, *(each["requestBody"] for each in operations if "requestBody" in each)],
        answers=[from_server, result["webhooks"], *(each["responses"] for each in operations)],
    )
    used = {tag for each in operations for tag in each["tags"]}
    chapters = [{"name": name, "description": text} for name, text in CHAPTERS.items()]
    return result | {
        "info": result["info"] | {"description": INTRODUCTION},
        "tags": chapters + [{"name": name} for name in sorted(used - CHAPTERS.keys())],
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
