"""What the club's routes answer, and its feed sends."""

from datetime import date
from typing import Annotated

from msgspec import Struct

from games.engine.shapes import doc
from games.services.shapes import GameName, Next, Time
from games.services.views.lists import GameSummary


class PlayerCard(Struct):
    name: str
    bot_account: bool
    url: Annotated[str, doc("The page of the profile.")]


class Standing(Struct):
    """A player's rating in one game."""

    game: GameName
    rating: int
    games: Annotated[int, doc("The rated games on which it rests.")]
    provisional: bool
    rank: Annotated[int | None, doc("Null for a player who isn't on the leaderboard.")]


class Profile(PlayerCard):
    joined: date
    ratings: list[Standing]
    games: Annotated[int, doc("The finished games that you may see.")]
    blocked: Annotated[bool, doc("Whether you have blocked this player.")]


class PlayedGame(GameSummary, kw_only=True):
    finished: Time


class PlayedGames(Struct):
    games: list[PlayedGame]
    next: Next


class RatingStep(Struct):
    time: Time
    before: int
    after: int


class RatingSteps(Struct):
    changes: list[RatingStep]
    next: Next


class Leader(Struct):
    rank: Annotated[int, doc("Equal ratings share a rank.")]
    name: str
    rating: int
    games: int


class Leaders(Struct):
    players: list[Leader]
    next: Next


class Opponent(PlayerCard):
    games: Annotated[int, doc("How many games you have begun together.")]
    last_game: Time


class Opponents(Struct):
    players: list[Opponent]
    next: Next


class BlockedPlayer(Struct):
    name: str
    since: Time


class BlockedPlayers(Struct):
    players: list[BlockedPlayer]
    next: Next


class OpenInvitation(Struct, rename={"sender": "from"}):
    sender: str
    time: Time
    rematch: bool
    game: GameSummary


class OpenInvitations(Struct):
    invitations: list[OpenInvitation]
    next: Next


class InvitationsMessage(Struct, tag="invitations"):
    """On `/ws/v1/me/`: your newest invitations, at once if there are any, and whenever they change."""

    invitations: list[OpenInvitation]
