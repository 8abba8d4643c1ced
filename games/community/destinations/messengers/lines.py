"""A piece of news as a messenger gets it, and keeping its text from being anything but text."""

import re
from typing import NamedTuple

from django.db.models import QuerySet

from games.community.notices.models import Handle
from games.text.isolation import isolated

ZERO_WIDTH_SPACE = "\u200b"
_LIVE = re.compile(
    r"@|[#$](?=\w)|(?<!\w)/(?=\w)|:(?=/|[\w+-]+:)|(?<=\S)[.。](?=[^\W\d])|(?<=\d\.\d)(?=\d*\.\d+\.)"
)
"""What chat programs turn into a mention, a tag, a bot's command, an emoji or a link without being asked."""


class Mention(NamedTuple):
    name: str
    handle: str


class Line(NamedTuple):
    text: str
    """Plain text with players' words in it."""
    url: str
    """A page of the site."""
    mentions: tuple[Mention, ...] = ()
    urgent: bool = False


def mentions_of(handles: QuerySet[Handle]) -> tuple[Mention, ...]:
    rows = handles.values_list("user__username", "handle")
    return tuple(Mention(isolated(name), handle) for name, handle in rows)


def inert(text: str) -> str:
    """Return the text on one line, with an invisible break in all that would act by itself."""
    return _LIVE.sub(lambda found: found[0] + ZERO_WIDTH_SPACE, " ".join(text.split()))


def utf16_length(text: str) -> int:
    """Return the length by the strictest way in which services count characters."""
    return len(text.encode("utf-16-le")) // 2
