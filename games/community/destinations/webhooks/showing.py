"""A webhook and its deliveries as their player sees them."""

from typing import Annotated, Literal

from msgspec import Struct

from games.community.destinations import shapes
from games.community.destinations.webhooks import events, sending
from games.community.notices.models import Destination, Notice, Outcome
from games.engine.shapes import doc
from games.services import paging
from games.services.shapes import Time, one_of

EventName = Annotated[str, one_of(events.BY_NAME)]
State = Literal["waiting", "delivered", "failed", "dropped"]
_STATES: dict[str, State] = {"": "waiting", Outcome.SENT: "delivered", Outcome.REFUSED: "failed"}


class Webhook(shapes.Called):
    events: list[EventName]


class NewWebhook(Webhook):
    secret: Annotated[str, doc("It signs each call. Only this answer has it.")]


class Delivery(Struct):
    """An event for a webhook, and what has become of it."""

    id: Annotated[str, doc("Its `webhook-id`.")]
    type: Annotated[str, one_of(event.name for event in events.BY_TOPIC.values())]
    created: Time
    state: Annotated[State, doc("`dropped`: it was no longer true, or the webhook no longer took it.")]
    attempts: int
    failure: Annotated[shapes.FailureCode | None, doc("Of the last attempt.")]
    status: Annotated[int | None, doc("With which that failure was answered.")]
    next_attempt: Time | None


def shown(webhook: Destination) -> Webhook:
    return Webhook(**shapes.common(webhook), events=_events(webhook))


def with_secret(webhook: Destination, secret: str) -> NewWebhook:
    return NewWebhook(**shapes.common(webhook), events=_events(webhook), secret=secret)


def deliveries(webhook: Destination, wanted: paging.Wanted) -> paging.Page[Delivery]:
    def delivery(notice: Notice) -> Delivery:
        failure, _space, status = notice.error.partition(" ")
        return Delivery(
            id=sending.id_of(notice),
            type=events.BY_TOPIC[notice.topic].name,
            created=notice.created,
            state=_STATES.get(notice.outcome, "dropped"),
            attempts=notice.attempts,
            failure=failure or None,
            status=int(status) if status else None,
            next_attempt=notice.due and max(notice.due, webhook.resting_until or notice.due),
        )

    return paging.page(webhook.notices.all(), ["-pk"], wanted).map(delivery)


def _events(webhook: Destination) -> list[str]:
    return [events.BY_TOPIC[topic].name for topic in webhook.topics]
