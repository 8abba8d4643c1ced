"""What goes over the sockets."""

from typing import Annotated

from msgspec import Struct

from games.api.shapes import UNSET, Maybe, Time, doc, named
from games.api.shapes.events import Event
from games.api.shapes.games import GameSummary, OpenInvitation, View
from games.api.shapes.moves import SentMove
from games.api.shapes.problems import Problem
from games.community.chat.shapes import ChatMessage, ChatMuted, Revision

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


class ProblemMessage(Problem, tag="problem"):
    """Your message was refused."""

    id: MessageId


class HeartbeatMessage(Struct, tag="heartbeat"):
    """At regular times, and in answer to `ping`."""

    now: Time


class WaitingMessage(Struct, tag="waiting"):
    """On `/ws/v1/me/`: every game that waits for you, at once and whenever that changes."""

    games: list[GameSummary]


class InvitationsMessage(Struct, tag="invitations"):
    """On `/ws/v1/me/`: your newest invitations, at once if there are any, and whenever they change."""

    invitations: list[OpenInvitation]


class ChatNewsMessage(Struct, tag="chat"):
    """What has been written or removed in the table's chat."""

    messages: list[ChatMessage]
    revision: Revision
    muted: ChatMuted


class EndMessage(Struct, tag="end"):
    """The stream has ended, and this is why."""

    reason: Annotated[str, doc("A stable code, such as `game_over`.")]
    text: str
    closing: Annotated[bool, doc("The server closes the socket next.")]
    reconnect: Annotated[bool, doc("Connecting again can help.")]


class MoveMessage(Struct, tag="move"):
    """Make a move. The answer is `accepted` or `problem`."""

    move: SentMove
    id: Maybe[MessageId] = UNSET
    key: Maybe[Annotated[str, doc("An idempotency key.")]] = UNSET


class PingMessage(Struct, tag="ping"):
    """Ask for a heartbeat."""


ServerMessage = Annotated[
    EventsMessage
    | ViewMessage
    | AcceptedMessage
    | ProblemMessage
    | HeartbeatMessage
    | WaitingMessage
    | InvitationsMessage
    | ChatNewsMessage
    | EndMessage,
    named("ServerMessage", "What a socket sends. Go by `type`, and ignore those that you don't know."),
]
ClientMessage = Annotated[MoveMessage | PingMessage, named("ClientMessage", "What a socket takes.")]
