"""What goes over the sockets. Features add their own with a `Feed`."""

from typing import Annotated

from msgspec import UNSET, Struct

from games.api.inputs import SentMove
from games.api.responses import ProblemJson
from games.api.sockets.endings import EndMessage
from games.engine.shapes import doc
from games.services.shapes import Maybe, Time
from games.services.views.event_types import Event
from games.services.views.game_view import View
from games.services.views.hints import Hints, Preview
from games.services.views.lists import GameSummary
from games.services.views.waiting_changes import WaitingGame

MessageId = Annotated[str | int | None, doc("Chosen by the client, and echoed in the answer.")]


class EventsMessage(Struct, tag="events"):
    """Once for each move, in order and without gaps. To resume, connect with the last `seq` as `after`."""

    seq: int
    events: list[Event]


class ViewMessage(Struct, tag="view"):
    """After the events that led to it, and alone when seats or deadlines change."""

    seq: int
    view: View


class AcceptedMessage(Struct, tag="accepted"):
    """Your move counted. Its events and a view have come before."""

    id: MessageId
    seq: int


class ProblemMessage(ProblemJson, tag="problem"):
    """Your message was refused."""

    id: MessageId


class HintsMessage(Hints, tag="hints"):
    """The answer to `hints`."""

    id: MessageId


class PreviewMessage(Preview, tag="preview"):
    """The answer to `preview`."""

    id: MessageId


class HeartbeatMessage(Struct, tag="heartbeat"):
    """At regular times, and in answer to `ping`."""

    now: Time


class WaitingMessage(Struct, tag="waiting"):
    """On `/ws/v1/me/`: every game that waits for you, at once and whenever that changes."""

    games: list[GameSummary]


class WaitingChangesMessage(Struct, tag="waiting_changes"):
    """On `/ws/v1/me/?changes=true`, in place of `waiting`: at once, and whenever that would change."""

    first: Annotated[bool, doc("This is the socket's first, and has every game. Forget those that you knew.")]
    games: Annotated[
        list[WaitingGame], doc("Those that have begun to wait, or have a new deadline or reason.")
    ]
    gone: Annotated[list[int], doc("The ids of those that no longer wait.")]


class MoveMessage(Struct, tag="move"):
    """Make a move. The answer is `accepted` or `problem`."""

    move: SentMove
    id: Maybe[MessageId] = UNSET
    key: Maybe[Annotated[str, doc("An idempotency key.")]] = UNSET


class AskHintsMessage(Struct, tag="hints"):
    """Ask why each of your cards can't be laid now. The answer is `hints` or `problem`."""

    id: Maybe[MessageId] = UNSET


class AskPreviewMessage(Struct, tag="preview"):
    """Ask what a move would do, without making it. The answer is `preview` or `problem`."""

    move: SentMove
    id: Maybe[MessageId] = UNSET
    seq: Maybe[Annotated[int, doc("That of your view. If the game has moved on, the answer is empty.")]] = (
        UNSET
    )


class PingMessage(Struct, tag="ping"):
    """Ask for a heartbeat."""


FROM_THE_SERVER = (
    *(EventsMessage, ViewMessage, AcceptedMessage, ProblemMessage, HintsMessage, PreviewMessage),
    *(HeartbeatMessage, WaitingMessage, WaitingChangesMessage, EndMessage),
)
FROM_A_CLIENT = (MoveMessage, AskHintsMessage, AskPreviewMessage, PingMessage)
