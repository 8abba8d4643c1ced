"""A player's own messenger gets what their mail and push do."""

from games.community.destinations.messengers.lines import Line, mentions_of
from games.community.notices.models import Destination, Notice, Topic
from games.community.notices.sending import wording

URGENT = ("hurry", Topic.CALLED)


def lines(chat: Destination, notices: list[Notice]) -> list[tuple[Line, list[Notice]]]:
    """Return each line with the notices that it tells, the most pressing first."""
    mentions = mentions_of(chat.handles.all())
    return [
        (Line(" ".join([f"{news.headline}.", *news.lines]), news.url, mentions, news.kind in URGENT), told)
        for news, told in wording.news_with_notices(notices)
    ]
