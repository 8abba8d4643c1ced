"""The end of a group: by an organiser, by a moderator, or as its last member goes."""

from games.community.chat import rooms
from games.models import Group


def dissolve(group: Group) -> None:
    """Delete the locked group with all that is its own. Its games stay, and belong to no group."""
    quieten(group)
    group.delete()


def quieten(group: Group) -> None:
    """Wait for whatever adds to the locked group without its lock, and hold off any more until the commit.

    That is a game's result, a rematch and a message. Django lists a group's rows before it deletes them, so
    one that came in between would make the deletion fail.
    """
    held = 0
    # A rematch that was waited for is one more game to lock.
    while held < group.games.count():
        held = len(group.games.order_by("pk").select_for_update().values_list("pk"))
    rooms.lock_talk(group.pk)
