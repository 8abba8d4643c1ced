"""A messenger as one player sees it."""

from typing import Annotated

from games.community.destinations import shapes
from games.community.destinations.messengers.places import Place
from games.community.destinations.messengers.services import MESSENGERS
from games.community.notices.models import Destination
from games.engine.shapes import doc
from games.services.correspondence import time_off
from games.services.shapes import LanguageCode, one_of


class Messenger(shapes.Called):
    """A chat that gets a player's notices, or a group's or table's news."""

    service: Annotated[str, one_of(MESSENGERS)]
    group: int | None
    game: Annotated[
        int | None, doc("The one for which it was added. With no `group` either, it is your own.")
    ]
    added_by: str | None
    may_change: bool
    handle: Annotated[str | None, doc("By which it mentions you.")]
    waits: Annotated[bool, doc("Whether it says whom a game waits for.")]
    language: Annotated[
        LanguageCode | None, doc("Null for your own, which goes by your account, as its quiet hours do.")
    ]
    quiet_hours: Annotated[time_off.QuietHours | None, doc("In the group's or table's time zone.")]


def shown(place: Place, messenger: Destination) -> Messenger:
    return Messenger(
        **shapes.common(messenger),
        service=messenger.service,
        group=messenger.group_id,
        game=messenger.game_id,
        added_by=messenger.added_by.username if messenger.added_by else None,
        may_change=place.may_change(messenger),
        handle=messenger.handles.filter(user=place.viewer).values_list("handle", flat=True).first(),
        waits=messenger.waits,
        language=messenger.language or None,
        quiet_hours=time_off.shown_quiet_hours(messenger.quiet_from, messenger.quiet_until),
    )
