"""A game and its rematches: who has had to shuffle how often, and who deals next."""

from functools import partial

from django.db import transaction
from django.db.models import F, Q

from games.community.notices.models import Invitation
from games.models import Game, Seat, Status
from games.services import access, announce, packs, places
from games.services.hooks import Dealer
from games.services.views import parts

MOST_TOLD = 20
"""So many earlier games of a series hear of a change at once. Older ones find it in a review."""


def previous(game: Game) -> Game | None:
    if game.number == 1 or not game.series_id:
        return None
    games = access.with_seats().defer("snapshot")
    return games.filter(series=game.series_id, number=game.number - 1).first()


def newest(game: Game) -> Game:
    """Return the last game of the series, which may be `game` itself."""
    if not game.series_id:
        return game
    later = access.with_seats().filter(series=game.series_id, number__gt=game.number)
    return later.order_by("-number").first() or game


def losses(seat: Seat, game: Game) -> int:
    """Count the seat's losses in the series, up to and including its own game."""
    return (seat.earlier_losses or 0) + _has_lost(seat, game)


def _has_lost(seat: Seat, game: Game) -> bool:
    return places.counts(game) and game.result["loser"] == seat.letter


def carry_losses(sender: Game, seat: Seat, **signal: object) -> None:
    """Give a new seat its player's losses from the series' earlier games. A newcomer's stay None."""
    if not sender.series_id:
        return
    earlier = Seat.objects.filter(game__series=sender.series_id, user=seat.user, bot_name=seat.bot_name)
    earlier = earlier.filter(game__number__lt=sender.number)
    if last := earlier.select_related("game").order_by("-game__number").first():
        seat.earlier_losses = losses(last, last.game)
        seat.save(update_fields=["earlier_losses"])


def carry_late_loss(sender: Game, **signal: object) -> None:
    """Add a game's loss to the later games of its series, which players who were out have opened already."""
    if not sender.series_id:
        return
    later = Game.objects.filter(series=sender.series_id, number__gt=sender.number).order_by("number")
    # This locks them, so a seat that is being taken is either found below, or reads the loss itself.
    for game_id in later.values_list("pk", flat=True):
        announce.changed(game_id)
    for seat in sender.taken_seats:
        if _has_lost(seat, sender) and (seat.user_id or seat.is_bot):
            same = Seat.objects.filter(game__in=later, user=seat.user_id, bot_name=seat.bot_name)
            same.update(earlier_losses=F("earlier_losses") + 1)


def announce_to_previous(sender: Game, **signal: object) -> None:
    """A game has changed, which those before it show as their rematch."""
    if sender.series_id:
        earlier = Game.objects.filter(series=sender.series_id, number__lt=sender.number)
        showing = earlier.filter(Q(number=sender.number - 1) | Q(status=Status.RUNNING))
        for game_id in showing.values_list("pk", flat=True):
            # Only after the commit, since a rematch locks the two the other way round.
            transaction.on_commit(partial(announce.changed, game_id), robust=True)
        # A finished game's view is compared as a whole, so these need no count, and no lock.
        older = earlier.filter(number__range=(sender.number - MOST_TOLD, sender.number - 2))
        for game_id in older.values_list("pk", flat=True):
            announce.look_again(game_id)


def dealer(game: Game) -> Dealer | None:
    """Return who deals: a newcomer, else the last loser. None leaves it to the lot."""
    before, seats = previous(game), game.seats.all()
    if not before:
        return None
    if newcomers := [seat for seat in seats if seat.earlier_losses is None]:
        return Dealer(newcomers[0].letter, "newcomer", before.pk)
    lost = [(seat.user_id, seat.bot_name) for seat in before.seats.all() if _has_lost(seat, before)]
    return next(
        (Dealer(seat.letter, "loser", before.pk) for seat in seats if (seat.user_id, seat.bot_name) in lost),
        None,
    )


def shuffler(game: Game) -> parts.Shuffler:
    """Return who has dealt the game after a finished one, or else who is to deal it."""
    loser = next((seat for seat in game.taken_seats if _has_lost(seat, game)), None)
    games = access.with_seats().defer("snapshot").filter(series=game.series_id, number=game.number + 1)
    following = games.first() if game.series_id else None
    dealt = bool(following and following.status != Status.OPEN)
    if following and dealt:
        start = packs.moves(following, 0, 1)[0].seen_by(None)[0]
        reason = start.get("deals_as", "lot")
    elif following and (chosen := dealer(following)):
        reason = chosen.reason
    else:
        reason = "loser" if loser and _may_come(loser, following) else "lot"
    return parts.Shuffler(reason, loser.letter if loser and reason == "loser" else None, dealt)


def _may_come(seat: Seat, following: Game | None) -> bool:
    """Whether a seat's player may yet sit down at the rematch. Computer players are there from its start."""
    if seat.is_bot:
        return not following
    declined = Invitation.objects.filter(game=following, invitee=seat.user_id, declined=True)
    return bool(seat.user and seat.user.is_active) and not (following and declined.exists())


def tally(game: Game) -> parts.Series | None:
    if not game.series_id:
        return None
    by_seat = {seat.letter: losses(seat, game) for seat in game.taken_seats}
    return parts.Series(game.series_id, game.number, by_seat)
