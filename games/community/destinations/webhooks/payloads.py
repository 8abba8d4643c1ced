"""What a webhook is posted. The OpenAPI document publishes these."""

from typing import Annotated

from msgspec import Struct

from games.community.chat.reading import ChatMessage
from games.community.competitions.shapes import CompetitionSummary, DealtRound
from games.community.results.past_games import GroupResult
from games.engine.shapes import doc
from games.services.shapes import PaceName, Reason, Time


class WebhookGame(Struct):
    id: int
    url: str
    title: Annotated[str, doc("Its variant and the other players.")]
    pace: PaceName
    group: int | None


class WebhookGroup(Struct):
    id: int
    url: str
    name: str


class WebhookData(Struct):
    player: Annotated[str, doc("Whose webhook it is.")]
    text: Annotated[str, doc("One line in their language. It has players' words in it, and is never markup.")]


class WaitData(WebhookData):
    game: WebhookGame
    reason: Reason
    deadline: Time


class EndData(WebhookData):
    game: WebhookGame
    place: Annotated[int | None, doc("The player's. Null if the game had no winner.")]
    winner: str | None
    void: Annotated[bool, doc("It counts for no rating or standings.")]


class InvitationData(WebhookData, rename={"sender": "from"}):
    game: WebhookGame
    sender: str
    rematch: bool


class ChatData(WebhookData):
    game: WebhookGame | None
    group: Annotated[WebhookGroup | None, doc("In place of `game`, for a group's own talk.")]
    message: ChatMessage


class RoundData(WebhookData):
    group: WebhookGroup
    competition: CompetitionSummary
    round: DealtRound


class ResultData(WebhookData):
    group: WebhookGroup
    result: GroupResult


class ChampionData(WebhookData):
    group: WebhookGroup
    competition: CompetitionSummary
