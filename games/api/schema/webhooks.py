"""What the site posts to programs. A feature adds its own to `WEBHOOKS`, in its app's `ready`."""

from typing import NamedTuple

from games.api.schema.components import Components
from games.api.schema.names import camel_case
from games.engine import Json

CHAPTER = "webhooks"
_HEADERS = {
    "webhook-id": "The same in every attempt to deliver this message.",
    "webhook-timestamp": "When this attempt was made, in seconds since 1970.",
    "webhook-signature": "As Standard Webhooks defines it.",
}


class Webhook(NamedTuple):
    payload: object
    """The type of its body."""
    description: str
    """Its first line is the summary."""


WEBHOOKS: dict[str, Webhook] = {}
"""By name, such as `game.over`."""


def described(components: Components) -> Json:
    """The document's `webhooks`."""
    return {name: {"post": _operation(name, webhook, components)} for name, webhook in WEBHOOKS.items()}


def _operation(name: str, webhook: Webhook, components: Components) -> Json:
    summary, _, rest = webhook.description.partition("\n")
    body = {"application/json": {"schema": components.schema(webhook.payload)}}
    return {
        "operationId": camel_case(f"on_{name}"),
        "summary": summary.removesuffix("."),
        "description": rest.strip(),
        "tags": [CHAPTER],
        "parameters": [
            {"in": "header", "name": key, "required": True, "schema": {"type": "string"}, "description": text}
            for key, text in _HEADERS.items()
        ],
        "requestBody": {"required": True, "content": body},
        "responses": {"2XX": {"description": "Your program has taken the message."}},
    }
