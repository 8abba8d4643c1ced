"""All that orders and plans get to know: what the API would tell their player."""

from functools import cached_property

from games.engine import AnyTable, Json, Move, Seat
from games.engine.table import Foreseen


class SeatView:
    """One seat's view of a table at one moment, and its previews."""

    def __init__(self, table: AnyTable, seat: Seat, view: Json | None = None) -> None:
        """Take the seat's `view` too, if it is at hand."""
        self._table, self.seat, self.variant = table, seat, table.variant
        if view:
            self.view = view

    @cached_property
    def view(self) -> Json:
        return self._table.view(self.seat)

    def showing(self, view: Json) -> "SeatView":
        """The same seat and moment, with a narrower view."""
        return SeatView(self._table, self.seat, view)

    def foresee(self, move: Move | None = None) -> Foreseen:
        """What comes if nobody answers, after this card or as things stand."""
        return self._table.foresee(self.seat, move)
