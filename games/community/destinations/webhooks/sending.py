"""The `Sender` for webhooks: one event in each call, signed as https://www.standardwebhooks.com defines."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac
from standardwebhooks import Webhook

from accounts.models import Scope
from games.api.responses import encode
from games.community.destinations import ending
from games.community.destinations.calling.addresses import Address
from games.community.destinations.calling.calls import Answer, Request
from games.community.destinations.calling.senders import Parcel, Verdict
from games.community.destinations.webhooks import events
from games.community.destinations.webhooks.payloads import WebhookData
from games.community.notices.models import Destination, Notice, Outcome, Topic
from games.community.notices.sending import outbox

BREATH = timedelta()
GONE = 410
KEPT = 100
"""Of a webhook's past deliveries."""
MOST_JUDGED = 20
"""In one go. Other destinations are waiting."""


def claim(destination: Destination, now: datetime) -> list[Notice]:
    def judge(notice: Notice) -> Outcome | datetime:
        if not (ending.may_be_called(destination) and _takes(destination, notice)):
            return Outcome.UNWANTED
        return now if _data(notice) else Outcome.NEEDLESS

    past = destination.notices.exclude(outcome="").order_by("-pk")
    Notice.objects.filter(pk__in=list(past.values_list("pk", flat=True)[KEPT:])).delete()
    # An event that the program always fails on mustn't keep the others waiting.
    due = destination.notices.filter(due__lte=now).exclude(topic=Topic.TEST).order_by("attempts", "pk")
    for pk in due.values_list("pk", flat=True)[:MOST_JUDGED]:
        if claimed := outbox.claim(due.filter(pk=pk), judge, now):
            return claimed
    return []


def pack(destination: Destination, address: Address, notices: list[Notice]) -> Parcel:
    notice, now = notices[0], timezone.now()
    payload = {"type": events.BY_TOPIC[notice.topic].name, "timestamp": notice.created, "data": _data(notice)}
    body, message_id = encode(payload), id_of(notice)
    headers = {
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(address.token).sign(message_id, now, body),
    }
    return Parcel([notice], Request(address.url, body, headers))


def read(destination: Destination, address: Address, answer: Answer) -> Verdict:
    return Verdict(retry_after=answer.retry_after, is_gone=answer.status == GONE)


def id_of(notice: Notice) -> str:
    """Not the row's number alone: a restored backup gives those out again, and programs skip known ones."""
    digest = salted_hmac("webhook-id", f"{notice.pk} {notice.created}", algorithm="sha256").hexdigest()
    return f"msg_{digest[:27]}"


def _takes(destination: Destination, notice: Notice) -> bool:
    token, needed = destination.token, events.BY_TOPIC[notice.topic].scope
    return notice.topic in destination.topics and (not token or Scope(token.scope).includes(needed))


def _data(notice: Notice) -> WebhookData | None:
    return notice.content(lambda: events.BY_TOPIC[notice.topic].build(notice, notice.player))
