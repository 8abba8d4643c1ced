"""A night as one player sees it."""

from itertools import islice

from django.db.models import Count, Q, Sum
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import asdict

from accounts.models import User
from games.community.nights import listing, schedule, shapes, terms
from games.community.nights.finding import Seen
from games.community.nights.models import Attendance, Evening, Night, State
from games.community.nights.room import Room
from games.community.results.models import Place
from games.services import descriptions
from games.services.lobby import latecomers

DATES_SHOWN = 8


def details(seen: Seen, *, with_link: bool = True) -> shapes.NightDetails:
    night, user, now = seen.night, seen.user, timezone.now()
    evenings = list(islice(schedule.coming(night, now), DATES_SHOWN))
    if evenings and all(each.skipped for each in evenings):
        evenings += filter(None, [schedule.next_evening(night, now)])
    dates = listing.dates(evenings, user, now)
    tonight = next((each for each in evenings if schedule.is_on(each, now)), None)
    scored = tonight or _last_played(night)
    visitors = night.visitors.exclude(user__memberships__group=night.group_id).order_by("pk")
    listed = visitors.values_list("user__username", "removed") if seen.member else ()
    return shapes.NightDetails(
        **asdict(listing.summary(night, next((each for each in dates if not each.skipped), None))),
        host=night.host.username if night.host else None,
        ended=night.ended,
        role="member" if seen.member else "visitor" if seen.is_visitor else "outsider",
        may_change=seen.may_change,
        invite_url=night.invite_url if seen.member and with_link else None,
        terms=terms_of(seen),
        dates=dates,
        room=_room(Room.of(tonight, now), seen) if tonight else None,
        score=score(scored, user) if scored and scored.deals else [],
        score_of=scored.starts if scored and scored.deals else None,
        visitors=[shapes.NightVisitor(*each) for each in listed],
    )


def terms_of(seen: Seen) -> shapes.NightTerms:
    night = seen.night
    variant = terms.variant(night)
    least, most = terms.seats(night, variant.rules)
    return shapes.NightTerms(
        variant=variant.name if seen.member else None,
        game=variant.game,
        title=descriptions.describe(variant.rules).title,
        replaced=variant.pk != night.variant_id,
        clock=terms.clock(night, variant),
        least_seats=least,
        most_seats=most,
        bot_level=night.bot_level,
    )


def place(room: Room | None, user: User) -> shapes.NightPlace:
    if not room:
        return shapes.NightPlace(None, None)
    seat, own = room.seat_of(user.pk), room.attendance_of(user.pk)
    return shapes.NightPlace(_state(room, own) if own else None, seat.game_id if seat else None)


def table_left_running(seen: Seen) -> int | None:
    """Return the game that the player has yet to finish, though its evening is over."""
    evening = _last_played(seen.night)
    return place(Room.of(evening, timezone.now()), seen.user).table if evening else None


def _last_played(night: Night) -> Evening | None:
    return night.evenings.filter(deals__gt=0).order_by("starts").last()


def _state(room: Room, attendance: Attendance) -> shapes.Presence | None:
    if attendance.state == State.RESTING:
        return "resting"
    if room.seat_of(attendance.user_id):
        return "playing"
    if attendance.state == State.READY:
        return "ready"
    return "undecided" if attendance in room.undecided() else None


def _is_there(room: Room, attendance: Attendance) -> bool:
    if seat := room.seat_of(attendance.user_id):
        return not seat.held_by_computer
    return room.is_here(attendance) or attendance in room.undecided()


def _room(room: Room, seen: Seen) -> shapes.NightRoom:
    you = place(room, seen.user)
    there = (each for each in room.attendances if _is_there(room, each) or each.user_id == seen.user.pk)
    people = [shapes.NightPerson(each.user.username, now) for each in there if (now := _state(room, each))]
    tables = [
        shapes.NightTable(
            game.pk,
            [seat.name for seat in game.taken_seats],
            seen.takes_part and not you.table and latecomers.is_welcome(seen.user, game),
        )
        for game in room.running
    ]
    return shapes.NightRoom(you, people, tables, room.break_ends() if room.undecided() else None)


def score(evening: Evening, user: User) -> list[shapes.NightScore]:
    """Add up the evening's games as the group's standings count them."""
    places = Place.objects.filter(result__game__night_table__evening=evening, player__isnull=False)
    totals = places.values("player", "player__user", "player__user__username").annotate(
        total=Sum("points"),
        games=Count("pk"),
        wins=Count("pk", filter=Q(won=True)),
        losses=Count("pk", filter=Q(shuffles=True)),
    )
    rows = sorted(totals, key=lambda row: (-round(row["total"], 1), -row["wins"], row["player"]))
    points = [round(row["total"], 1) for row in rows]
    return [
        shapes.NightScore(
            place=points.index(total) + 1,
            name=row["player__user__username"] or _("Former player"),
            you=row["player__user"] == user.pk,
            games=row["games"],
            wins=row["wins"],
            shuffles=row["losses"],
            points=total,
        )
        for row, total in zip(rows, points, strict=True)
    ]
