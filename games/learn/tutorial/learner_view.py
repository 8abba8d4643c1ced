"""A lesson's table and events in the shapes of the API, as the learner may see them."""

import msgspec
from django.utils import timezone

from games.engine import AnyTable, Event, Json, Seat
from games.learn.tutorial.lesson import LEARNER
from games.text import event_text, table_with_texts, variant_texts


def learner_view(table: AnyTable, names: dict[Seat, str], seq: int) -> Json:
    """Returns the API's view of the table. Deadlines, and what only a stored game has, are null."""
    cards, variant = table.view(LEARNER), table.variant
    return {
        **dict.fromkeys(("id", "url", "host", "invite", "expires", "last_move", "secret_hash")),
        **dict.fromkeys(("orders", "ahead", "going_live", "guard_until", "series", "rematch")),
        **cards,
        "status": "finished" if table.result else "running",
        "variant": {"name": variant.name, "game": variant.game, "title": variant_texts(variant)["title"]},
        "pace": "live",
        "private": True,
        "rated": False,
        "guests": [],
        "clock": {"guard": 0, "answer": 0, "turn": 0},
        "seats": [_seat(seat, name) for seat, name in names.items()],
        "you": LEARNER,
        "seq": seq,
        "at": str(table.moment),
        "table": table_with_texts(cards["table"], names),
        "waiting_for": [{"seat": seat, "deadline": None} for seat in cards["table"]["asked"]],
        "result": msgspec.to_builtins(table.result),
        "now": timezone.now(),
    }


def learner_events(events: list[Event], names: dict[Seat, str], seq: int) -> list[Json]:
    seen = (event.seen_by(LEARNER) for event in events)
    return [event | {"text": event_text(event, names), "seq": seq} for event in seen]


def _seat(seat: Seat, name: str) -> Json:
    present = {"arrived": True, "stand_in": False, "vacation_until": None}
    return {"seat": seat, "name": name, "bot": seat != LEARNER, **present}
