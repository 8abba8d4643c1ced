"""Saying whether one comes, and being there. But for `stay`, the caller has locked the group."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.community.nights import dealing, finding, schedule
from games.community.nights.finding import Seen
from games.community.nights.models import Attendance, State
from games.community.nights.room import Room
from games.models import Game, Seat
from games.problems import Problem
from games.services import presence
from games.services.lobby import guest_rules


def answer(seen: Seen, day: str, *, coming: bool | None) -> None:
    """Say yes or no for a date, or with None take the answer back. A no also leaves the evening."""
    evening = schedule.on_day(seen.night, day, timezone.now())
    if evening.skipped:
        raise Problem("no_such_date", _("That date has been called off."))
    gone = {"state": "", "here_until": None} if coming is False else {}
    schedule.kept(evening).attendances.update_or_create(user=seen.user, defaults={"coming": coming} | gone)


def choose(seen: Seen, state: str) -> None:
    """Ask to be dealt in, or sit out. One who is still playing isn't ready, and stays as they are."""
    room = _room(seen)
    if state == State.READY:
        guest_rules.check_opening(seen.user, with_people=False)
        if room.seat_of(seen.user.pk):
            return
    fields = {"coming": True, "state": state, "here_until": room.now + presence.LEASE}
    schedule.kept(room.evening).attendances.update_or_create(user=seen.user, defaults=fields)
    _deal_if_due(seen)


def leave(seen: Seen) -> None:
    """Be dealt into no further game. One that runs goes on. It counts as a no, so that nobody waits."""
    _own(seen, timezone.now()).exclude(state="").update(coming=False, state="", here_until=None)
    _deal_if_due(seen)


def stay(seen: Seen) -> Room | None:
    """Renew the player's lease, which brings back nobody who has left, and deal if that is due.

    Every open page does this every few seconds, so it takes the lock only for a deal.
    """
    now = timezone.now()
    if not (evening := schedule.tonight(seen.night, now)):
        return None
    waiting = _own(seen, now).filter(state__in=(State.READY, State.RESTING))
    if (running_out := waiting.exclude(here_until__gt=now + presence.RENEW_BELOW)).exists():
        running_out.update(here_until=now + presence.LEASE)
    room = Room.of(evening, now)
    if not _is_due(room):
        return room
    with transaction.atomic():
        seen = finding.to_take_part(seen.user, seen.night.group_id, seen.night.pk)
        _deal_if_due(seen)
    return Room.of(evening, timezone.now())


def tonight(seen: Seen) -> Room | None:
    evening = schedule.tonight(seen.night, now := timezone.now())
    return Room.of(evening, now) if evening else None


def step_away(seen: Seen) -> None:
    """End the lease as the page closes. Another page of the player's renews it."""
    _own(seen, timezone.now()).update(here_until=None)


def deal(seen: Seen) -> None:
    """Deal now, for one who is ready or may change the night. For one who has a table it does nothing."""
    _own(seen, now := timezone.now()).filter(state=State.READY).update(here_until=now + presence.LEASE)
    room = _room(seen)
    if room.seat_of(seen.user.pk):
        return
    if not (seen.may_change or room.attendance_of(seen.user.pk) in room.ready()):
        raise Problem("not_seated", _("Ask to be dealt in first."))
    dealing.deal(room)


def note_latecomer(sender: Game, seat: Seat, **signal: Any) -> None:
    """One who has taken over a computer's seat is there, and is asked again after that game."""
    if not (sender.occasion and sender.occasion["kind"] == "night" and seat.user_id):
        return
    if table := getattr(sender, "night_table", None):
        row = Attendance(evening_id=table.evening_id, user_id=seat.user_id, coming=True, state=State.DEALT)
        Attendance.objects.bulk_create(
            [row],
            update_conflicts=True,
            unique_fields=("evening", "user"),
            update_fields=("coming", "state", "here_until"),
        )


def _own(seen: Seen, now: datetime) -> QuerySet[Attendance]:
    return Attendance.objects.filter(evening__night=seen.night, evening__closes__gt=now, user=seen.user)


def _room(seen: Seen) -> Room:
    now = timezone.now()
    evening = schedule.require_under_way(seen.night, now)
    if not schedule.is_on(evening, now):
        raise Problem("night_not_on")
    return Room.of(evening, now)


def _is_due(room: Room) -> bool:
    return room.is_deal_due() and room.evening.deals < dealing.MOST_DEALS


def _deal_if_due(seen: Seen) -> None:
    if (room := tonight(seen)) and _is_due(room):
        dealing.deal(room)
