"""What the chat's routes answer, and its feed sends."""

from typing import Annotated

from msgspec import Struct

from games.engine.shapes import doc
from games.services.shapes import Next, Time

Revision = Annotated[int, doc("Send it as `after` or `chat_after` to get what follows.")]


class ChatMessage(Struct):
    """A message comes again, with the same `id` and a higher `revision`, when it is removed."""

    id: Annotated[int, doc("Unique on the site. Show messages in its order.")]
    revision: int
    name: Annotated[str | None, doc("The author. Null once the account is deleted.")]
    text: Annotated[str | None, doc("One line of plain text. Null once it is removed.")]
    removed: bool
    time: Time


class ChatMuted(Struct):
    """What is kept from you at this table. When it changes, read the chat again from the start."""

    table: bool
    players: Annotated[list[str], doc("The names that you have muted.")]
    blocked: Annotated[list[str], doc("The names that you have blocked.")]


class ChatPage(Struct):
    messages: list[ChatMessage]
    next: Next
    revision: Revision
    muted: ChatMuted


class MutedPlayer(Struct):
    name: str


class MutedPlayers(Struct):
    players: list[MutedPlayer]
    next: Next


class ChatNewsMessage(Struct, tag="chat"):
    """What has been written or removed in the table's chat."""

    messages: list[ChatMessage]
    revision: Revision
    muted: ChatMuted
