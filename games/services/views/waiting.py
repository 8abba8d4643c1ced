"""The games that wait for one player, for somebody who follows that list."""

from datetime import datetime, timedelta
from operator import attrgetter

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Seat
from games.services import access
from games.services.views import lists
from madsite.runtime.database.statements import prepared

KEPT_FOR = timedelta(minutes=2)
"""An entry also tells who is online or on vacation, which changes with no move."""


class WaitingList:
    """`lists.waiting_for` with its entries kept, since a move in one game leaves the others' as they are."""

    def __init__(self) -> None:
        self.waits: dict[int, tuple[datetime | None, str | None]] | None = None
        self._entries: dict[int, lists.GameSummary] = {}
        self._kept_since = timezone.now()

    def if_changed(self, user: User) -> list[lists.GameSummary] | None:
        """The list, or None if its games, deadlines and reasons are those of the last answer."""
        if (now := timezone.now()) - self._kept_since > KEPT_FOR:
            self._entries, self._kept_since = {}, now
        seats = _awaited_seats(user.pk)
        if {seat.game_id: (seat.deadline, seat.wait_reason) for seat in seats} == self.waits:
            return None
        entries = {seat.game_id: self._entries[seat.game_id] for seat in seats if self._knows(seat)}
        missing = [seat.game_id for seat in seats if seat.game_id not in entries]
        if len(missing) > 1:
            entries = {entry.id: entry for entry in lists.waiting_for(user)}
        elif missing and (game := access.load_without_cards(missing[0])):
            entries[game.pk] = lists.summary(game, user)
        found = sorted(filter(attrgetter("deadline"), entries.values()), key=attrgetter("deadline"))
        # Most lists never change after the first answer, and thousands of them would fill the memory.
        self._entries = {} if self.waits is None else entries
        self.waits = {entry.id: (entry.deadline, entry.reason) for entry in found}
        return found

    def _knows(self, seat: Seat) -> bool:
        entry = self._entries.get(seat.game_id)
        return entry is not None and (entry.seq, entry.deadline) == (seat.game.seq, seat.deadline)


@prepared
def _awaited_seats(user_id: int) -> QuerySet[Seat]:
    seats = Seat.objects.filter(user=user_id, deadline__isnull=False)
    return seats.select_related("game").only("deadline", "wait_reason", "game__seq").order_by()
