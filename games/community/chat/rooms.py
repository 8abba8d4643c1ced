"""Where people talk, and who may: at a table, or on a group's page."""

from accounts.models import User
from games.community.chat.models import Message
from games.models import Game, Group
from games.problems import Problem
from games.services import access, group_access
from madsite.runtime.database import locks

Room = Game | Group
"""Each has its messages as `chat`."""


def may_talk(user: User, game: Game) -> bool:
    return bool(game.seat_of(user)) or may_talk_watching(user, game)


def may_talk_watching(user: User, game: Game) -> bool:
    """Whether the player is in the game's group, and wasn't removed by its host."""
    return group_access.is_member(user, game.group_id) and not game.removed.filter(pk=user.pk).exists()


def table(user: User, game_id: int, *, lock: bool = False) -> Game:
    """Return the game, if `user` may talk there. Any other spectator neither reads nor writes its chat."""
    game = access.visible_game(user, game_id, lock=lock)
    if not may_talk(user, game):
        raise Problem("not_seated")
    return game


def may_read(user: User, message: Message) -> bool:
    game = access.load_without_cards(message.game_id) if message.game_id else None
    return may_talk(user, game) if game else group_access.is_member(user, message.group_id)


def lock_room_of(message: Message) -> None:
    if message.game_id:
        access.load(message.game_id, lock=True)
    elif message.group_id:
        lock_talk(message.group_id)


def lock_talk(group_id: int) -> None:
    """Lock a group's talk. It isn't the group's own lock, which an account's deletion would take too late."""
    locks.until_commit(f"talk of {group_id}")
