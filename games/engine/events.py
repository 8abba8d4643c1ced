"""What happened, and who may know."""

from msgspec import Struct, field

from games.engine.moves import Json, Seat

EVENT_FORMAT = 1


class Event(Struct, omit_defaults=True, gc=False):
    """One thing that happened.

    `public` is for everybody, `private` for the seats named, and `sealed` for nobody until the end.
    """

    type: str
    public: Json = field(default_factory=dict)
    private: dict[Seat, Json] = field(default_factory=dict)
    sealed: Json = field(default_factory=dict)

    def seen_by(self, seat: Seat | None) -> Json:
        """The event as `seat` gets it, or as an onlooker does."""
        own = self.private.get(seat, {}) if seat else {}
        return {"type": self.type, **self.public, **own}
