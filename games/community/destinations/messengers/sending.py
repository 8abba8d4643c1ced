"""The `Sender` for messengers: all that is due goes into one message, or as much as fits."""

import re
from datetime import datetime, timedelta

from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from games.community.destinations import ending
from games.community.destinations.calling.addresses import Address
from games.community.destinations.calling.calls import Answer
from games.community.destinations.calling.senders import Parcel, Verdict
from games.community.destinations.messengers import personal, shared
from games.community.destinations.messengers.lines import Line, mentions_of
from games.community.destinations.messengers.services import MESSENGERS
from games.community.destinations.messengers.services.base import Messenger
from games.community.notices.deciding import relevance
from games.community.notices.models import Destination, Notice, Outcome, Preferences, Topic
from games.community.notices.sending import outbox

BREATH = timedelta(seconds=3)
"""Telegram takes 20 messages a minute in a group, which is the fewest."""
MOST_LINES = 20
MOST_MENTIONS = 50
"""Both for one message."""
MOST_JUDGED = 40
"""In one go, however many wait for a chat that is down."""
LONGEST_TEXT = 700


def claim(destination: Destination, now: datetime) -> list[Notice]:
    preferences = Preferences.read(destination.user) if destination.user else None

    def judge(notice: Notice) -> Outcome | datetime:
        if not ending.may_be_called(destination):
            return Outcome.UNWANTED
        return (
            relevance.judge(notice, preferences, now)
            if preferences
            else shared.judge(destination, notice, now)
        )

    waiting = outbox.waiting(destination.notices.exclude(topic=Topic.TEST), now)
    first = list(waiting.order_by("due", "pk").values_list("pk", flat=True)[:MOST_JUDGED])
    return outbox.claim(waiting.filter(pk__in=first), judge, now)


def pack(destination: Destination, address: Address, notices: list[Notice]) -> Parcel:
    messenger = MESSENGERS[destination.service]
    if notices[0].topic == Topic.TEST:
        found = [(_test_line(destination, notices[0]), notices)]
    else:
        found = (personal if destination.user else shared).lines(destination, notices)
    lines, packed = list[Line](), list[Notice]()
    for line, told in found[:MOST_LINES]:
        more = [*lines, _shortened(line, messenger)]
        if lines and (sum(len(each.mentions) for each in more) > MOST_MENTIONS or not messenger.fits(more)):
            break
        lines, packed = more, packed + told
    same = f"{[(notice.pk, notice.created) for notice in packed]} {lines}"
    key = salted_hmac("messenger's message", same, algorithm="sha256").hexdigest()[:32]
    return Parcel(packed, messenger.request(address, lines, key))


def read(destination: Destination, address: Address, answer: Answer) -> Verdict:
    verdict = MESSENGERS[destination.service].read(address, answer)
    # A server can quote the request, and all members see its reason.
    parts = re.findall(
        r"[\w-]{8,}", f"{address.url.partition(destination.host)[2]} {address.token} {address.chat}"
    )
    words = ("…" if any(part in word for part in parts) else word for word in verdict.detail.split())
    return verdict._replace(detail=" ".join(filter(str.isprintable, words)))


def _shortened(line: Line, messenger: Messenger) -> Line:
    length = LONGEST_TEXT
    while True:
        short = line._replace(text=Truncator(line.text).chars(length))
        if length == 1 or messenger.fits([short]):
            return short
        length = max(1, length * 3 // 4)


def _test_line(destination: Destination, test: Notice) -> Line:
    """It mentions whoever asked for it, so that they can try their handle."""
    mentions = mentions_of(destination.handles.filter(user=test.about))
    text = _("This is a test. Notices from madsite will arrive here.")
    return Line(text, settings.SITE_URL + destination.get_absolute_url(), mentions)
