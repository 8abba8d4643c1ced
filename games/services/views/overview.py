"""What a view and an entry in a list have in common. It is the same for everybody."""

from datetime import datetime
from typing import Annotated

from django.conf import settings
from django.utils.translation import gettext
from msgspec import Struct

from games.engine import SEATS
from games.engine.shapes import ResultJson, doc
from games.engine.shapes import Seat as Letter
from games.models import Game, Level, Pace, Seat, Status, Void
from games.services import presence
from games.services.descriptions import VariantName
from games.services.shapes import PaceName, StatusName, Time, one_of
from games.services.timing.clocks import Clock
from games.services.views import parts
from games.services.views.occasions import Occasion, occasion
from games.services.views.own_rules import own_rules

You = Annotated[Letter | None, doc("Null for an onlooker.")]


class RatingChange(Struct):
    before: int
    after: int


class Takeover(Struct):
    seq: Annotated[int, doc("The move with which the person sat down.")]
    computer: Annotated[str, doc("The name of the computer player who had the seat until then.")]


class Sitter(Struct):
    """A seat, and who sits there."""

    seat: Letter
    name: Annotated[str | None, doc("Null while the seat is free.")]
    bot: Annotated[bool, doc("One of the site's computer players.")]
    bot_account: Annotated[bool, doc("An account that is marked as a bot.")]
    level: Annotated[Annotated[str, one_of(Level.values)] | None, doc("Of a computer player.")]
    arrived: Annotated[bool, doc("False for a player who hasn't looked since a live game started.")]
    online: Annotated[bool | None, doc("Has this game's socket open. Null where that isn't shown.")]
    stand_in: Annotated[bool, doc("A computer player holds the seat for its owner.")]
    can_be_taken: Annotated[bool, doc("A latecomer who is invited can take it over, with `take-seat/`.")]
    taken_over: Annotated[Takeover | None, doc("If a latecomer has.")]
    vacation_until: Time | None
    profile: Annotated[str | None, doc("The page of the profile, if there is one.")]
    rating: Annotated[RatingChange | None, doc("Once a rated game has a result.")]


class VoidReason(Struct):
    code: Annotated[str, one_of(Void.values)]
    text: str


class Overview(Struct):
    id: int
    url: Annotated[str, doc("The game's page.")]
    status: StatusName
    variant: VariantName
    options: Annotated[dict[str, bool | float | str | None], doc("Those that the host has changed, by name.")]
    differences: Annotated[list[str], doc("How this table differs from the usual game, in sentences.")]
    pace: PaceName
    clock: Clock
    paused: Annotated[bool, doc("A live game stands still by agreement.")]
    private: bool
    rated: bool
    group: Annotated[int | None, doc("The `id` of the group whose members can watch, talk and sit down.")]
    occasion: Occasion | None
    seats: Annotated[list[Sitter], doc("Clockwise.")]
    host: Letter | None
    seq: Annotated[int, doc("The number of the newest move: 0 while open, 1 for the deal.")]
    result: ResultJson | None
    void: Annotated[VoidReason | None, doc("Why the game counts for no rating, series or standings.")]


def overview(game: Game, now: datetime) -> Overview:
    taken, rules = {seat.letter: seat for seat in game.taken_seats}, own_rules(game)
    hosts = (letter for letter, seat in taken.items() if seat.user and seat.user_id == game.host_id)
    return Overview(
        id=game.pk,
        url=f"{settings.SITE_URL}{game.get_absolute_url()}",
        status=game.status,
        variant=VariantName(game.variant.name, game.variant.game, rules.title),
        options=game.options or {},
        differences=rules.differences,
        pace=game.pace,
        clock=Clock(**game.clock),
        paused="until" in game.timers.get("pausing", ()),
        private=game.private,
        rated=game.rated,
        group=game.group_id,
        occasion=occasion(game),
        seats=[_sitter(game, letter, taken.get(letter), now) for letter in SEATS[: game.size]],
        host=next(hosts, None),
        seq=game.seq,
        result=game.result,
        void=VoidReason(game.void, void_text(game)) if game.void else None,
    )


def void_text(game: Game) -> str:
    if game.is_of_a_cup:
        return gettext("This game counts only for the cup.")
    return gettext("This game doesn't count. %(reason)s") % {"reason": Void(game.void).label}


def vacation_end(game: Game, seat: Seat | None, now: datetime) -> datetime | None:
    """When the vacation of a seat's player ends. It is shown only where it stops a clock, or is about to."""
    counts = game.status != Status.FINISHED and game.pace == Pace.CORRESPONDENCE
    return seat.user.vacation_end(now) if counts and seat and seat.user else None


def _sitter(game: Game, letter: str, seat: Seat | None, now: datetime) -> Sitter:
    user = seat.user if seat else None
    before, after = (seat.rating_before, seat.rating_after) if seat else (None, None)
    return Sitter(
        seat=letter,
        name=seat.name if seat else None,
        bot=bool(seat and seat.is_bot),
        bot_account=bool(user and user.is_bot),
        level=seat.bot_level if seat and seat.is_bot else None,
        # Not `Timers.load`: a game whose timers are damaged mustn't break the lists that it stands in.
        arrived=bool(seat) and letter not in game.timers.get("absent", ()),
        online=presence.is_online(game, seat, now),
        stand_in=bool(seat and seat.held_by_computer),
        can_be_taken=bool(seat and seat.is_bot and seat in game.seats_to_take()),
        taken_over=Takeover(seat.taken_over, seat.taken_from) if seat and seat.taken_over else None,
        vacation_until=vacation_end(game, seat, now),
        profile=parts.profile_url(user) if user and user.is_active else None,
        rating=None if before is None or after is None else RatingChange(before, after),
    )
