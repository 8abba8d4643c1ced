"""What the routes for notices answer."""

from typing import Annotated, Literal

from msgspec import Struct

from games.community.notices.models import Channel, Mailing
from games.engine.shapes import doc
from games.services.shapes import Time, one_of


class PushBrowser(Struct):
    """A browser that gets push."""

    id: int
    service: Annotated[str | None, doc("Who runs its push service.")]
    created: Time


class NoticeTrouble(Struct):
    """A reason why notices don't reach you."""

    channel: Annotated[str, one_of(Channel.values)]
    kind: Annotated[
        Literal["stopped", "refused", "ended", "delayed"],
        doc(
            "`stopped`: the address or browser was refused, and gets nothing until you act. `refused`: the "
            "last message was. `ended`: a push service has dropped your last browser. `delayed`: a server "
            "fails, and the site keeps trying."
        ),
    ]
    text: Annotated[str, doc("What happened, and what to do.")]
    time: Annotated[Time | None, doc("Of a refusal.")]
    browser: Annotated[int | None, doc("The `id` of the browser that was refused.")]


class NoticeChoices(Struct):
    """How you want to hear of your games."""

    mail: Annotated[str, one_of(Mailing.values)]
    digest_hour: Annotated[int, doc("The hour of the daily mail, in your time zone.")]
    push: bool
    reminders: Annotated[bool, doc("Whether you are warned when your time is running out.")]
    invitations: Annotated[bool, doc("Whether you are told of invitations.")]
    mail_server: Annotated[bool, doc("False on a site that sends no mail at all.")]
    reachable_by_mail: Annotated[bool, doc("False while the site has no address to which it may write.")]
    troubles: list[NoticeTrouble]
    browsers: list[PushBrowser]
    push_key: Annotated[str, doc("The `applicationServerKey` with which a browser subscribes.")]
